/* The commands about people. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/sys/clock.h"
#include "server/app/request.h"

/* Those whom a command is about: all with one key, or all at one address. */
typedef struct Target {
    bool is_address;
    uint32_t ip;
    PublicKey key;
    ChatText reason;
} Target;

static void list_person(Request *request, PeerId peer, const Person *person)
{
    const Server *server = request->server;
    const Standing standing = person->seat == NO_SEAT
                                  ? (Standing){0}
                                  : host_match(server->host)->seats[person->seat].standing;
    uint32_t ping_ms = 0;
    link_ping_ms(server->link, peer, &ping_ms);

    const char *side = standing.team == TEAM_NONE ? "pilot" : TEAM_NAMES[standing.team];
    request_answer(request, "%-6" PRIu64 " %-9s %5d %6d %4" PRIu32 " %-15s %s %s", person->number,
                   person->seat == NO_SEAT ? "spectator" : side, standing.kills, standing.deaths,
                   ping_ms, ip_text(link_peer_endpoint(server->link, peer).ip).text,
                   key_text(&person->key).text, person->name.text);
}

bool admin_players(Request *request)
{
    const Host *host = request->server->host;
    const HostStatus status = host_status(host);
    if (status.humans + status.spectators == 0) {
        return request_answer(request, "Nobody is on.");
    }

    request_answer(request, "number side      kills deaths ping %-15s %-64s name", "address",
                   "key");
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        Person person;
        if (host_person(host, peer, &person)) {
            list_person(request, peer, &person);
        }
    }
    return true;
}

static bool find_by_number(const Host *host, const char *text, Person *person)
{
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        char number[sizeof "18446744073709551615"];
        if (host_person(host, peer, person)) {
            snprintf(number, sizeof number, "%" PRIu64, person->number);
            if (strcmp(text + (text[0] == '#'), number) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* Names come last, so that nobody can name themselves after another's number, key or address. */
static bool find(const Host *host, const char *text, Target *target)
{
    target->is_address = ip_parse(text, &target->ip);
    if (target->is_address || key_parse(text, &target->key)) {
        return true;
    }

    Person person;
    if (!find_by_number(host, text, &person) &&
        !host_person(host, host_find(host, text), &person)) {
        return false;
    }
    target->key = person.key;
    return true;
}

/* A name with blanks needs no quotes unless a reason follows. */
static bool read_target(Request *request, Target *target)
{
    const Host *host = request->server->host;
    const char *rest = request->rest;
    const Word first = word_take(&rest);
    const Word reason = word_of_rest(rest);
    *target = (Target){0};

    Person person;
    const bool is_exact = ip_parse(first.text, &target->ip) ||
                          key_parse(first.text, &target->key) ||
                          find_by_number(host, first.text, &person);
    if (!is_exact && find(host, word_of_rest(request->rest).text, target)) {
        return true;
    }
    if (!find(host, first.text, target)) {
        return request_refuse(request, "'%.70s' is no key or address, and nobody's number or name.",
                              first.text);
    }
    return reason.text[0] == '\0' || chat_text_set(&target->reason, reason.text) ||
           request_refuse(request, "A reason must be " CHAT_RULE ".");
}

static KeyText target_text(const Target *target)
{
    KeyText text = key_text(&target->key);
    if (target->is_address) {
        snprintf(text.text, sizeof text.text, "%s", ip_text(target->ip).text);
    }
    return text;
}

static bool is_meant(const Server *server, PeerId peer, const Target *target)
{
    const PublicKey *key = &link_credentials(server->link, peer)->key;
    if (!target->is_address) {
        return keys_match(key, &target->key);
    }
    return link_peer_endpoint(server->link, peer).ip == target->ip &&
           !reception_is_admin(server, key);
}

/* Returns how many there were. */
static int send_away(Request *request, const Target *target, GoodbyeReason reason)
{
    Server *server = request->server;
    int count = 0;
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        Person person = {.name = {"somebody who was joining"}};
        if (host_knows(server->host, peer) && is_meant(server, peer, target)) {
            host_person(server->host, peer, &person);
            host_dismiss(server->host, peer, &(Goodbye){reason, target->reason});
            request_answer(request, "Sent away: %s", person.name.text);
            count++;
        }
    }
    if (!target->is_address) {
        host_forget_absentee(server->host, &target->key);
    }
    return count;
}

bool admin_kick(Request *request)
{
    Target target;
    return read_target(request, &target) &&
           (send_away(request, &target, GOODBYE_KICKED) > 0 ||
            request_refuse(request, "Nobody is on with %s.", target_text(&target).text));
}

bool admin_ban(Request *request)
{
    Target target;
    if (!read_target(request, &target)) {
        return false;
    }

    const Ban ban = {target_text(&target), target.reason, HUGE_VAL};
    if (!bans_add(&request->server->gate.bans, &ban, clock_now_s())) {
        return request_refuse(request, "There are %d bans, which is the limit.", BANS_MAX);
    }
    bookkeeping_save_ban(request->server, CHORE_BAN, &ban);
    send_away(request, &target, GOODBYE_BANNED);
    return request_answer(request, "Banned: %s", ban.target.text);
}

bool admin_unban(Request *request)
{
    Server *server = request->server;
    Target target = {0};
    const Word text = word_of_rest(request->rest);
    const Ban *ban = find(server->host, text.text, &target)
                         ? bans_find(&server->gate.bans, target_text(&target).text, clock_now_s())
                         : NULL;
    if (ban == NULL) {
        return request_refuse(request, "'%.70s' is not banned; 'bans' lists what is.", text.text);
    }

    const Ban lifted = *ban;
    bans_lift(&server->gate.bans, lifted.target.text);
    bookkeeping_save_ban(server, CHORE_UNBAN, &lifted);
    return request_answer(request, "Unbanned: %s", lifted.target.text);
}

bool admin_bans(Request *request)
{
    enum {
        LISTED_MAX = REPLY_BYTES_MAX / sizeof(Ban) - 1,
    };

    const Bans *bans = &request->server->gate.bans;
    const double now_s = clock_now_s();
    int count = 0;
    for (int i = bans->count - 1; i >= 0; i--) {
        const Ban *ban = &bans->list[i];
        if (ban->until_s > now_s && ++count <= LISTED_MAX) {
            request_answer(request, "%s %s", ban->target.text, ban->reason.text);
        }
    }

    if (count > LISTED_MAX) {
        request_answer(request, "The database has %d older ones.", count - LISTED_MAX);
    }
    return count > 0 || request_answer(request, "Nobody is banned.");
}

bool admin_forget(Request *request)
{
    Server *server = request->server;
    Target target = {0};
    const Word text = word_of_rest(request->rest);
    if (!find(server->host, text.text, &target) || target.is_address) {
        return request_refuse(request, "'%.70s' is no key, and nobody's number or name.",
                              text.text);
    }

    host_erase_habits(server->host, &target.key);
    bookkeeping_erase_habits(server, &target.key);
    return request_answer(request, "Habits erased: %s", key_text(&target.key).text);
}
