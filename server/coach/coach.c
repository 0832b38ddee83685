#include "server/coach/coach.h"

#include <stdlib.h>
#include <string.h>

struct Coach {
    CoachKit kit;
    PilotFilter filter;
    PilotFilter advised;
    bool is_in_play;
    bool has_work;
    int thinking_of; /* an index into the dossiers, which take turns */

    Dossier *seated[SEATS_MAX];
    int dossier_count;
    Dossier dossiers[DOSSIERS_MAX];
    History history;
};

Coach *coach_create(void)
{
    return calloc(1, sizeof(Coach));
}

void coach_begin(Coach *coach, CoachKit kit, PilotFilter filter)
{
    coach->kit = kit;
    coach->filter = filter;
    coach->advised = (PilotFilter){0};
    coach->is_in_play = false;
    coach->thinking_of = 0;
    coach->dossier_count = 0;
    coach->history.count = 0;
    memset(coach->seated, 0, sizeof coach->seated);
}

void coach_advise_only(Coach *coach, PilotFilter filter)
{
    coach->advised = filter;
}

static bool has_left(const Coach *coach, const Dossier *dossier)
{
    return coach->seated[dossier->seat] != dossier;
}

static Dossier *dossier_for_newcomer(Coach *coach, const Moment *moment, SeatId seat)
{
    Dossier *spare = NULL;
    for (int i = 0; i < coach->dossier_count; i++) {
        Dossier *dossier = &coach->dossiers[i];
        if (!has_left(coach, dossier)) {
            continue;
        }
        if (dossier_is_of(dossier, &moment->seats[seat].standing)) {
            dossier_reopen(dossier, moment, seat);
            return dossier;
        }
        spare = spare == NULL || dossier->flying_beats < spare->flying_beats ? dossier : spare;
    }

    if (coach->dossier_count < DOSSIERS_MAX) {
        spare = &coach->dossiers[coach->dossier_count++];
    }
    dossier_open(spare, moment, seat);
    return spare;
}

static bool is_admitted(PilotFilter filter, const Standing *standing, SeatId seat)
{
    return standing->occupant != OCCUPANT_NONE &&
           (filter.admits == NULL || filter.admits(standing, seat, filter.context));
}

/* All leave before anybody comes, so a pilot who changes seats keeps one dossier. */
static void call_the_roll(Coach *coach, const Moment *moment)
{
    for (SeatId seat = 0; seat < moment->status.slots; seat++) {
        const Dossier *dossier = coach->seated[seat];
        if (dossier != NULL && !dossier_is_of(dossier, &moment->seats[seat].standing)) {
            coach->seated[seat] = NULL;
        }
    }
    for (SeatId seat = 0; seat < moment->status.slots; seat++) {
        if (coach->seated[seat] != NULL) {
            dossier_tally(coach->seated[seat], moment);
        } else if (is_admitted(coach->filter, &moment->seats[seat].standing, seat)) {
            coach->seated[seat] = dossier_for_newcomer(coach, moment, seat);
        }
    }
}

static void hold_inquest(Coach *coach, Upshot upshot, const Moment *moment)
{
    Dossier *dossier = coach->seated[upshot.pilot];
    if (!is_admitted(coach->advised, &dossier->standing, upshot.pilot)) {
        return;
    }

    Inquest *inquest = &dossier->inquest;
    episode_cut(&inquest->episode, upshot, moment, &coach->history, coach->kit.catalog,
                coach->kit.terrain);
    inquest_open(inquest);
    coach->has_work = true;
}

static void mark_beat(Coach *coach, const Moment *moment)
{
    history_add(&coach->history, moment);
    for (SeatId seat = 0; seat < moment->status.slots; seat++) {
        Dossier *dossier = coach->seated[seat];
        if (dossier == NULL) {
            continue;
        }
        const SeatId escaped = dossier_watch(dossier, moment);
        if (escaped != NO_SEAT && !dossier->inquest.is_open) {
            hold_inquest(coach, (Upshot){MISHAP_MISSED_CHANCE, seat, escaped}, moment);
        }
    }
}

void coach_follow(Coach *coach, const Moment *moment)
{
    const bool was_in_play = coach->is_in_play;
    coach->is_in_play = moment->status.phase == PHASE_PLAY;
    if (!coach->is_in_play && !was_in_play) {
        return;
    }

    call_the_roll(coach, moment);
    if (moment->tick % BEAT_TICKS == 0) {
        mark_beat(coach, moment);
    }
    for (const Kill *kill = moment->kills; kill < moment->kills + moment->kill_count; kill++) {
        const Dossier *dossier = coach->seated[kill->victim];
        if (dossier != NULL && !dossier->standing.is_away) {
            hold_inquest(coach, upshot_of_kill(moment, kill), moment);
        }
    }
}

bool coach_awaits(const Coach *coach, Tick tick, Phase phase, int kill_count)
{
    if (coach->is_in_play != (phase == PHASE_PLAY)) {
        return true;
    }
    return coach->is_in_play && (tick % BEAT_TICKS == 0 || kill_count > 0);
}

bool coach_think(Coach *coach)
{
    for (int i = 0; coach->has_work && i < coach->dossier_count; i++) {
        Dossier *dossier = &coach->dossiers[coach->thinking_of];
        if (dossier->inquest.is_open) {
            Finding finding;
            if (inquest_continue(&dossier->inquest, &coach->kit, &finding)) {
                dossier_file(dossier, &finding);
            }
            return true;
        }
        coach->thinking_of = (coach->thinking_of + 1) % coach->dossier_count;
    }
    coach->has_work = false;
    return false;
}

int coach_dossier_count(const Coach *coach)
{
    return coach->dossier_count;
}

const Dossier *coach_dossier(const Coach *coach, int index)
{
    return &coach->dossiers[index];
}

const Dossier *coach_dossier_of(const Coach *coach, SeatId seat)
{
    return coach->seated[seat];
}
