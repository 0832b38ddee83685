#include "server/host/player.h"

#include <stdlib.h>
#include <string.h>

#include "server/sim/viewpoint.h"

enum {
    STRAGGLER_MS = 250,
};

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
    /* A straggler's stamp would tell the client that its whole link is that slow. */
    if (!player->has_echo || (int16_t)(player->echo_ms - input->sent_ms) < STRAGGLER_MS) {
        player->echo_ms = input->sent_ms;
    }
    player->has_echo = true;
    player->silent_ticks = 0;
    player->watched = input->watched;
    inbox_post(&player->inbox, input, now);
    replica_acknowledge(&player->replica, input->receipt, now);
}

/* Half the seats take the even ticks and half the odd, which levels the work. */
static bool has_turn(const Player *player, Tick tick)
{
    const int turn = player->role == ROLE_PILOT ? player->seat % SNAPSHOT_TICKS : 0;
    return (int)(tick % SNAPSHOT_TICKS) == turn;
}

static Interest interest_of(const Player *player, const World *world, const View *view,
                            BodySet bodies)
{
    const SeatId watched = player->watched;
    const bool is_watching = view->self.status != JET_FLYING && watched != NO_SEAT &&
                             body_set_has(&bodies, body_of_jet(watched)) &&
                             world->jets[watched].own.status != JET_ABSENT;
    const OwnJet *focus = is_watching ? &world->jets[watched].own : &view->self;
    return (Interest){bodies, player->seat, focus->status != JET_ABSENT, focus->flight.position_m};
}

static void describe_outlook(const Player *player, const Match *match, const View *view,
                             Snapshot *snapshot)
{
    snapshot->tick = view->tick;
    snapshot->has_echo = player->has_echo;
    snapshot->echo_ms = player->echo_ms;
    snapshot->arena = view->arena;
    snapshot->weapons_hot = view->weapons_hot;
    snapshot->has_missiles = view->has_missiles;
    snapshot->flag_count = view->flag_count;
    for (int side = 0; side < view->flag_count; side++) {
        snapshot->flags[side] = view->flags[side];
    }
    snapshot->self = view->self;
    if (view->self.status == JET_WRECKED) {
        snapshot->respawn_in_s =
            (float)ticks_between(view->tick, match->seats[player->seat].respawn) * TICK_S;
    }
    snapshot->bearing = view->bearing;
}

bool player_snapshot(Player *player, const Match *match, Archive *archive, const Catalog *catalog,
                     Encoded *encoded)
{
    const World *world = &match->world;
    if (!has_turn(player, world->tick)) {
        return false;
    }

    const size_t size_max = allowance_take_turn(&player->replica.allowance, world->seat_count);
    if (size_max > 0) {
        View view;
        const BodySet bodies = world_outlook(
            world, player->seat, match_is_out_of_play(match, player->seat), catalog, &view);
        const Interest interest = interest_of(player, world, &view, bodies);

        Message message;
        message.kind = MESSAGE_SNAPSHOT;
        describe_outlook(player, match, &view, &message.snapshot);
        replica_compose(&player->replica, archive, world, &interest, size_max,
                        &message.snapshot.tidings);
        message_encode(&message, encoded);
        replica_note_sent(&player->replica, world->tick, encoded->size);
    }

    /* An echo that had waited for a later snapshot would misstate when its input came. */
    player->has_echo = false;
    return size_max > 0;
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
