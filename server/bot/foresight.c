/*
 * The work of one lane is written as ordinary code for one pair of jets. The lanes are stored
 * transposed, a row for each float, so the compiler turns the loop over them into vector code. It
 * is the same arithmetic in the same order, and so gives the same bits on any CPU.
 */
#include "server/bot/foresight.h"

#include "common/flight/equations.h"
#include "server/bot/position.h"

/* A rough autopilot, which is stable at the look-ahead's long step. */
#define ROLL_GAIN_PER_S 4.0F
#define ROLL_CALM_RAD 0.08F
#define ROLL_TIE_BREAK_RAD 0.0005F /* for an aim that is exactly below */
#define NOSE_GAIN 1.5F
#define DRIFT_STEPS 3.0F
#define PUSH_USEFUL_COSINE 0.94F
#define PUSH_USELESS_COSINE 0.82F

/* A rough gunsight: a round loses this share of its speed in each metre, on average over its way.
 */
#define ROUND_SLOWING_PER_M 0.00028F
#define LEAD_RANGE_MAX_M 1300.0F
#define SLOWEST_CLOSING_MPS 200.0F
#define CARRIED_SHARE 0.8F

typedef struct Flier {
    FlightState flight;
    vec3s acceleration_mps2;
    vec3s jerk_mps3;
    vec3s last_lead; /* zero at first */
    Course course;
} Flier;

typedef struct Lane {
    Flier own;
    Flier foe;
    Marks marks;
} Lane;

enum {
    LANE_FLOATS = sizeof(Lane) / sizeof(float),
    FIRST_PULL_STEP = 1,
    PULL_STEPS = 2,

    /* A bot decides again long before the end, where two pilots who never do would be. */
    APPRAISED_STEPS = 5,
    STEPS_PER_POINT = FORESIGHT_STEPS / WEIGHED_PATH_POINTS,
};

typedef struct Lanes {
    float rows[LANE_FLOATS][LANES];
} Lanes;

/* How much one instant counts. */
typedef struct Emphasis {
    float shots;
    float position;
} Emphasis;

/* What every lane shares. */
typedef struct Setting {
    Situation situation;
    const Doctrine *doctrine;
    Cannon cannon;
    Airframe own_airframe;
    Airframe foe_airframe;
} Setting;

static inline void lane_get(const Lanes *lanes, int index, Lane *lane)
{
#pragma GCC unroll 128
    for (size_t row = 0; row < LANE_FLOATS; row++) {
        ((float *)lane)[row] = lanes->rows[row][index];
    }
}

static inline void lane_put(Lanes *lanes, int index, const Lane *lane)
{
#pragma GCC unroll 128
    for (size_t row = 0; row < LANE_FLOATS; row++) {
        lanes->rows[row][index] = ((const float *)lane)[row];
    }
}

static inline Stand stand_of(const Flier *jet, const FlightReadings *now, const Flier *other,
                             const Cannon *cannon)
{
    const vec3s offset_m = glms_vec3_sub(other->flight.position_m, jet->flight.position_m);
    const float range_m = glms_vec3_norm(offset_m);
    const float reach_m = lesser(range_m, LEAD_RANGE_MAX_M);
    const vec3s sight = vec3_unit(offset_m);
    const float closing_mps =
        CARRIED_SHARE * now->speed_mps - glms_vec3_dot(other->flight.velocity_mps, sight);
    const float time_s = reach_m / (cannon->muzzle_speed_mps * (1 - ROUND_SLOWING_PER_M * reach_m) +
                                    greater(closing_mps, -SLOWEST_CLOSING_MPS));

    vec3s drift_mps =
        vec3_along(other->flight.velocity_mps, jet->flight.velocity_mps, -CARRIED_SHARE);
    drift_mps = vec3_along(drift_mps, other->acceleration_mps2, time_s / 2);
    return (Stand){
        .position_m = jet->flight.position_m,
        .nose = now->axes.forward,
        .path = now->path,
        .sight = sight,
        .lead = vec3_unit(vec3_along(offset_m, drift_mps, time_s)),
        .jerk_mps3 = jet->jerk_mps3,
        .speed_mps = now->speed_mps,
        .range_m = range_m,
        .round_time_s = time_s,
    };
}

