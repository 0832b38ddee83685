/* How a connection comes by a seat or a place among the spectators, and how it changes one for the
 * other. */
#include <string.h>

#include "server/host/hall.h"
#include "server/host/names.h"
#include "server/match/adaptation.h"
#include "server/match/seats.h"

enum {
    /* A connection that has been silent this long gives way to a new one of its key. */
    STALE_TICKS = TICKS_PER_S,
};

static Name distinct_name(const Host *host, const Name *wanted)
{
    Name taken[NAMES_TAKEN_MAX];
    int count = 0;
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        if (is_admitted(host->players[peer])) {
            taken[count++] = host->players[peer]->name;
        }
    }
    for (SeatId seat = 0; seat < host->match.settings.slots; seat++) {
        if (host->absences[seat].ticks_left > 0) {
            taken[count++] = host->match.seats[seat].standing.name;
        }
    }
    return name_made_distinct(wanted, taken, count);
}

/* Several games may share a key, but only one of them counts for the leaderboard and in votes. */
static bool is_counted_already(const Host *host, const PublicKey *key)
{
    for (SeatId seat = 0; seat < host->match.settings.slots; seat++) {
        const Account *account = &host->ledger.accounts[seat];
        if (account->is_open && keys_match(&account->key, key)) {
            return true;
        }
    }
    return false;
}

static void settle_in(Host *host, Player *player)
{
    Seat *seat = &host->match.seats[player->seat];
    seat->standing.tag = key_tag(&player->key);
    seat->standing.is_owner = player->is_owner;
    if (player->has_leaderboard) {
        adaptation_note_career(&host->match, player->seat, &player->leaderboard.own);
    }
    acquaintance_renew(host, player);
    if (!is_counted_already(host, &player->key)) {
        ledger_open_account(&host->ledger, &host->match, player->seat, &player->key);
    }
}

static void welcome(Host *host, PeerId peer, SeatId seat)
{
    Player *player = host->players[peer];
    host->spectator_count += (seat == NO_SEAT) - (player->role == ROLE_SPECTATOR);
    player_take_place(player, seat);
    if (seat != NO_SEAT) {
        settle_in(host, player);
    }
    host->match.status.is_paused = false;

    const Welcome words = {
        .server_name = host->settings.house.name,
        .name = player->name,
        .seat = seat,
        .tick = host->match.world.tick,
        .explains = seat == NO_SEAT && host->settings.house.shares_thoughts,
    };
    message_send(host->transport, peer, &(Message){.kind = MESSAGE_WELCOME, .welcome = words});

    /* The newcomer gets the board as it is now, so later changes must count from now too. */
    const Audience newcomer = {.transport = host->transport, .count = 1, .peers = {peer}};
    bulletin_publish(&(Bulletin){0}, &host->match, &newcomer);
    host_confirm_result(host);
    hall_publish(host);
    vote_tell(host, peer);
    reels_greet(host, peer);
}

static void admit(Host *host, PeerId peer, SeatId seat, NoticeKind notice)
{
    Player *player = host->players[peer];
    player->number = ++host->totals.joins;
    welcome(host, peer, seat);
    hall_notify_of(host, notice, peer, "");
    if (player->has_leaderboard) {
        host_set_leaderboard(host, peer, &player->leaderboard);
    }
}

/* The other seats of a lesson are its foes'. */
static SeatId find_seat(Host *host, const Name *name, Choice choice)
{
    const bool has_pilot = match_count(&host->match, OCCUPANT_PERSON) + host->absence_count > 0;
    if (host->settings.lesson != NULL && has_pilot) {
        return NO_SEAT;
    }
    return seats_join(&host->match, name, choice, host->catalog);
}

static void admit_newcomer(Host *host, PeerId peer, const Hello *hello, SeatId seat)
{
    const Player *player = host->players[peer];
    admit(host, peer, seat, seat == NO_SEAT ? NOTICE_WATCHING : NOTICE_JOINED);
    if (host->settings.house.motd.text[0] != '\0' && !hello->rejoins) {
        host_tell(host, peer, "%s", host->settings.house.motd.text);
    }
    if (strcmp(player->name.text, hello->name.text) != 0) {
        host_tell(host, peer, "That name is taken here, so you are %s.", player->name.text);
    }
}

