/* The coach at a live match: hints for those who want them, and a debrief for each person. */
#include "server/host/hall.h"

enum {
    /* The seats take turns over this many ticks, so a full server's debriefs make no tick late. */
    DEBRIEF_TURNS = 8,
};

static bool is_a_person(const Standing *standing, SeatId seat, const void *context)
{
    (void)seat;
    (void)context;
    return standing_is_a_persons(standing);
}

/* NULL for one who has not flown in this match. */
static const Dossier *dossier_of(const Host *host, const Player *player)
{
    const Dossier *dossier = is_seated(player) ? coach_dossier_of(host->coach, player->seat) : NULL;
    const bool is_own =
        dossier != NULL && dossier_is_of(dossier, &host->match.seats[player->seat].standing);
    return is_own ? dossier : NULL;
}

static void send_debrief(Host *host, PeerId peer)
{
    Player *player = host->players[peer];
    const Dossier *dossier = dossier_of(host, player);
    PilotDebrief debrief = {.seat = player->seat, .name = player->name};
    if (dossier != NULL) {
        dossier_debrief(dossier, &debrief);
    }
    acquaintance_tell(host, peer);
    debrief_send(host->transport, peer, &debrief);
    player->is_owed_a_debrief = false;
}

static void owe_debriefs(Host *host)
{
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        const Dossier *dossier = dossier_of(host, host->players[peer]);
        if (dossier != NULL) {
            host->players[peer]->is_owed_a_debrief = dossier->flying_beats > 0;
        }
    }
}

void coaching_begin(Host *host)
{
    /* The results were too short for the coach to finish. */
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        if (is_seated(host->players[peer]) && host->players[peer]->is_owed_a_debrief) {
            send_debrief(host, peer);
        }
    }

    const Match *match = &host->match;
    host->coached_serial = match->serial;
    coach_begin(host->coach, (CoachKit){host->catalog, &match->world.terrain, &match->academy},
                (PilotFilter){is_a_person, NULL});
}

void coaching_follow_match(Host *host, Phase before)
{
    const Match *match = &host->match;
    const Phase phase = match->status.phase;
    if (host->coached_serial != match->serial || (phase == PHASE_LOBBY && before != phase)) {
        coaching_begin(host);
    }
    if (host->player_count == host->spectator_count && host->absence_count == 0) {
        return;
    }

    const World *world = &match->world;
    if (coach_awaits(host->coach, world->tick - match->began, phase, world->kill_count)) {
        coach_follow(host->coach, hall_moment(host));
    }
    coach_think(host->coach);
    if (before == PHASE_PLAY && phase == PHASE_RESULTS) {
        owe_debriefs(host);
    }
}

static void prompt(Host *host, PeerId peer)
{
    Player *player = host->players[peer];
    View view;
    match_view(&host->match, player->seat, host->catalog, &view);

    Message message = {.kind = MESSAGE_HINT};
    if (prompter_look(&player->prompter, &view, &host->match.academy.doctrine, &message.hint) !=
        TOPIC_NONE) {
        message_send(host->transport, peer, &message);
    }
}

static bool is_turn_of(const Host *host, const Player *player, Tick turns)
{
    return host->match.world.tick % turns == (Tick)player->seat % turns;
}

void coaching_tell(Host *host, PeerId peer)
{
    Player *player = host->players[peer];
    const bool forbids_hints = host->settings.house.forbids_hints;
    if (player->knows_of_hint_ban != forbids_hints) {
        player->knows_of_hint_ban = forbids_hints;
        message_send(host->transport, peer,
                     &(Message){MESSAGE_HINT_BAN, .forbids_hints = forbids_hints});
    }
    if (!is_seated(player)) {
        player->is_owed_a_debrief = false;
        return;
    }

    /* A lesson has feedback of its own. */
    const bool has_hints = player->wants_hints && !forbids_hints && host->settings.lesson == NULL;
    if (has_hints && host->match.status.phase == PHASE_PLAY &&
        is_turn_of(host, player, PROMPTER_LOOK_TICKS)) {
        prompt(host, peer);
    }
    if (player->is_owed_a_debrief && host->result_held_ticks == 0 &&
        is_turn_of(host, player, DEBRIEF_TURNS)) {
        const Dossier *dossier = dossier_of(host, player);
        if (dossier == NULL || !dossier->inquest.is_open) {
            send_debrief(host, peer);
        }
    }
}

/* Only somebody who is alone can pause, so there is time to finish, and nobody to spy on. */
void coaching_hear_debrief_wish(Host *host, PeerId peer)
{
    if (host->match.status.is_paused && is_seated(host->players[peer])) {
        if (host->coached_serial != host->match.serial) {
            coaching_begin(host);
        }
        while (coach_think(host->coach)) {
        }
        send_debrief(host, peer);
    }
}
