#include "client/app/trip.h"

#include <stdio.h>

#include "common/sys/clock.h"
#include "proto/link/link.h"

enum {
    HOSTED_SLOTS = 16,
};

Trip trip_by_flags(const Options *options)
{
    Trip trip = {.venue = VENUE_SOLO, .match = options->match, .is_by_flags = true};
    if (options->address != NULL) {
        trip.venue = VENUE_JOINED;
        trip.password = options->password;
        trip.trust = options->trust;
        snprintf(trip.address.text, sizeof trip.address.text, "%s", options->address);
        text_make_plain(trip.address.text);
    }
    return trip;
}

Rules trip_rules(const MatchPlan *plan, const Catalog *catalog)
{
    const int map = catalog_find_map(catalog, plan->map.text);
    return (Rules){plan->mode, (uint8_t)SDL_max(map, 0), (uint16_t)(plan->bots + 1), plan->skill};
}

static MatchSettings match_of(const Studio *studio)
{
    const Rules rules = trip_rules(&studio->preferences.plan, &studio->catalog);
    MatchSettings match = MATCH_SETTINGS_DEFAULT;
    match.modes.ids[0] = rules.mode;
    match.maps.ids[0] = studio->catalog.maps[rules.map].id;
    match.skill = rules.skill;
    match.fill = rules.fill;
    match.slots = SDL_max(rules.fill, SEATS_MIN);
    match.seed = clock_seed();
    return match;
}

static ServerText own_address(void)
{
    Endpoint endpoint = {.port = DEFAULT_PORT};
    if (!lookup_own_ip(&endpoint.ip)) {
        ip_parse("localhost", &endpoint.ip);
    }

    ServerText address;
    snprintf(address.text, sizeof address.text, "%s", endpoint_text(endpoint).text);
    return address;
}

static Trip amended(const Trip *last, const Menu *menu, Order order)
{
    Trip trip = *last;
    trip.has_arrived = false;
    trip.hindrance = HINDRANCE_NONE;
    if (order == ORDER_TRUST) {
        trip.trust = (Trust){.has_key = true, .key = menu->server_key};
    } else {
        password_set(&trip.password, menu->password.text);
    }
    return trip;
}

Trip trip_by_order(const Studio *studio, Order order, const Trip *last)
{
    if (order == ORDER_GIVE_PASSWORD || order == ORDER_TRUST) {
        return amended(last, &studio->menu, order);
    }

    Trip trip = {.venue = VENUE_SOLO, .match = match_of(studio)};
    if (order == ORDER_JOIN) {
        trip.venue = VENUE_JOINED;
        trip.address = studio->menu.address;
    } else if (order == ORDER_HOST) {
        trip.venue = VENUE_HOSTED;
        trip.address = own_address();
        trip.password = studio->menu.host_password;
        trip.match.slots = SDL_max(trip.match.slots, HOSTED_SLOTS);
    }
    return trip;
}

static Name callsign_of(const Trip *trip, const Studio *studio)
{
    const Name *given = &studio->options->name;
    const Name *saved = &studio->preferences.callsign;
    if (trip->is_by_flags && given->text[0] != '\0') {
        return *given;
    }
    return saved->text[0] != '\0' ? *saved : (Name){"Pilot"};
}

bool trip_begin(Trip *trip, const Studio *studio, Error *error)
{
    const Name name = callsign_of(trip, studio);
    if (trip->venue == VENUE_HOSTED) {
        return solo_host(&trip->own_server, trip->match, &name, &trip->password, DEFAULT_PORT,
                         error);
    }
    return trip->venue == VENUE_JOINED || solo_start(&trip->own_server, trip->match, error);
}

void trip_end(Trip *trip)
{
    solo_stop(&trip->own_server);
}

ConnectionSetup trip_setup(const Trip *trip, Studio *studio)
{
    const bool is_own = trip->venue != VENUE_JOINED;
    ConnectionSetup setup = {
        .address = is_own ? trip->own_server.address.text : trip->address.text,
        .name = callsign_of(trip, studio),
        .keys = &studio->identity.keys,
        .password = trip->password,
        .trust = trip->trust,
        .liked_aircraft = studio->preferences.aircraft.text,
        .paint = (uint8_t)studio->preferences.paint,
        .secret = is_own ? &trip->own_server.secret : NULL,
        .depot = &studio->depot,
    };
    if (!is_own && studio->pins.text[0] != '\0') {
        setup.trust.pins = studio->pins.text;
    }
    if (trip->is_by_flags) {
        setup.spectates = studio->options->spectates;
        setup.aircraft = studio->options->aircraft;
        setup.team = studio->options->team;
    }
    return setup;
}
