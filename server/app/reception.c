#include <stdio.h>

#include "common/sys/clock.h"
#include "proto/wire/message.h"
#include "server/app/station.h"

#define VOTED_OUT_S 600.0

typedef struct NoticeWords {
    const char *event;
    const char *opening; /* of the message; the name and the detail follow */
    bool names_origin;
} NoticeWords;

static const NoticeWords WORDINGS[NOTICE_KIND_COUNT] = {
    [NOTICE_JOINED] = {"joined", "joined: ", true},
    [NOTICE_WATCHING] = {"watching", "joined as a spectator: ", true},
    [NOTICE_REJOINED] = {"rejoined", "rejoined: ", true},
    [NOTICE_DROPPED] = {"dropped", "dropped, and the seat is kept: ", false},
    [NOTICE_LEFT] = {"left", "left: ", false},
    [NOTICE_IDLED] = {"idled", "idle, and now a spectator: ", false},
    [NOTICE_SAID] = {"chat", "chat from ", false},
    [NOTICE_SAID_TO_TEAM] = {"team_chat", "team chat from ", false},
    [NOTICE_COMMANDED] = {"command", "command from ", false},
    [NOTICE_VOTE_CALLED] = {"vote_called", "vote called by ", false},
    [NOTICE_VOTED_OUT] = {"voted_out", "voted out: ", false},
    [NOTICE_HABITS_ERASED] = {"habits_erased", "habits erased by ", false},
    [NOTICE_VOTE_PASSED] = {"vote_passed", "vote passed: ", false},
    [NOTICE_VOTE_FAILED] = {"vote_failed", "vote failed: ", false},
    [NOTICE_MATCH_BEGAN] = {"match_began", "match began: ", false},
    [NOTICE_MATCH_WON] = {"match_ended", "match won by: ", false},
    [NOTICE_SIDE_WON] = {"match_ended", "match won by side: ", false},
    [NOTICE_MATCH_DRAWN] = {"match_ended", "match drawn", false},
};

static void log_notice(const Server *server, const Notice *notice)
{
    const NoticeWords *wording = &WORDINGS[notice->kind];
    const bool is_personal = notice->name.text[0] != '\0';
    const KeyText key = key_text(&notice->key);
    Event event = {.event = wording->event};
    if (is_personal) {
        event.name = notice->name.text;
        event.key = key.text;
    }

    if (wording->names_origin) {
        const EndpointText address = endpoint_text(link_peer_endpoint(server->link, notice->peer));
        event.address = address.text;
        journal_write(&server->journal, event, "%s%s, from %s with key %s", wording->opening,
                      notice->name.text, address.text, key.text);
    } else {
        const bool has_both = is_personal && notice->detail.text[0] != '\0';
        journal_write(&server->journal, event, "%s%s%s%s", wording->opening, notice->name.text,
                      has_both ? ": " : "", notice->detail.text);
    }
}

static void act_on(Server *server, const Notice *notice)
{
    Person person;
    if (notice->kind == NOTICE_COMMANDED && host_person(server->host, notice->peer, &person)) {
        admin_serve(server, CHAT_TICKETS + person.number, notice->detail.text);
    }
    if (notice->kind == NOTICE_HABITS_ERASED) {
        bookkeeping_erase_habits(server, &notice->key);
    }

    const double now_s = clock_now_s();
    const Ban ban = {key_text(&notice->key), {"voted out for ten minutes"}, now_s + VOTED_OUT_S};
    Bans *bans = &server->gate.bans;
    if (notice->kind == NOTICE_VOTED_OUT && bans_find(bans, ban.target.text, now_s) == NULL) {
        bans_add(bans, &ban, now_s);
    }
}

static void save_any_record(Server *server)
{
    const Record *record = host_take_record(server->host);
    if (record != NULL) {
        bookkeeping_save_record(server, record);
    }
}

void reception_follow_host(Server *server)
{
    save_any_record(server);
    Notice notice;
    while (host_next_notice(server->host, &notice)) {
        log_notice(server, &notice);
        act_on(server, &notice);
        save_any_record(server);
    }
}

bool reception_is_admin(const Server *server, const PublicKey *key)
{
    return admins_include(&server->options.house.admins, key);
}

static int count_neighbours(const Server *server, uint32_t ip, const PublicKey *key)
{
    int count = 0;
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        count += host_knows(server->host, peer) &&
                 link_peer_endpoint(server->link, peer).ip == ip &&
                 !keys_match(&link_credentials(server->link, peer)->key, key);
    }
    return count;
}

static void turn_away(Server *server, PeerId peer, const Goodbye *refusal)
{
    const Transport transport = link_transport(server->link);
    message_send(transport, peer, &(Message){.kind = MESSAGE_GOODBYE, .goodbye = *refusal});
    transport.close(transport.context, peer);
    server->pulse.refusals++;

    const KeyText key = key_text(&link_credentials(server->link, peer)->key);
    const EndpointText address = endpoint_text(link_peer_endpoint(server->link, peer));
    journal_write(&server->journal, (Event){"refused", .key = key.text, .address = address.text},
                  "refused %s with key %s: %s", address.text, key.text, goodbye_text(refusal).text);
}

static void consider(Server *server, PeerId peer)
{
    const Credentials *credentials = link_credentials(server->link, peer);
    const uint32_t ip = link_peer_endpoint(server->link, peer).ip;
    const Applicant applicant = {
        .credentials = credentials,
        .ip = ip,
        .neighbours = count_neighbours(server, ip, &credentials->key),
        .is_admin = reception_is_admin(server, &credentials->key),
    };

    Goodbye refusal;
    if (gate_admits(&server->gate, applicant, clock_now_s(), &refusal)) {
        host_connect(server->host, peer, &credentials->key);
        bookkeeping_find_career(server, peer);
    } else {
        turn_away(server, peer, &refusal);
    }
}

void reception_on_event(void *context, LinkEvent event)
{
    Server *server = context;
    if (event.kind == LINK_CONNECTED) {
        consider(server, event.peer);
    } else if (event.kind == LINK_PACKET) {
        host_receive(server->host, event.peer, event.packet);
    } else {
        host_disconnect(server->host, event.peer);
    }
    reception_follow_host(server);
}
