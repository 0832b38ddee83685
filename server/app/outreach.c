/* How a server makes itself known and reachable: the LAN, the directory, the router, the fleet,
 * and the invite that sums them up. */
#include <string.h>

#include "common/sys/clock.h"
#include "common/sys/subnets.h"
#include "server/app/station.h"

/* A laptop may change networks in the middle of a lobby. */
#define LAN_CHECK_INTERVAL_S 5.0

static bool open_passage(void *context, Passage passage)
{
    return link_open_passage(context, passage);
}

static bool open_registrar(Server *server)
{
    const RegistrarSetup setup = {server->options.premises.directory, server->keys,
                                  link_mailbox(server->link), open_passage, server->link};
    if (!address_is_set(&setup.directory)) {
        return true;
    }
    server->outreach.registrar = registrar_create(&setup, clock_now_s());
    return server->outreach.registrar != NULL;
}

bool outreach_open(Server *server, Error *error)
{
    Outreach *outreach = &server->outreach;
    outreach->mapping = port_mapping_create(link_endpoint(server->link));
    if (outreach->mapping == NULL || !open_registrar(server)) {
        return error_set(error, "out of memory");
    }

    /* A server that a game started is not the one that a fleet around that game means. */
    return server->options.run.is_owned || sidecar_open(&outreach->sidecar, error);
}

/* Leaves the LAN's browsers and the directory for good. */
static void withdraw(Server *server)
{
    Outreach *outreach = &server->outreach;
    registrar_destroy(outreach->registrar);
    outreach->registrar = NULL;
    beacon_put_out(&outreach->beacon);
    outreach->has_withdrawn = true;
}

void outreach_close(Server *server)
{
    withdraw(server);
    port_mapping_close(server->outreach.mapping);
    sidecar_close(server->outreach.sidecar);
}

bool outreach_on_stray(void *context, Endpoint sender, Bytes datagram)
{
    Registrar *registrar = ((Server *)context)->outreach.registrar;
    return registrar != NULL && registrar_hear(registrar, sender, datagram, clock_now_s());
}

static Endpoint lan_endpoint(Server *server, double now_s)
{
    Outreach *outreach = &server->outreach;
    Endpoint endpoint = link_endpoint(server->link);
    if (endpoint.ip == IP_ANY && now_s >= outreach->lan_check_s) {
        const Subnets subnets = subnets_find();
        outreach->lan_ip = subnets.count > 0 ? subnets.items[0].own_ip : ip_loopback();
        outreach->lan_check_s = now_s + LAN_CHECK_INTERVAL_S;
    }
    endpoint.ip = endpoint.ip == IP_ANY ? outreach->lan_ip : endpoint.ip;
    return endpoint;
}

/* What the host or the fleet says that it is. */
static Address stated_address(const Server *server)
{
    Address address = server->options.premises.public_address;
    if (!address_is_set(&address)) {
        sidecar_address(server->outreach.sidecar, &address);
    } else if (address.port == SAME_PORT) {
        address.port = link_endpoint(server->link).port;
    }
    return address;
}

static void attend_lan(Server *server, bool is_listed, double now_s)
{
    Outreach *outreach = &server->outreach;
    const uint32_t ip = link_endpoint(server->link).ip;
    if (ip_is_loopback(ip) || !is_listed || outreach->has_withdrawn) {
        beacon_put_out(&outreach->beacon);
        outreach->has_tried_beacon = false;
        return;
    }

    Error error;
    if (!outreach->has_tried_beacon && !beacon_light(&outreach->beacon, ip, &error)) {
        journal_write(&server->journal, (Event){"not_on_lan", .is_error = true},
                      "browsers on the LAN will not find this server: %s", error.text);
    }
    outreach->has_tried_beacon = true;
    beacon_answer(&outreach->beacon, &server->pulse.status, link_mailbox(server->link), now_s);
}

