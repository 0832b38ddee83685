#include "server/coach/rehearsal.h"

#include "common/combat/ballistics.h"
#include "common/pilot/autopilot.h"

enum {
    STEPS_PER_S = 20,
    LEG_STEPS = LEG_S * STEPS_PER_S,
    POINT_STEPS = REMEDY_LEGS * LEG_STEPS / (TURN_PATH_POINTS - 1),
    BEND_STEPS = 2 * STEPS_PER_S,
};

#define STEP_S (1.0F / STEPS_PER_S)

static const Course PURSUIT = {.lead = 1, .throttle = 1, .pull = 1};

static Motion motion_of(const Combatant *jet)
{
    return (Motion){jet->flight.position_m, jet->flight.velocity_mps, jet->acceleration_mps2};
}

static void fly(Combatant *jet, const Course *course, float pull, const Combatant *other,
                const CoachKit *kit)
{
    const Airframe *airframe = kit_airframe(kit, jet->aircraft);
    const FlightState before = jet->flight;
    const FlightReadings now = flight_read(&before, airframe);
    Bearings bearings = {
        .sight = vec3_unit(glms_vec3_sub(other->flight.position_m, before.position_m)),
        .foe_path = vec3_unit(other->flight.velocity_mps),
        .path = now.path,
        .lift = now.lift_axis,
    };
    if (course->lead != 0) {
        bearings.lead = gunsight_solve(&before, motion_of(other), &kit->catalog->cannon).direction;
    }

    const Steering steering = {.aim = course_aim(course, &bearings), .throttle = course->throttle};
    Controls controls = autopilot_follow(steering, &before, airframe);
    const int8_t most_pitch = controls_quantise(lesser(pull, course->pull), 0, 0, 0).pitch;
    if (controls.pitch > most_pitch) {
        controls.pitch = most_pitch;
    }

    jet->flight = flight_step(before, controls, airframe, STEP_S);
    jet->acceleration_mps2 =
        glms_vec3_scale(glms_vec3_sub(jet->flight.velocity_mps, before.velocity_mps), STEPS_PER_S);
}

/* Returns how near it came in this step. One that has lost the jet is gone for good. */
static float chase(RailMoment *rail, Motion quarry, vec3s quarry_then_m, const Missile *figures)
{
    Motion *flight = &rail->missile.motion;
    rail->age_s += STEP_S;
    const vec3s before_m = glms_vec3_sub(flight->position_m, quarry.position_m);
    const bool follows =
        rail->age_s < figures->arm_s || missile_can_follow(*flight, quarry, figures);
    if (!follows) {
        rail->missile.target = NO_SEAT;
    }

    const bool is_guided = rail->missile.target != NO_SEAT;
    *flight = missile_step(*flight, rail->age_s, is_guided ? &quarry : NULL, figures, STEP_S);
    rail->is_launched = rail->age_s < figures->life_s;
    return ballistics_closest_m(before_m, glms_vec3_sub(flight->position_m, quarry_then_m));
}

static float height_m(const Terrain *terrain, vec3s position_m)
{
    return position_m.z - terrain_height_m(terrain, position_m.x, position_m.y);
}

/* What changes as a rehearsal goes on. */
typedef struct Run {
    Combatant self;
    Combatant foe;
    RailMoment missile;
    Course course;
    vec3s leg_velocity_mps; /* as it began */
    vec3s foe_offset_m;
} Run;

static void begin_leg(Run *run, const Remedy *remedy, int leg, const CoachKit *kit)
{
    const Airframe *airframe = kit_airframe(kit, run->self.aircraft);
    run->course =
        remedy_course(remedy, leg, &run->self.flight, airframe, run->foe.flight.position_m);
    run->leg_velocity_mps = run->self.flight.velocity_mps;
}

static void note_dangers(Rehearsal *rehearsal, Run *run, Motion before, vec3s true_foe_m,
                         const CoachKit *kit)
{
    const vec3s position_m = run->self.flight.position_m;
    rehearsal->height_m = lesser(rehearsal->height_m, height_m(kit->terrain, position_m));
    if (run->missile.is_launched) {
        const float miss_m = chase(&run->missile, before, position_m, &kit->catalog->missile);
        rehearsal->missile_m = lesser(rehearsal->missile_m, miss_m);
    }

    const vec3s offset_m = glms_vec3_sub(true_foe_m, position_m);
    rehearsal->foe_m = lesser(rehearsal->foe_m, ballistics_closest_m(run->foe_offset_m, offset_m));
    run->foe_offset_m = offset_m;
}

Rehearsal rehearsal_fly(const Remedy *remedy, const Episode *episode, int beat, const CoachKit *kit)
{
    const Situation *situation = &episode->beats[beat].situation;
    const vec3s start_m = situation->self.flight.position_m;
    Run run = {.self = situation->self,
               .foe = situation->foe,
               .missile = episode->beats[beat].missile,
               .foe_offset_m = glms_vec3_sub(episode_foe_m(episode, beat, 0), start_m)};
    Rehearsal rehearsal = {
        .path_m = {start_m}, .height_m = INFINITY, .missile_m = INFINITY, .foe_m = INFINITY};

    int point_count = 1;
    for (int step = 0; step < remedy->leg_count * LEG_STEPS; step++) {
        const int leg = step / LEG_STEPS;
        if (step % LEG_STEPS == 0) {
            begin_leg(&run, remedy, leg, kit);
        } else if (step % LEG_STEPS == BEND_STEPS) {
            rehearsal.bends[leg] = bend_towards(run.leg_velocity_mps, run.self.flight.velocity_mps);
        }

        const Combatant before = run.self;
        fly(&run.self, &run.course, kit_pupils_pull(kit), &run.foe, kit);
        if (remedy->getaway == GETAWAY_NONE) {
            fly(&run.foe, &PURSUIT, 1, &before, kit);
        }

        const vec3s true_foe_m = episode_foe_m(episode, beat, (float)(step + 1) * STEP_S);
        note_dangers(&rehearsal, &run, motion_of(&before), true_foe_m, kit);
        if ((step + 1) % POINT_STEPS == 0) {
            rehearsal.path_m[point_count++] = run.self.flight.position_m;
        }

        rehearsal.arena_margin_m = arena_margin_m(&situation->arena, run.self.flight.position_m);
        rehearsal.outside_s += rehearsal.arena_margin_m < 0 ? STEP_S : 0;
    }

    for (int point = point_count; point < TURN_PATH_POINTS; point++) {
        rehearsal.path_m[point] = rehearsal.path_m[point_count - 1];
    }
    return rehearsal;
}