static void greet_newcomer(Host *host, PeerId peer, const Hello *hello)
{
    Player *player = host->players[peer];
    player->name = distinct_name(host, &hello->name);

    const int spectators_max = host->settings.house.spectators_max;
    if (host->is_draining) {
        departure_send_away(host, peer, GOODBYE_DRAINING);
    } else if (hello->spectates && host->spectator_count >= spectators_max) {
        departure_send_away(host, peer,
                            spectators_max == 0 ? GOODBYE_NO_SPECTATORS : GOODBYE_SPECTATORS_FULL);
    } else if (hello->spectates) {
        admit_newcomer(host, peer, hello, NO_SEAT);
    } else {
        SeatId seat = rewind_seat_newcomer(host, &player->name);
        if (seat == NO_SEAT) {
            seat = find_seat(host, &player->name, hello->choice);
        }
        if (seat == NO_SEAT) {
            departure_send_away(host, peer, GOODBYE_FULL);
        } else {
            admit_newcomer(host, peer, hello, seat);
        }
    }
}

static SeatId seat_kept_for(const Host *host, const PublicKey *key)
{
    for (SeatId seat = 0; seat < host->match.settings.slots; seat++) {
        if (host->absences[seat].ticks_left > 0 && keys_match(&host->absences[seat].key, key)) {
            return seat;
        }
    }
    return NO_SEAT;
}

/* After a change of address or a crash, the pilot can be back before we have noticed the loss. */
static void drop_former_self(Host *host, const PublicKey *key, const Hello *hello)
{
    const Role role = hello->spectates ? ROLE_SPECTATOR : ROLE_PILOT;
    PeerId former = NO_PEER;
    int longest_silence = hello->rejoins ? -1 : STALE_TICKS;
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        const Player *other = host->players[peer];
        if (other != NULL && other->role == role && !other->is_owner &&
            other->silent_ticks > longest_silence && keys_match(&other->key, key)) {
            former = peer;
            longest_silence = other->silent_ticks;
        }
    }
    if (former != NO_PEER) {
        departure_drop(host, former, GOODBYE_REPLACED);
    }
}

void admission_greet(Host *host, PeerId peer, const Hello *hello)
{
    Player *player = host->players[peer];
    if (hello->spectates || seat_kept_for(host, &player->key) == NO_SEAT) {
        drop_former_self(host, &player->key, hello);
    }

    const SeatId seat = seat_kept_for(host, &player->key);
    if (hello->spectates || seat == NO_SEAT) {
        greet_newcomer(host, peer, hello);
        return;
    }

    host->absences[seat].ticks_left = 0;
    host->absence_count--;
    seats_reclaim(&host->match, seat);
    player->name = host->match.seats[seat].standing.name;
    admit(host, peer, seat, NOTICE_REJOINED);
}

void admission_give_seat(Host *host, PeerId peer, Choice choice)
{
    const SeatId seat = find_seat(host, &host->players[peer]->name, choice);
    if (seat == NO_SEAT) {
        host_tell(host, peer, "Every seat is taken.");
        return;
    }
    welcome(host, peer, seat);
    hall_notify_of(host, NOTICE_JOINED, peer, "");
}

void admission_take_seat_away(Host *host, PeerId peer)
{
    if (host->spectator_count >= host->settings.house.spectators_max) {
        departure_send_away(host, peer, GOODBYE_IDLE);
        return;
    }

    const SeatId seat = host->players[peer]->seat;
    ledger_close_account(&host->ledger, seat);
    seats_leave(&host->match, seat, host->catalog);
    welcome(host, peer, NO_SEAT);
    hall_notify_of(host, NOTICE_IDLED, peer, "");
    host_tell(host, peer, "You were idle, so you are now a spectator.");
}
