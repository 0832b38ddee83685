#include "server/host/player.h"

#include <stdlib.h>
#include <string.h>

Player *player_create(const PublicKey *key)
{
    Player *player = calloc(1, sizeof *player);
    if (player != NULL) {
        player->key = *key;
        player->seat = NO_SEAT;
    }
    return player;
}

void player_take_place(Player *player, SeatId seat)
{
    player->role = seat == NO_SEAT ? ROLE_SPECTATOR : ROLE_PILOT;
    player->seat = seat;
    player->watched = NO_SEAT;
    player->silent_ticks = 0;
    player->idleness = (Idleness){0};
    player->has_echo = false;
    player->inbox = INBOX_EMPTY;
    memset(&player->replica, 0, sizeof player->replica);
}

void player_hear(Player *player, const Input *input, Tick now)
{
    player->silent_ticks = 0;
    player->has_echo = true;
    player->echo_ms = input->sent_ms;
    player->watched = input->watched;
    inbox_post(&player->inbox, input, now);
    replica_acknowledge(&player->replica, input->receipt);
}

bool player_is_due_a_snapshot(const Player *player, Tick tick)
{
    const int turn = player->role == ROLE_PILOT ? player->seat % SNAPSHOT_TICKS : 0;
    return (int)(tick % SNAPSHOT_TICKS) == turn;
}

static vec3s focus_m(const Player *player, const View *view)
{
    const Contact *watched = view_contact(view, player->watched);
    const bool is_watching = watched != NULL && view->self.status != JET_FLYING;
    return is_watching ? watched->position_m : view->self.flight.position_m;
}

void player_snapshot(Player *player, const Match *match, const Archive *archive,
                     const Catalog *catalog, Snapshot *snapshot)
{
    View view;
    match_view(match, player->seat, catalog, &view);

    snapshot->tick = view.tick;
    snapshot->has_echo = player->has_echo;
    snapshot->echo_ms = player->echo_ms;
    snapshot->arena = view.arena;
    snapshot->weapons_hot = view.weapons_hot;
    snapshot->has_missiles = view.has_missiles;
    snapshot->flag_count = view.flag_count;
    for (int side = 0; side < view.flag_count; side++) {
        snapshot->flags[side] = view.flags[side];
    }
    snapshot->self = view.self;
    if (view.self.status == JET_WRECKED) {
        snapshot->respawn_in_s =
            (float)ticks_between(view.tick, match->seats[player->seat].respawn) * TICK_S;
    }
    snapshot->bearing = view.bearing;
    replica_compose(&player->replica, archive, &view, focus_m(player, &view), snapshot);
    player->has_echo = false;
}

static bool is_flying_bot(const Match *match, SeatId seat)
{
    return seat != NO_SEAT && match->seats[seat].standing.occupant == OCCUPANT_BOT &&
           match->world.jets[seat].own.status == JET_FLYING;
}

bool player_explanation(const Player *player, const Match *match, const Catalog *catalog,
                        Explanation *explanation)
{
    const SeatId seat = player->watched;
    if (player->role != ROLE_SPECTATOR || match->world.tick % EXPLANATION_TICKS != 0 ||
        !is_flying_bot(match, seat)) {
        return false;
    }

    View view;
    match_view(match, seat, catalog, &view);
    explanation->tick = view.tick;
    explanation->seat = seat;
    bot_explain(&match->seats[seat].bot, &view, academy_wisdom(&match->academy),
                &explanation->thought);
    return true;
}
