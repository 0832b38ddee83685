/* How people go: by taking leave, by being sent away, by dropping, or by idling. */
#include <stdlib.h>

#include "server/host/hall.h"
#include "server/match/seats.h"

enum {
    HELLO_PATIENCE_TICKS = 5 * TICKS_PER_S,
    INPUT_PATIENCE_TICKS = 10 * TICKS_PER_S,
    IDLE_WARNING_S = 15,
};

/* What the last visitors voted for should not greet the next. */
static void tidy_up_if_deserted(Host *host)
{
    if (!is_deserted(host)) {
        return;
    }
    hall_close_record(host);
    if (host->match.settings.skill != host->settings.match.skill) {
        seats_set_skill(&host->match, host->settings.match.skill);
    }
}

static void forget(Host *host, PeerId peer)
{
    Player *player = host->players[peer];
    const bool was_admitted = is_admitted(player);
    host->is_abandoned = host->is_abandoned || player->is_owner;
    host->spectator_count -= player->role == ROLE_SPECTATOR;
    host->player_count--;
    host->players[peer] = NULL;
    free(player);

    if (was_admitted) {
        tidy_up_if_deserted(host);
    }
}

static void release(Host *host, PeerId peer, const char *why)
{
    const Player *player = host->players[peer];
    if (is_admitted(player)) {
        hall_notify_of(host, NOTICE_LEFT, peer, why);
    }
    if (is_seated(player)) {
        ledger_close_account(&host->ledger, player->seat);
        seats_leave(&host->match, player->seat, host->catalog);
    }
    forget(host, peer);
}

void host_disconnect(Host *host, PeerId peer)
{
    const Player *player = player_of(host, peer);
    if (player == NULL) {
        return;
    }
    if (!is_seated(player) || player->is_owner) {
        release(host, peer, "the connection was lost");
        return;
    }

    hall_notify_of(host, NOTICE_DROPPED, peer, "");
    ledger_close_account(&host->ledger, player->seat);
    seats_hold(&host->match, player->seat);
    host->absences[player->seat] = (Absence){ABSENCE_S * TICKS_PER_S, player->key};
    host->absence_count++;
    forget(host, peer);
}

static void say_goodbye(const Host *host, PeerId peer, const Goodbye *goodbye)
{
    message_send(host->transport, peer, &(Message){.kind = MESSAGE_GOODBYE, .goodbye = *goodbye});
    host->transport.close(host->transport.context, peer);
}

void host_dismiss(Host *host, PeerId peer, const Goodbye *goodbye)
{
    if (player_of(host, peer) != NULL) {
        say_goodbye(host, peer, goodbye);
        release(host, peer, goodbye->reason == GOODBYE_LEFT ? "" : goodbye_text(goodbye).text);
    }
}

void departure_send_away(Host *host, PeerId peer, GoodbyeReason reason)
{
    host_dismiss(host, peer, &(Goodbye){.reason = reason});
}

void departure_drop(Host *host, PeerId peer, GoodbyeReason reason)
{
    say_goodbye(host, peer, &(Goodbye){.reason = reason});
    host_disconnect(host, peer);
}

static void end_absence(Host *host, SeatId seat)
{
    Absence *absence = &host->absences[seat];
    hall_notify(host, (Notice){NOTICE_LEFT, NO_PEER, host->match.seats[seat].standing.name,
                               absence->key, chat_text_of("the seat is kept no longer")});
    absence->ticks_left = 0;
    host->absence_count--;
    seats_leave(&host->match, seat, host->catalog);
    tidy_up_if_deserted(host);
}

void host_forget_absentee(Host *host, const PublicKey *key)
{
    for (SeatId seat = 0; seat < host->match.settings.slots; seat++) {
        if (host->absences[seat].ticks_left > 0 && keys_match(&host->absences[seat].key, key)) {
            end_absence(host, seat);
        }
    }
}

static void mind_the_idle(Host *host, PeerId peer)
{
    Player *player = host->players[peer];
    const int limit_s = host->settings.house.idle_limit_s;
    if (!is_seated(player) || player->is_owner || limit_s == 0) {
        return;
    }

    const int ticks_left = limit_s * TICKS_PER_S - player->idleness.ticks;
    if (ticks_left <= 0) {
        admission_take_seat_away(host, peer);
    } else if (ticks_left == IDLE_WARNING_S * TICKS_PER_S) {
        host_tell(host, peer, "Fly on, or you will be a spectator in %d s.", IDLE_WARNING_S);
        player->idleness.ticks++; /* it may stand still, and one warning is enough */
    }
}

void departure_tick(Host *host)
{
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        Player *player = host->players[peer];
        if (player == NULL || (is_admitted(player) && host->match.status.is_paused)) {
            continue;
        }
        const int patience = is_admitted(player) ? INPUT_PATIENCE_TICKS : HELLO_PATIENCE_TICKS;
        if (++player->silent_ticks > patience) {
            departure_drop(host, peer, GOODBYE_SILENT);
        } else {
            mind_the_idle(host, peer);
        }
    }

    for (SeatId seat = 0; host->absence_count > 0 && seat < host->match.settings.slots; seat++) {
        Absence *absence = &host->absences[seat];
        if (absence->ticks_left > 0 && --absence->ticks_left == 0) {
            end_absence(host, seat);
        }
    }
}

void host_shut_down(Host *host)
{
    host_confirm_result(host);
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        const Player *player = host->players[peer];
        if (player != NULL) {
            /* An owner who quits may stop the server before its leaving is heard. */
            const bool is_guest = host->is_claimed && !player->is_owner;
            departure_send_away(host, peer, is_guest ? GOODBYE_OWNER_LEFT : GOODBYE_STOPPING);
        }
    }
    hall_close_record(host);
}
