#include "server/coach/episode.h"

static const Mishap MISHAPS[DEATH_CAUSE_COUNT] = {
    [DEATH_GUNS] = MISHAP_GUNS,           [DEATH_CRASH] = MISHAP_GROUND,
    [DEATH_BOUNDARY] = MISHAP_BOUNDARY,   [DEATH_MISSILE] = MISHAP_MISSILE,
    [DEATH_COLLISION] = MISHAP_COLLISION,
};

static vec3s place_of(const Moment *moment, SeatId seat)
{
    return moment->seats[seat].jet.flight.position_m;
}

static SeatId other_in_collision(const Moment *moment, SeatId victim)
{
    SeatId nearest = NO_SEAT;
    float least_m = INFINITY;
    for (const Kill *kill = moment->kills; kill < moment->kills + moment->kill_count; kill++) {
        const float range_m =
            glms_vec3_distance(place_of(moment, kill->victim), place_of(moment, victim));
        if (kill->cause == DEATH_COLLISION && kill->victim != victim && range_m < least_m) {
            nearest = kill->victim;
            least_m = range_m;
        }
    }
    return nearest;
}

Upshot upshot_of_kill(const Moment *moment, const Kill *kill)
{
    Upshot upshot = {MISHAPS[kill->cause], kill->victim, kill->killer};
    if (kill->cause == DEATH_COLLISION) {
        upshot.foe = other_in_collision(moment, kill->victim);
    }
    return upshot;
}

static bool flies_in(const Moment *moment, SeatId seat, const Moment *end)
{
    return moment != NULL && seat != NO_SEAT && moment->seats[seat].jet.status == JET_FLYING &&
           moment->seats[seat].jet.life == end->seats[seat].jet.life;
}

/* A jet may fly on under a new pilot, who is not to blame for the last. */
static bool is_same_sortie(const Moment *moment, SeatId seat, const Moment *end)
{
    return flies_in(moment, seat, end) &&
           moment->seats[seat].standing.occupant == end->seats[seat].standing.occupant;
}

static Beat beat_of(const Moment *moment, const View *view, const Contact *foe)
{
    const Contact nobody = jet_contact(&view->self, view->seat);
    Beat beat = {
        .tick = moment->tick,
        .situation = situation_of(view, foe != NULL ? foe : &nobody),
        .has_foe = foe != NULL,
        .flares = view->self.flares.count,
        .flares_dropped = view->self.flares_dropped,
        .rounds_fired = view->self.rounds_fired,
    };

    const MissileContact *missile = view_incoming(view);
    if (missile != NULL) {
        beat.missile = moment->seats[missile->shooter].rails[missile->rail];
    }
    return beat;
}

void episode_cut(Episode *episode, Upshot upshot, const Moment *end, const History *history,
                 const Catalog *catalog, const Terrain *terrain)
{
    const bool has_foe = upshot.foe != NO_SEAT;
    episode->mishap = upshot.mishap;
    episode->foe = has_foe ? end->seats[upshot.foe].standing.name : (Name){0};
    episode->end = end->tick;
    episode->end_m = place_of(end, upshot.pilot);
    episode->foe_end_m = has_foe ? place_of(end, upshot.foe) : episode->end_m;

    int count = 0;
    while (is_same_sortie(history_ago(history, count), upshot.pilot, end)) {
        count++;
    }
    episode->beat_count = count;

    View view;
    for (int i = 0; i < count; i++) {
        const Moment *moment = history_ago(history, count - 1 - i);
        moment_view(moment, upshot.pilot, catalog, terrain, &view);
        const bool foe_flies = flies_in(moment, upshot.foe, end);
        episode->beats[i] =
            beat_of(moment, &view, foe_flies ? view_contact(&view, upshot.foe) : NULL);
    }
}

static vec3s position_m(const Episode *episode, int beat, bool of_foe)
{
    if (beat >= episode->beat_count || (of_foe && !episode->beats[beat].has_foe)) {
        return of_foe ? episode->foe_end_m : episode->end_m;
    }
    const Situation *situation = &episode->beats[beat].situation;
    return (of_foe ? situation->foe : situation->self).flight.position_m;
}

static vec3s position_later_m(const Episode *episode, int beat, float later_s, bool of_foe)
{
    const float beats = later_s / BEAT_S;
    const int before = beat + (int)beats;
    return glms_vec3_lerp(position_m(episode, before, of_foe),
                          position_m(episode, before + 1, of_foe), beats - floorf(beats));
}

vec3s episode_flown_m(const Episode *episode, int beat, float later_s)
{
    return position_later_m(episode, beat, later_s, false);
}

vec3s episode_foe_m(const Episode *episode, int beat, float later_s)
{
    return position_later_m(episode, beat, later_s, true);
}

static int last_of(const Episode *episode, int beat, int beats)
{
    return beat + beats < episode->beat_count ? beat + beats : episode->beat_count - 1;
}

float episode_load_g(const Episode *episode, int beat, int beats)
{
    const int last = last_of(episode, beat, beats);
    float sum_mps2 = 0;
    for (int i = beat; i <= last; i++) {
        const vec3s acceleration_mps2 = episode->beats[i].situation.self.acceleration_mps2;
        sum_mps2 += glms_vec3_distance(acceleration_mps2, vec3_of(0, 0, -GRAVITY_MPS2));
    }
    return sum_mps2 / (float)(last - beat + 1) / GRAVITY_MPS2;
}

int episode_rounds(const Episode *episode, int beat, int beats)
{
    return (uint16_t)(episode->beats[last_of(episode, beat, beats)].rounds_fired -
                      episode->beats[beat].rounds_fired);
}

bool episode_flared(const Episode *episode, int beat)
{
    return episode->beats[episode->beat_count - 1].flares_dropped !=
           episode->beats[beat].flares_dropped;
}

float episode_seconds_left(const Episode *episode, int beat)
{
    return (float)ticks_between(episode->beats[beat].tick, episode->end) * TICK_S;
}
