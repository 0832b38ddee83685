#include "proto/wire/explanation.h"

#define PATH_REACH_M 4096.0F /* from its origin */
#define PLACE_STEP_M 0.25F
#define SCORE_REACH 1024.0F
#define SCORE_STEP (1.0F / 1024)

enum {
    LEVEL_STEPS = 63,
};

/* The nearest multiple of `step` within `reach` of zero. */
static void wire_stepped(Wire *wire, float *value, float reach, float step)
{
    float raised = *value + reach;
    wire_rounded(wire, &raised, 2 * reach, (int)(2 * reach / step));
    *value = raised - reach;
}

static void wire_place(Wire *wire, vec3s *place_m, vec3s origin_m, float reach_m)
{
    vec3s offset_m = glms_vec3_sub(*place_m, origin_m);
    for (int axis = 0; axis < 3; axis++) {
        wire_stepped(wire, &offset_m.raw[axis], reach_m, PLACE_STEP_M);
    }
    *place_m = glms_vec3_add(origin_m, offset_m);
}

static void wire_subject(Wire *wire, Subject *subject)
{
    wire_seat_or_none(wire, &subject->seat);
    wire_bool(wire, &subject->has_place);
    if (subject->has_place) {
        wire_place(wire, &subject->place_m, glms_vec3_zero(), WORLD_REACH_M);
    }
}

static void wire_agenda(Wire *wire, Agenda *agenda)
{
    agenda->goal = wire_choice(wire, agenda->goal, GOAL_COUNT);

    wire_int(wire, &agenda->plan_count, 0, PLANS_MAX);
    for (int i = 0; i < agenda->plan_count; i++) {
        agenda->plans[i] = wire_choice(wire, agenda->plans[i], PLAN_COUNT);
    }

    wire_int(wire, &agenda->errand_count, 0, ERRANDS_MAX);
    for (int i = 0; i < agenda->errand_count; i++) {
        Errand *errand = &agenda->errands[i];
        errand->strategy = wire_choice(wire, errand->strategy, STRATEGY_COUNT);
        wire_subject(wire, &errand->subject);
    }
}

static void wire_threat(Wire *wire, Threat *threat)
{
    threat->kind = wire_choice(wire, threat->kind, THREAT_KIND_COUNT);
    wire_seat_or_none(wire, &threat->seat);
    wire_rounded(wire, &threat->level, 1, LEVEL_STEPS);

    Sector *sector = &threat->sector;
    wire_bool(wire, &sector->is_behind);
    wire_bool(wire, &sector->is_right);
    wire_bool(wire, &sector->is_below);
    sector->range = wire_choice(wire, sector->range, RANGE_BAND_COUNT);
    sector->pointing = wire_choice(wire, sector->pointing, POINTING_COUNT);
}

static void wire_weighing(Wire *wire, Weighing *weighing)
{
    wire_seat(wire, &weighing->foe);
    weighing->chosen = wire_choice(wire, weighing->chosen, MANOEUVRE_COUNT);
    weighing->decisive = wire_choice(wire, weighing->decisive, EVALUATOR_COUNT);
    wire_bool(wire, &weighing->is_by_experience);
    wire_bool(wire, &weighing->is_blunder);
    wire_u32(wire, &weighing->fortune.successes);
    wire_u32(wire, &weighing->fortune.failures);

    wire_place(wire, &weighing->origin_m, glms_vec3_zero(), WORLD_REACH_M);
    for (Manoeuvre manoeuvre = 0; manoeuvre < MANOEUVRE_COUNT; manoeuvre++) {
        WeighedPath *path = &weighing->paths[manoeuvre];
        wire_stepped(wire, &path->score, SCORE_REACH, SCORE_STEP);
        for (int i = 0; i < WEIGHED_PATH_POINTS; i++) {
            wire_place(wire, &path->points_m[i], weighing->origin_m, PATH_REACH_M);
        }
    }
}

void wire_explanation(Wire *wire, Explanation *explanation)
{
    wire_u32(wire, &explanation->tick);
    wire_seat(wire, &explanation->seat);

    Thought *thought = &explanation->thought;
    wire_agenda(wire, &thought->agenda);
    thought->action = wire_choice(wire, thought->action, BOT_ACTION_COUNT);
    wire_subject(wire, &thought->subject);
    wire_bool(wire, &thought->is_reacting);
    thought->reflex = wire_choice(wire, thought->reflex, REFLEX_COUNT);

    wire_int(wire, &thought->threat_count, 0, THREATS_MAX);
    for (int i = 0; i < thought->threat_count; i++) {
        wire_threat(wire, &thought->threats[i]);
    }

    wire_bool(wire, &thought->has_weighing);
    if (thought->has_weighing) {
        wire_weighing(wire, &thought->weighing);
    }
}