static void attend_fleet(Server *server)
{
    Sidecar *sidecar = server->outreach.sidecar;
    sidecar_report(sidecar, host_status(server->host).present);

    Error line;
    while (sidecar_next_news(sidecar, &line)) {
        journal_write(&server->journal, (Event){.event = "fleet"}, "%s", line.text);
    }
    if (sidecar_has_retired(sidecar)) {
        host_drain(server->host);
        withdraw(server);
    }
}

static Invite invite_of(const Server *server, Endpoint lan, const Address *outside)
{
    const Registrar *registrar = server->outreach.registrar;
    Invite invite = {
        .server = *outside,
        .directory = server->options.premises.directory,
        .has_fingerprint = true,
        .fingerprint = key_fingerprint(&server->keys.public),
    };
    if (!address_is_set(outside)) {
        const bool is_open = registrar != NULL && registrar_state(registrar) == REGISTRATION_OPEN;
        invite.server = address_of(is_open ? registrar_endpoint(registrar) : lan);
    }

    /* Few home routers let their own side in by their outer address. */
    const Address inside = address_of(lan);
    if (ip_is_private(lan.ip) && !ip_is_loopback(lan.ip) &&
        strcmp(invite.server.host, inside.host) != 0) {
        invite.lan = inside;
    }
    return invite;
}

static void publish(Server *server, const Publicity *fresh)
{
    Publicity *old = &server->outreach.publicity;
    const bool is_new_invite = strcmp(old->invite.text, fresh->invite.text) != 0;
    const bool is_new_reach = old->router != fresh->router ||
                              old->registration != fresh->registration ||
                              old->has_network != fresh->has_network;
    if (!is_new_invite && !is_new_reach && openness_matches(old->openness, fresh->openness)) {
        return;
    }

    *old = *fresh;
    host_set_publicity(server->host, fresh);
    if (is_new_invite) {
        journal_write(&server->journal, (Event){"invite", .address = fresh->invite.text},
                      "invite: %s", fresh->invite.text);
    }
    if (is_new_reach && fresh->router != ROUTER_ASKING &&
        fresh->registration != REGISTRATION_ASKING) {
        const Advice advice = publicity_advice(fresh);
        journal_write(&server->journal, (Event){.event = "reach"}, "%s%s%s",
                      publicity_verdict(fresh), advice.text[0] == '\0' ? "" : " ", advice.text);
    }
}

void outreach_attend(Server *server)
{
    Outreach *outreach = &server->outreach;
    const double now_s = clock_now_s();
    const Openness openness = host_openness(server->host);
    const Endpoint lan = lan_endpoint(server, now_s);
    const bool has_network = !ip_is_loopback(lan.ip);
    attend_fleet(server);

    /* Nobody new can join a server that is draining. */
    const bool is_listed = openness.is_listed && !host_status(server->host).is_draining;
    attend_lan(server, is_listed, now_s);

    port_mapping_want(outreach->mapping, openness.maps_port && has_network);
    const MappingNews news = port_mapping_news(outreach->mapping);
    const Address stated = stated_address(server);
    const Address outside =
        !address_is_set(&stated) && news.state == ROUTER_OPEN ? address_of(news.outside) : stated;

    Registrar *registrar = outreach->registrar;
    if (registrar != NULL) {
        const Advert advert = {server->pulse.status, is_listed, outside.port,
                               .is_relayed = link_passage_count(server->link) > 0};
        registrar_update(registrar, &advert, now_s);
    }

    const Invite invite = invite_of(server, lan, &outside);
    const Publicity publicity = {
        .invite = invite_text(&invite),
        .openness = openness,
        .port = lan.port,
        .has_network = has_network,
        .has_public_address = address_is_set(&stated) || !ip_is_private(lan.ip),
        .router = news.state,
        .registration = registrar == NULL ? REGISTRATION_NONE : registrar_state(registrar),
    };
    publish(server, &publicity);
}
