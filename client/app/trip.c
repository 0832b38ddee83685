#include "client/app/trip.h"

#include "common/sys/clock.h"

enum {
    HOSTED_SLOTS = 16,
};

Trip trip_by_flags(const Options *options)
{
    Trip trip = {.venue = VENUE_SOLO, .match = options->match, .is_by_flags = true};
    if (options->lesson != NULL) {
        SDL_strlcpy(trip.lesson.text, options->lesson, sizeof trip.lesson.text);
    }
    if (options->connects) {
        trip.venue = VENUE_JOINED;
        trip.password = options->password;
        trip.trust = options->trust;
        trip.server = options->server;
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

    Trip trip = {.venue = VENUE_SOLO, .order = order, .match = match_of(studio)};
    if (order == ORDER_JOIN || order == ORDER_JOIN_LISTED || order == ORDER_JOIN_BEST) {
        trip.venue = VENUE_JOINED;
        trip.server = studio->menu.server;
    } else if (order == ORDER_TRAIN) {
        SDL_strlcpy(trip.lesson.text, studio->menu.lesson.text, sizeof trip.lesson.text);
    } else if (order == ORDER_HOST || order == ORDER_FLY_ON_LAN) {
        trip.venue = VENUE_HOSTED;
        trip.password = order == ORDER_HOST ? studio->menu.host_password : (Password){0};
        trip.match.slots = SDL_max(trip.match.slots, HOSTED_SLOTS);
    } else if (order == ORDER_FLY_AGAIN || order == ORDER_RESUME_SAVED) {
        trip.spot = studio->menu.spot;
    }
    return trip;
}

bool trip_resumes(const Trip *trip)
{
    return trip->spot.file.text[0] != '\0';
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

/* For Quick Match the player has agreed to the LAN, and to no more. */
static Hosting hosting_of(const Trip *trip, const Studio *studio)
{
    Hosting hosting = {callsign_of(trip, studio), trip->password, .is_listed = true};
    if (trip->order == ORDER_HOST) {
        hosting.directory = studio->preferences.directory;
        hosting.is_listed = studio->preferences.lists_matches;
        hosting.has_lobby = true;
    }
    return hosting;
}

static Taping taping_of(const Studio *studio)
{
    const Preferences *preferences = &studio->preferences;
    const bool records = preferences->records && studio->recordings.text[0] != '\0';
    const bool can_keep = studio->learned.text[0] != '\0';
    return (Taping){
        .folder = records ? studio->recordings.text : NULL,
        .learned = can_keep ? studio->learned.text : NULL,
        .megabytes_max = preferences->recordings_mb,
        .learns = preferences->learns && records && can_keep,
    };
}

bool trip_begin(Trip *trip, const Studio *studio, Error *error)
{
    if (trip_is_lesson(trip)) {
        return solo_teach(&trip->own_server, trip->match, &trip->lesson, error);
    }

    const Taping taping = taping_of(studio);
    if (trip_resumes(trip)) {
        return solo_resume(&trip->own_server, &trip->spot, taping, error);
    }
    if (trip->venue == VENUE_HOSTED) {
        const Hosting hosting = hosting_of(trip, studio);
        return solo_host(&trip->own_server, trip->match, &hosting, taping, error);
    }
    return trip->venue == VENUE_JOINED || solo_start(&trip->own_server, trip->match, taping, error);
}

void trip_end(Trip *trip)
{
    solo_stop(&trip->own_server);
}

ConnectionSetup trip_setup(const Trip *trip, Studio *studio)
{
    const bool is_own = trip->venue != VENUE_JOINED;
    ConnectionSetup setup = {
        .address = is_own ? trip->own_server.address.text : trip->server.destination.text,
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