/* `drift` is how far the aim will move in this step. */
static inline Stick steer(const Flier *jet, const FlightReadings *now, vec3s aim, vec3s drift,
                          const Airframe *airframe)
{
    const vec3s right = glms_vec3_cross(now->path, now->lift_axis);
    const float ahead = glms_vec3_dot(aim, now->path);
    const float willing_to_push =
        ramp(glms_vec3_dot(aim, now->axes.forward), PUSH_USELESS_COSINE, PUSH_USEFUL_COSINE);

    const vec3s owed =
        vec3_along(vec3_along(aim, now->lift_axis, -now->alpha_rad), drift, DRIFT_STEPS);
    const float owed_up = glms_vec3_dot(owed, now->lift_axis);
    const float owed_right = glms_vec3_dot(owed, right) + ROLL_TIE_BREAK_RAD;
    const float upright = mix(owed_up, fabsf(owed_up), willing_to_push) + ROLL_CALM_RAD;
    const float length = sqrtf(upright * upright + owed_right * owed_right) + 1e-6F;
    const float roll_radps = ROLL_GAIN_PER_S * angle_of(owed_right / length, upright / length);

    /* The path goes on bending meanwhile, and takes the nose with it. */
    const vec3s opening =
        vec3_along(drift, jet->acceleration_mps2, -FORESIGHT_STEP_S / (now->speed_mps + 1));
    const vec3s later = glms_vec3_add(aim, opening);
    const float aim_rad = angle_of(glms_vec3_dot(later, now->lift_axis), ahead);
    const float wanted_rad = mix(now->alpha_rad, aim_rad, NOSE_GAIN) - now->alpha_trim_rad;
    const float pull = greater(wanted_rad, 0) / (now->alpha_max_rad - now->alpha_trim_rad + 1e-4F);
    const float push = lesser(wanted_rad, 0) / (now->alpha_trim_rad - now->alpha_min_rad + 1e-4F);
    const float slip_rad = mix(now->slip_rad, glms_vec3_dot(later, right), NOSE_GAIN);
    return (Stick){
        .pitch = clamp(pull + push, -willing_to_push, jet->course.pull),
        .roll = clamp(roll_radps / (airframe->roll_rate_degps * RADIANS_PER_DEGREE), -1, 1),
        .yaw = willing_to_push * clamp(slip_rad / FLIGHT_RUDDER_SLIP_RAD, -1, 1),
        .throttle = jet->course.throttle,
    };
}

static inline void fly(Flier *jet, const FlightReadings *now, const Stand *stand, vec3s foe_path,
                       const Airframe *airframe)
{
    const Bearings bearings = {stand->lead, stand->sight, foe_path, now->path, now->lift_axis};

    /* At first, the lead is taken to move as the nose does. */
    const float is_known = glms_vec3_norm2(jet->last_lead);
    const vec3s bend =
        glms_vec3_scale(jet->acceleration_mps2, FORESIGHT_STEP_S / (now->speed_mps + 1));
    const vec3s lead_drift = vec3_along(glms_vec3_scale(bend, 1 - is_known),
                                        glms_vec3_sub(stand->lead, jet->last_lead), is_known);
    const vec3s drift = glms_vec3_scale(lead_drift, jet->course.lead + jet->course.sight);
    jet->last_lead = stand->lead;

    const Stick stick = steer(jet, now, course_aim(&jet->course, &bearings), drift, airframe);
    const FlightState next = equations_step(jet->flight, *now, stick, airframe, FORESIGHT_STEP_S);

    const vec3s change_mps = glms_vec3_sub(next.velocity_mps, jet->flight.velocity_mps);
    const vec3s acceleration_mps2 = glms_vec3_scale(change_mps, 1 / FORESIGHT_STEP_S);

    /* The change along the path is only a steady turn going round. */
    const vec3s gain_mps2 = glms_vec3_sub(acceleration_mps2, jet->acceleration_mps2);
    const vec3s across_mps2 =
        vec3_along(gain_mps2, now->path, -glms_vec3_dot(gain_mps2, now->path));
    jet->jerk_mps3 = glms_vec3_scale(across_mps2, 1 / FORESIGHT_STEP_S);
    jet->acceleration_mps2 = acceleration_mps2;
    jet->flight = next;
}

