#include "server/coach/attempts.h"

#define HORIZON_S (FORESIGHT_STEPS * FORESIGHT_STEP_S)
#define FOES_PULL 0.95F

static const Manoeuvre REPLIES[PURSUITS] = {MANOEUVRE_LEAD_PURSUIT, MANOEUVRE_SADDLE};

Futures futures_from(const Situation *situation)
{
    return (Futures){{*situation, *situation}};
}

static void lay_out(Gambit gambits[MANOEUVRE_COUNT], const Situation *start, Manoeuvre reply,
                    const CoachKit *kit)
{
    const FlightState *own = &start->self.flight;
    const FlightState *foe = &start->foe.flight;
    const FlightReadings own_now = flight_read(own, kit_airframe(kit, start->self.aircraft));
    const FlightReadings foe_now = flight_read(foe, kit_airframe(kit, start->foe.aircraft));
    const vec3s sight = vec3_unit(glms_vec3_sub(foe->position_m, own->position_m));

    Course pursuit = manoeuvre_course(reply, &foe_now, glms_vec3_negate(sight));
    pursuit.pull = FOES_PULL;
    for (Manoeuvre i = 0; i < MANOEUVRE_COUNT; i++) {
        gambits[i] = (Gambit){manoeuvre_course(i, &own_now, sight), pursuit};
        gambits[i].own.pull = lesser(gambits[i].own.pull, kit_pupils_pull(kit));
    }
}

static void take_in(Attempt *attempt, int pursuit, const Outcome *outcome, const Situation *sequel)
{
    attempt->futures.after[pursuit] = *sequel;
    if (pursuit == 0) {
        attempt->outcome = *outcome;
    }
    for (Evaluator i = 0; i < EVALUATOR_COUNT; i++) {
        float *mean = &attempt->outcome.marks[i];
        *mean = mix(*mean, outcome->marks[i], 1 / (float)(pursuit + 1));
    }
}

void attempts_fly(Attempts *attempts, const Futures *start, const Doctrine *doctrine,
                  const CoachKit *kit)
{
    for (int pursuit = 0; pursuit < PURSUITS; pursuit++) {
        const Situation *situation = &start->after[pursuit];
        Gambit gambits[MANOEUVRE_COUNT];
        lay_out(gambits, situation, REPLIES[pursuit], kit);

        for (int first = 0; first < MANOEUVRE_COUNT; first += LANES) {
            Outcome outcomes[LANES];
            Situation sequels[LANES];
            foresight_fly_on(situation, &gambits[first], doctrine, kit->catalog, outcomes, sequels);
            for (int lane = 0; lane < LANES; lane++) {
                take_in(&attempts->of[first + lane], pursuit, &outcomes[lane], &sequels[lane]);
            }
        }
    }
}

static float apart_from_flown_m(const Outcome *outcome, const Episode *episode, int beat)
{
    float sum_m = 0;
    for (int point = 0; point < WEIGHED_PATH_POINTS; point++) {
        const float later_s = (float)(point + 1) * HORIZON_S / WEIGHED_PATH_POINTS;
        if (later_s < episode_seconds_left(episode, beat)) {
            sum_m +=
                glms_vec3_distance(outcome->path_m[point], episode_flown_m(episode, beat, later_s));
        }
    }
    return sum_m;
}

Manoeuvre attempts_likest(const Attempts *attempts, const Episode *episode, int beat)
{
    Manoeuvre likest = 0;
    float least_m = INFINITY;
    for (Manoeuvre i = 0; i < MANOEUVRE_COUNT; i++) {
        const float apart_m = apart_from_flown_m(&attempts->of[i].outcome, episode, beat);
        if (apart_m < least_m) {
            likest = i;
            least_m = apart_m;
        }
    }
    return likest;
}
