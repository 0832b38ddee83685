#include "server/school/partner.h"

#include "common/pilot/reflex.h"
#include "server/sim/missiles.h"

#define CLEARANCE_M 300.0F
#define LEVELLING_REACH_M 1500.0F
#define THROTTLE_BAND_MPS 10.0F
#define WRECK_STAYS_S 2.0F

/* With or without a lock, which a cool engine would deny it: the drill is about the missile. */
#define LAUNCH_AFTER_S 2.0F

static const Name NAMES[PARTNER_KIND_COUNT] = {
    [PARTNER_DRONE] = {"Drone"},
    [PARTNER_GUNNER] = {"Bandit"},
    [PARTNER_LAUNCHER] = {"Bandit"},
    [PARTNER_BOT] = {"Rival"},
};

bool partner_lies_in_wait(const Partner *partner)
{
    const PartnerPlan *plan = &partner->plan;
    return plan->kind == PARTNER_GUNNER || plan->kind == PARTNER_LAUNCHER || plan->after_s > 0;
}

static FlightState entrance(const PartnerPlan *plan, const FlightState *pupil, const World *world)
{
    const float heading_rad = atan2f(pupil->velocity_mps.y, pupil->velocity_mps.x);
    const vec3s ahead = vec3_of(cosf(heading_rad), sinf(heading_rad), 0);
    const vec3s right = vec3_of(ahead.y, -ahead.x, 0);

    vec3s place_m = vec3_along(pupil->position_m, ahead, plan->ahead_m);
    place_m = vec3_along(place_m, right, plan->right_m);
    place_m.z = greater(place_m.z + plan->up_m,
                        terrain_height_m(&world->terrain, place_m.x, place_m.y) + CLEARANCE_M);
    return flight_level(place_m, heading_rad - plan->heading_deg * RADIANS_PER_DEGREE,
                        plan->speed_mps);
}

static void start_bot(const PartnerPlan *plan, Bot *bot, Match *match)
{
    Skill skill = match->academy.skills[plan->skill];
    skill.reaction_s += plan->flaws.reaction_s;
    skill.aim_error_mrad += 1000 * plan->flaws.aim_error_rad;
    skill.pull *= plan->pull;
    bot_start(bot, &skill, rng_next(&match->rng));
}

void partner_appear(Partner *partner, Match *match, const FlightState *pupil,
                    const Catalog *catalog)
{
    const PartnerPlan *plan = &partner->plan;
    const FlightState flight = entrance(plan, pupil, &match->world);
    *partner = (Partner){
        .plan = *plan,
        .seat = partner->seat,
        .has_appeared = true,
        .height_m = flight.position_m.z,
        .chaser = chaser_create(plan->flaws, rng_next(&match->rng)),
    };

    match->seats[partner->seat].standing = (Standing){
        .occupant = OCCUPANT_BOT,
        .level = (Level)plan->skill,
        .name = NAMES[plan->kind],
        .team = TEAM_RED,
        .aircraft = plan->aircraft,
    };
    start_bot(plan, &match->seats[partner->seat].bot, match);

    world_remove(&match->world, partner->seat);
    world_spawn(&match->world, partner->seat, (Spawn){plan->aircraft, TEAM_RED, flight}, catalog);
    OwnJet *jet = &match->world.jets[partner->seat].own;
    jet->shield_s = 0;
    jet->health = plan->health;
}

static Controls fly_pattern(const Partner *partner, const View *view)
{
    const PartnerPlan *plan = &partner->plan;
    const FlightState *jet = &view->self.flight;
    const FlightReadings now = flight_read(jet, view_airframe(view));

    /* The first turn is half as long, so that a weave keeps its heading. */
    const bool is_reversed =
        plan->reverse_s > 0 && (int)(partner->age_s / plan->reverse_s + 0.5F) % 2 == 1;
    const float left_radps = (is_reversed ? 1.0F : -1.0F) * plan->turn_degps * RADIANS_PER_DEGREE;

    vec3s aim = vec3_unit(vec3_of(now.axes.forward.x, now.axes.forward.y, 0));
    aim.z = (partner->height_m - jet->position_m.z) / LEVELLING_REACH_M;
    const Steering steering = {
        .aim = vec3_unit(aim),
        .swing_radps = vec3_of(0, 0, left_radps),
        .throttle = ramp(now.speed_mps - plan->speed_mps, THROTTLE_BAND_MPS, -THROTTLE_BAND_MPS),
    };
    return autopilot_follow(reflex_avoid_ground(reflex_stay_inside(steering, view), view), jet,
                            view_airframe(view));
}

static Controls chase(Partner *partner, const View *view)
{
    Controls controls = chaser_fly(&partner->chaser, view);
    controls.pitch = (int8_t)lesser(controls.pitch, partner->plan.pull * STICK_MAX);
    controls.fire = controls.fire && partner->plan.kind == PARTNER_GUNNER;
    controls.launch = false;
    controls.flare = false;
    return controls;
}

Controls partner_fly(Partner *partner, Match *match, const Catalog *catalog)
{
    View view;
    match_view(match, partner->seat, catalog, &view);
    if (view.self.status != JET_FLYING) {
        return (Controls){0};
    }

    /* Whoever is still reading the briefing must find the foe where it says. */
    if (!view.weapons_hot) {
        return fly_pattern(partner, &view);
    }
    if (partner->plan.kind == PARTNER_BOT) {
        /* With no experience, so that a medal is as hard to earn whatever the bots learn. */
        return bot_fly(&match->seats[partner->seat].bot, &view,
                       (Wisdom){.doctrine = &match->academy.doctrine});
    }

    const bool attacks = partner->age_s < partner->plan.attack_s && !partner->has_launched;
    return attacks ? chase(partner, &view) : fly_pattern(partner, &view);
}

bool partner_is_astray(const Partner *partner, const World *world)
{
    return world->jets[partner->seat].own.status != JET_FLYING && !partner->is_beaten &&
           !partner->has_launched && partner->age_s > WRECK_STAYS_S;
}

/* One that has lost its target can still hit it by chance, until it has gone by. */
static bool is_spent(const MissileContact *missile, const FlightState *target)
{
    const vec3s offset_m = glms_vec3_sub(target->position_m, missile->motion.position_m);
    const vec3s drift_mps = glms_vec3_sub(missile->motion.velocity_mps, target->velocity_mps);
    return missile->target == NO_SEAT &&
           (missile->has_ended || glms_vec3_dot(offset_m, drift_mps) < 0);
}

static void follow_missile(Partner *partner, World *world, SeatId pupil)
{
    if (partner->has_launched) {
        partner->is_beaten |=
            is_spent(&world->rails[partner->seat][0].missile, &world->jets[pupil].own.flight);
    } else if (partner->age_s >= LAUNCH_AFTER_S &&
               world->jets[partner->seat].own.status == JET_FLYING) {
        missiles_launch(world, partner->seat, pupil);
        world->jets[partner->seat].own.missiles.count = 0;
        partner->has_launched = true;
    }
}

void partner_follow(Partner *partner, World *world, SeatId pupil)
{
    const bool is_launcher = partner->plan.kind == PARTNER_LAUNCHER;
    partner->age_s += TICK_S;
    if (is_launcher) {
        follow_missile(partner, world, pupil);
    }

    for (int i = 0; i < world->kill_count; i++) {
        if (world->kills[i].victim == partner->seat) {
            partner->age_s = 0;
            partner->is_beaten |= !is_launcher && world->kills[i].killer == pupil;
        }
    }
}