static inline float emphasis_on(Evaluator evaluator, Emphasis emphasis)
{
    return evaluator_counts_shots(evaluator) ? emphasis.shots : emphasis.position;
}

/* Judges where the lane stands, with this emphasis, and flies it one step on. */
static inline void advance(Lane *lane, const Setting *setting, float time_s, Emphasis emphasis)
{
    const FlightReadings own_now = equations_read(&lane->own.flight, &setting->own_airframe);
    const FlightReadings foe_now = equations_read(&lane->foe.flight, &setting->foe_airframe);
    const Stand own = stand_of(&lane->own, &own_now, &lane->foe, &setting->cannon);
    const Stand foe = stand_of(&lane->foe, &foe_now, &lane->own, &setting->cannon);

    const Marks marks =
        evaluate(&own, &foe, &setting->situation, time_s, setting->doctrine, &setting->cannon);
#pragma GCC unroll 16
    for (Evaluator i = 0; i < EVALUATOR_COUNT; i++) {
        lane->marks.of[i] += emphasis_on(i, emphasis) * marks.of[i];
    }

    fly(&lane->own, &own_now, &own, foe.path, &setting->own_airframe);
    fly(&lane->foe, &foe_now, &foe, own.path, &setting->foe_airframe);
}

VECTORISED static void advance_all(Lanes *restrict lanes, const Setting *restrict setting,
                                   float time_s, Emphasis emphasis)
{
    for (int i = 0; i < LANES; i++) {
        Lane lane;
        lane_get(lanes, i, &lane);
        advance(&lane, setting, time_s, emphasis);
        lane_put(lanes, i, &lane);
    }
}

static inline void describe(const Lane *lane, const Setting *setting, Position *position)
{
    const Situation *situation = &setting->situation;
    const FlightReadings own_now = equations_read(&lane->own.flight, &setting->own_airframe);
    const FlightReadings foe_now = equations_read(&lane->foe.flight, &setting->foe_airframe);
    const Stand own = stand_of(&lane->own, &own_now, &lane->foe, &setting->cannon);
    const Stand foe = stand_of(&lane->foe, &foe_now, &lane->own, &setting->cannon);
    describe_position((Bearer){&own, &own_now, &setting->own_airframe, lane->own.flight.power,
                               situation->self.health},
                      (Bearer){&foe, &foe_now, &setting->foe_airframe, lane->foe.flight.power,
                               situation->foe.health},
                      situation->floor_m, position);
}

VECTORISED static void describe_all(const Lanes *restrict lanes, const Setting *restrict setting,
                                    float rows[restrict FEATURES][LANES])
{
    for (int i = 0; i < LANES; i++) {
        Lane lane;
        Position position;
        lane_get(lanes, i, &lane);
        describe(&lane, setting, &position);
#pragma GCC unroll 64
        for (int feature = 0; feature < FEATURES; feature++) {
            rows[feature][i] = position.features[feature];
        }
    }
}

static void appraise_all(const Lanes *lanes, const Setting *setting, const Experience *experience,
                         Outcome *outcomes)
{
    const float weight = experience_weight(experience, &setting->situation);
    if (weight == 0) {
        return;
    }

    float rows[FEATURES][LANES];
    float values[LANES];
    describe_all(lanes, setting, rows);
    appraise_lanes(&experience->appraisal, rows, values);
    for (int i = 0; i < LANES; i++) {
        outcomes[i].worth = weight * values[i];
    }
}

static Setting setting_of(const Situation *situation, const Doctrine *doctrine,
                          const Catalog *catalog)
{
    return (Setting){*situation, doctrine, catalog->cannon,
                     catalog->aircraft[situation->self.aircraft].airframe,
                     catalog->aircraft[situation->foe.aircraft].airframe};
}

Position foresight_position(const Situation *situation, const Catalog *catalog)
{
    const Setting setting = setting_of(situation, NULL, catalog);
    const Lane lane = {
        .own = {situation->self.flight, .acceleration_mps2 = situation->self.acceleration_mps2},
        .foe = {situation->foe.flight, .acceleration_mps2 = situation->foe.acceleration_mps2}};
    Position position;
    describe(&lane, &setting, &position);
    return position;
}

