#include "server/coach/dossier.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A tail that is held this long and then lost for this long is a missed chance. */
    CHANCE_HELD_BEATS = 4,
    CHANCE_LOST_BEATS = 6,

    /* Nearer than this, two findings are about the same moment. */
    DISTINCT_TICKS = 6 * TICKS_PER_S,

    /* A counter that gains more between two looks has been put back to zero. */
    COUNTER_GAIN_MAX = 1000,
};

static const Chase NO_CHASE = {.quarry = NO_SEAT};

void dossier_open(Dossier *dossier, const Moment *moment, SeatId seat)
{
    *dossier = (Dossier){.first_tick = moment->tick};
    dossier_reopen(dossier, moment, seat);
}

void dossier_reopen(Dossier *dossier, const Moment *moment, SeatId seat)
{
    dossier->seat = seat;
    dossier->rounds_seen = moment->seats[seat].jet.rounds_fired;
    dossier->hits_seen = moment->seats[seat].jet.hits_scored;
    dossier->chase = NO_CHASE;
    dossier_tally(dossier, moment);
}

bool dossier_is_of(const Dossier *dossier, const Standing *standing)
{
    const Standing *known = &dossier->standing;
    return standing->occupant != OCCUPANT_NONE && standing->tag == known->tag &&
           standing_is_a_persons(standing) == standing_is_a_persons(known) &&
           strcmp(standing->name.text, known->name.text) == 0;
}

static uint16_t gain_of(uint16_t *seen, uint16_t counter)
{
    const uint16_t gain = (uint16_t)(counter - *seen);
    *seen = counter;
    return gain <= COUNTER_GAIN_MAX ? gain : 0;
}

void dossier_tally(Dossier *dossier, const Moment *moment)
{
    const SeatMoment *seat = &moment->seats[dossier->seat];
    const uint16_t rounds = gain_of(&dossier->rounds_seen, seat->jet.rounds_fired);
    const uint16_t hits = gain_of(&dossier->hits_seen, seat->jet.hits_scored);
    dossier->standing = seat->standing;
    dossier->last_tick = moment->tick;
    if (!seat->standing.is_away) {
        dossier->rounds += rounds;
        dossier->hits += hits;
    }
}

static bool still_flies(const OwnJet *jet, uint8_t life)
{
    return jet->status == JET_FLYING && jet->life == life;
}

static SeatId follow_chase(Chase *chase, const Moment *moment, const OwnJet *own, SeatId quarry)
{
    if (chase->quarry != NO_SEAT &&
        (!still_flies(own, chase->own_life) ||
         !still_flies(&moment->seats[chase->quarry].jet, chase->quarry_life))) {
        *chase = NO_CHASE;
    }
    if (chase->quarry == NO_SEAT && quarry != NO_SEAT) {
        *chase = (Chase){quarry, moment->seats[quarry].jet.life, own->life, 0, 0};
    }

    if (quarry == chase->quarry) {
        chase->held_beats += quarry != NO_SEAT;
        chase->lost_beats = 0;
        return NO_SEAT;
    }
    if (++chase->lost_beats < CHANCE_LOST_BEATS) {
        return NO_SEAT;
    }

    const Chase ended = *chase;
    *chase = NO_CHASE;
    return (SeatId)(ended.held_beats >= CHANCE_HELD_BEATS ? ended.quarry : NO_SEAT);
}

static uint32_t beats_so_far(const Dossier *dossier)
{
    return dossier->last_tick / BEAT_TICKS - dossier->first_tick / BEAT_TICKS;
}

SeatId dossier_watch(Dossier *dossier, const Moment *moment)
{
    const SeatMoment *seat = &moment->seats[dossier->seat];
    if (seat->jet.status != JET_FLYING || seat->standing.is_away) {
        dossier->chase = NO_CHASE;
        return NO_SEAT;
    }

    const Footing footing = footing_of(moment, dossier->seat);
    dossier->flying_beats++;
    dossier->attacking_beats += footing.quarry != NO_SEAT;
    dossier->defending_beats += footing.is_defending;
    chart_add(&dossier->chart, beats_so_far(dossier), footing);
    return follow_chase(&dossier->chase, moment, &seat->jet, footing.quarry);
}

/* One that is outweighed by others of its kind counts for less, and by one of the same moment for
 * nothing. */
static float worth_of(const Finding *findings, int count, int index)
{
    const Finding *own = &findings[index];
    float worth = own->weight;
    for (int i = 0; i < count; i++) {
        const Finding *other = &findings[i];
        if (other->weight < own->weight || (other->weight == own->weight && i >= index)) {
            continue;
        }
        if (abs(ticks_between(other->point.tick, own->point.tick)) < DISTINCT_TICKS) {
            return 0;
        }
        worth /= other->mishap == own->mishap ? 2 : 1;
    }
    return worth;
}

static int compare_ticks(const void *a, const void *b)
{
    return ticks_between(((const Finding *)b)->point.tick, ((const Finding *)a)->point.tick);
}

void dossier_file(Dossier *dossier, const Finding *finding)
{
    Finding all[TURNING_POINTS_MAX + 1];
    int count = dossier->finding_count;
    memcpy(all, dossier->findings, sizeof dossier->findings);
    all[count++] = *finding;

    int least = 0;
    for (int i = 1; i < count; i++) {
        least = worth_of(all, count, i) < worth_of(all, count, least) ? i : least;
    }
    if (count > TURNING_POINTS_MAX || worth_of(all, count, least) == 0) {
        all[least] = all[--count];
    }

    qsort(all, (size_t)count, sizeof *all, compare_ticks);
    memcpy(dossier->findings, all, sizeof dossier->findings);
    dossier->finding_count = count;
}

void dossier_debrief(const Dossier *dossier, PilotDebrief *debrief)
{
    *debrief = (PilotDebrief){
        .seat = dossier->seat,
        .name = dossier->standing.name,
        .first_tick = dossier->first_tick,
        .last_tick = dossier->last_tick,
        .kills = dossier->standing.kills,
        .deaths = dossier->standing.deaths,
        .rounds = dossier->rounds,
        .hits = dossier->hits < dossier->rounds ? dossier->hits : dossier->rounds,
        .flying_s = (float)dossier->flying_beats * BEAT_S,
        .attacking_s = (float)dossier->attacking_beats * BEAT_S,
        .defending_s = (float)dossier->defending_beats * BEAT_S,
        .turning_point_count = dossier->finding_count,
    };
    chart_plot(&dossier->chart, beats_so_far(dossier) + 1, debrief->plot);
    for (int i = 0; i < dossier->finding_count; i++) {
        debrief->turning_points[i] = dossier->findings[i].point;
    }
}