static void note_step(const Lanes *lanes, int step, Outcome *outcomes)
{
    const bool ends_a_point = (step + 1) % STEPS_PER_POINT == 0;
    const bool has_pull = step >= FIRST_PULL_STEP && step < FIRST_PULL_STEP + PULL_STEPS;
    for (int i = 0; i < LANES && (ends_a_point || has_pull); i++) {
        Lane lane;
        lane_get(lanes, i, &lane);
        Outcome *outcome = &outcomes[i];
        if (ends_a_point) {
            outcome->path_m[step / STEPS_PER_POINT] = lane.own.flight.position_m;
        }
        if (has_pull) {
            outcome->foe_pull_mps2 =
                vec3_along(outcome->foe_pull_mps2, lane.foe.acceleration_mps2, 1.0F / PULL_STEPS);
        }
    }
}

static void fly_lanes(const Situation *situation, const Gambit *gambits, Wisdom wisdom,
                      const Catalog *catalog, Outcome *outcomes, Lanes *lanes)
{
    const Combatant *self = &situation->self;
    const Combatant *foe = &situation->foe;
    const Doctrine *doctrine = wisdom.doctrine;
    const Setting setting = setting_of(situation, doctrine, catalog);

    for (int i = 0; i < LANES; i++) {
        outcomes[i] = (Outcome){0};
        lane_put(lanes, i,
                 &(Lane){.own = {self->flight, self->acceleration_mps2, .course = gambits[i].own},
                         .foe = {foe->flight, foe->acceleration_mps2, .course = gambits[i].foe}});
    }

    /* The first instant is the same in every lane, so it has no say. */
    Emphasis emphasis = {0};
    Emphasis total = {0};
    for (int step = 0; step < FORESIGHT_STEPS; step++) {
        advance_all(lanes, &setting, (float)step * FORESIGHT_STEP_S, emphasis);
        total.shots += emphasis.shots;
        total.position += emphasis.position;
        emphasis.shots = step == 0 ? 1 : emphasis.shots * doctrine->patience;
        emphasis.position = step == 0 ? 1 : emphasis.position * doctrine->ambition;

        note_step(lanes, step, outcomes);
        if (step + 1 == APPRAISED_STEPS && wisdom_appraises(wisdom)) {
            appraise_all(lanes, &setting, wisdom.experience, outcomes);
        }
    }

    for (int i = 0; i < LANES; i++) {
        Lane lane;
        lane_get(lanes, i, &lane);
        for (Evaluator mark = 0; mark < EVALUATOR_COUNT; mark++) {
            outcomes[i].marks[mark] = lane.marks.of[mark] / emphasis_on(mark, total);
        }
    }
}

void foresight_fly(const Situation *situation, const Gambit *gambits, Wisdom wisdom,
                   const Catalog *catalog, Outcome *outcomes)
{
    Lanes lanes;
    fly_lanes(situation, gambits, wisdom, catalog, outcomes, &lanes);
}

void foresight_fly_on(const Situation *situation, const Gambit *gambits, const Doctrine *doctrine,
                      const Catalog *catalog, Outcome *outcomes, Situation *sequels)
{
    Lanes lanes;
    fly_lanes(situation, gambits, (Wisdom){.doctrine = doctrine}, catalog, outcomes, &lanes);
    for (int i = 0; i < LANES; i++) {
        Lane lane;
        lane_get(&lanes, i, &lane);

        Situation *sequel = &sequels[i];
        *sequel = *situation;
        sequel->self.flight = lane.own.flight;
        sequel->self.acceleration_mps2 = lane.own.acceleration_mps2;
        sequel->foe.flight = lane.foe.flight;
        sequel->foe.acceleration_mps2 = lane.foe.acceleration_mps2;
        sequel->third_position_m =
            vec3_along(situation->third_position_m, situation->third_velocity_mps,
                       FORESIGHT_STEPS * FORESIGHT_STEP_S);
    }
}

float outcome_score(const Outcome *outcome, const Doctrine *doctrine)
{
    float score = outcome->worth;
    for (int i = 0; i < EVALUATOR_COUNT; i++) {
        score += doctrine->weights[i] * outcome->marks[i];
    }
    return score;
}
