#include "server/bot/tactics.h"

#include "common/pilot/aim_error.h"
#include "common/pilot/trigger.h"

/* Beyond this range there is nothing to weigh: the bot just closes in. */
#define THINKING_RANGE_M 2600.0F

#define EXPECTATION_SMOOTHING_S 0.05F
#define FIXATION_SHARE 0.7F
#define CORRECTED_RAD 0.05F
#define CORRECTION_S 0.08F
#define CORRECTION_MEMORY_S 0.5F
#define PURSUIT_MEMORY_S 1.5F
#define PURSUIT_BELIEVED 0.2F

/* A foe with its nose this near us needs no turn to be pursuing. */
#define POINTING_COSINE 0.94F

/* Once the sights have been on the foe, the pilot stays ready for this long. */
#define READY_S 3.0F

/* A foe that is closing fast is worth a shot from a little further than the lead marker offers. */
#define LONG_SHOT_SHARE 1.3F
#define LONG_SHOT_S 1.2F
#define FORESEEN_SHOT_S 1.7F /* at one whose next move is known */

Tactics tactics_create(uint64_t seed)
{
    return (Tactics){.rng = {seed}, .foe = NO_SEAT};
}

void tactics_dictate(Tactics *tactics, Course course, float seconds)
{
    tactics->dictated = course;
    tactics->dictated_s = seconds;
}

void tactics_rest(Tactics *tactics)
{
    tactics->foe = NO_SEAT;
    tactics->has_decided = false;
}

void tactics_try(Tactics *tactics, Manoeuvre manoeuvre, float seconds)
{
    if (tactics->has_decided) {
        tactics->manoeuvre = manoeuvre;
        tactics->course = tactics->decided.options[manoeuvre].course;
        tactics->is_searching = false;
        tactics->next_search_s = seconds;
    }
}

static void engage(Tactics *tactics, const Contact *foe, const FlightReadings *now, vec3s sight)
{
    tactics->foe = foe->seat;
    tactics->manoeuvre = MANOEUVRE_LEAD_PURSUIT;
    tactics->course = manoeuvre_course(tactics->manoeuvre, now, sight);
    tactics->is_searching = false;
    tactics->has_decided = false;
    tactics->scrutiny = (Scrutiny){0};
    tactics->exchange = (Exchange){0};
    tactics->foe_pursuit = 1;
    tactics->noticed_acceleration_mps2 = foe->acceleration_mps2;
    tactics->expected_acceleration_mps2 = foe->acceleration_mps2;
    tactics->shot_open_s = 0;
    tactics->ready_s = 0;

    /* So that bots which meet in one tick do not all think in the same ticks. */
    tactics->next_search_s = rng_between(&tactics->rng, 0, 0.1F);
}

static void watch_foe(Tactics *tactics, const Contact *foe, vec3s sight, const Skill *skill)
{
    tactics->noticed_acceleration_mps2 =
        glms_vec3_lerp(tactics->noticed_acceleration_mps2, foe->acceleration_mps2,
                       TICK_S / (TICK_S + skill->reaction_s));

    const vec3s path = vec3_unit(foe->velocity_mps);
    const float pointing = -glms_vec3_dot(sight, path);
    const vec3s towards_us = vec3_unit(vec3_along(glms_vec3_negate(sight), path, -pointing));
    const float turning = glms_vec3_dot(vec3_unit(foe->acceleration_mps2), towards_us);
    tactics->foe_pursuit = mix(tactics->foe_pursuit, pointing > POINTING_COSINE ? 1 : turning,
                               TICK_S / PURSUIT_MEMORY_S);
}

/* A new hunch is worth a new thought. */
static void watch_habits(Tactics *tactics, const View *view, const Contact *foe, Wisdom wisdom)
{
    const bool had_hunch = tactics->hunch.is_held;
    tactics->hunch.is_held = false;

    Habits *habits = wisdom_habits_of(wisdom, foe);
    if (habits == NULL || view_contact(view, foe->seat) == NULL) {
        tactics->scrutiny.is_watching = false;
        return;
    }
    scrutiny_watch(&tactics->scrutiny, view, foe, habits);
    if (!foe->is_novice) {
        tactics->hunch = scrutiny_hunch(&tactics->scrutiny, foe, habits);
    }
    if (tactics->hunch.is_held && !had_hunch) {
        tactics->next_search_s = 0;
    }
}

/* A pilot is slow or thoughtless only over a turn that he did not see coming. */
static Skill unsurprised(Skill skill)
{
    skill.reaction_s = 0;
    skill.blunder_chance = 0;
    return skill;
}

/* A gunsight takes the foe to hold his turn. But one who is coming round at us will roll out, and
 * the look-ahead knows when. */
static vec3s expect_pull(Tactics *tactics, const Contact *foe, vec3s sight, Wisdom wisdom)
{
    vec3s pull_mps2 = tactics->noticed_acceleration_mps2;
    if (tactics->has_decided && tactics->foe_pursuit > PURSUIT_BELIEVED) {
        const float pointing = -glms_vec3_dot(sight, vec3_unit(foe->velocity_mps));
        const float trust = wisdom.doctrine->anticipation * ramp(pointing, 0, POINTING_COSINE);
        pull_mps2 = glms_vec3_lerp(
            pull_mps2, tactics->decided.options[tactics->manoeuvre].foe_pull_mps2, trust);
    }
    tactics->expected_acceleration_mps2 = glms_vec3_lerp(
        tactics->expected_acceleration_mps2, pull_mps2, TICK_S / EXPECTATION_SMOOTHING_S);
    return tactics->expected_acceleration_mps2;
}

/* Most blunders are target fixation. The rest are any manoeuvre at all. */
static Manoeuvre blunder(Rng *rng)
{
    const bool is_fixated = rng_between(rng, 0, 1) < FIXATION_SHARE;
    return is_fixated ? MANOEUVRE_LEAD_PURSUIT : (Manoeuvre)rng_below(rng, MANOEUVRE_COUNT);
}

static void decide(Tactics *tactics, const Skill *skill)
{
    const bool blunders = rng_between(&tactics->rng, 0, 1) < skill->blunder_chance;
    tactics->manoeuvre = blunders ? blunder(&tactics->rng) : search_best(&tactics->search);
    tactics->course = tactics->search.options[tactics->manoeuvre].course;
    tactics->decided = tactics->search;
    tactics->has_decided = true;
    tactics->is_searching = false;
}

static void think(Tactics *tactics, const View *view, const Contact *noticed, const Skill *skill,
                  Wisdom wisdom)
{
    tactics->next_search_s -= TICK_S;
    if (!tactics->is_searching && tactics->next_search_s <= 0) {
        Situation situation = situation_of(view, noticed);
        situation.flinch = tactics->exchange.flinch_s > 0 ? 1 : 0;
        situation.is_outgunned = exchange_is_lost(&tactics->exchange);
        search_begin(&tactics->search, &situation, tactics->foe_pursuit > PURSUIT_BELIEVED,
                     (int)skill->search_depth, view->catalog);
        if (tactics->hunch.is_held) {
            search_expect(&tactics->search, &tactics->hunch);
        }
        search_favour(&tactics->search, tactics->manoeuvre, tactics->course);
        tactics->is_searching = true;
        tactics->next_search_s = (wisdom.is_sparing ? 2.0F : 1.0F) / skill->decisions_per_s;
    }

    if (tactics->is_searching && search_continue(&tactics->search, wisdom, view->catalog)) {
        decide(tactics, skill);
    }
}

/* The nose trails a lead that moves unevenly. A pilot sees that, and aims further by as much. */
static vec3s corrected_lead(Tactics *tactics, vec3s lead, vec3s nose, const Skill *skill)
{
    const vec3s lag_rad = glms_vec3_sub(lead, nose);
    const float response_s = CORRECTION_S + skill->reaction_s;
    if (glms_vec3_norm(lag_rad) < CORRECTED_RAD) {
        tactics->correction_rad = vec3_along(tactics->correction_rad, lag_rad, TICK_S / response_s);
    }
    tactics->correction_rad =
        glms_vec3_scale(tactics->correction_rad, 1 - TICK_S / CORRECTION_MEMORY_S);
    return vec3_unit(glms_vec3_add(lead, tactics->correction_rad));
}

static bool has_true_shot(const View *view, const Contact *foe)
{
    GunSolution truth = view_lead(view, foe);
    truth.in_range = truth.flight_s < view->catalog->cannon.round_life_s;
    return trigger_has_gun_shot(view, truth.direction, truth);
}

static bool pull_trigger(Tactics *tactics, const View *view, const Contact *foe, GunSolution lead,
                         const Skill *skill)
{
    /* The reaction runs from a true shot, or a wild aim would sometimes beat it by luck. */
    const bool can_hit = lead.in_range && !foe->shielded && view_contact(view, foe->seat) != NULL;
    const bool is_on = can_hit && has_true_shot(view, foe);
    tactics->ready_s = is_on ? READY_S : tactics->ready_s - TICK_S;
    tactics->shot_open_s = tactics->ready_s > 0 ? tactics->shot_open_s + TICK_S : 0;

    return can_hit && tactics->shot_open_s > skill->reaction_s &&
           trigger_has_gun_shot(view, lead.direction, lead) &&
           !trigger_endangers_a_friend(view, lead.range_m);
}

Intent tactics_fight(Tactics *tactics, const View *view, const Contact *foe, const Skill *own_skill,
                     Wisdom wisdom)
{
    const FlightState *jet = &view->self.flight;
    const FlightReadings now = flight_read(jet, view_airframe(view));
    const vec3s sight = vec3_unit(glms_vec3_sub(foe->position_m, jet->position_m));
    if (foe->seat != tactics->foe) {
        engage(tactics, foe, &now, sight);
    }

    watch_habits(tactics, view, foe, wisdom);
    const Skill readied = tactics->hunch.is_held ? unsurprised(*own_skill) : *own_skill;
    const Skill *skill = &readied;
    watch_foe(tactics, foe, sight, skill);
    Contact noticed = *foe;
    noticed.acceleration_mps2 = tactics->noticed_acceleration_mps2;
    Contact expected = *foe;
    expected.acceleration_mps2 = expect_pull(tactics, foe, sight, wisdom);
    GunSolution lead = view_lead(view, &expected);
    lead.in_range = lead.in_range ||
                    (lead.range_m < LONG_SHOT_SHARE * view->catalog->cannon.effective_range_m &&
                     lead.flight_s < (tactics->hunch.is_held ? FORESEEN_SHOT_S : LONG_SHOT_S));
    const vec3s lead_swing_radps = aim_tracker_follow(&tactics->tracker, lead.direction, TICK_S);

    aim_error_wander(&tactics->aim_error_rad, skill->aim_error_mrad / 1000, &tactics->rng);
    lead.direction = vec3_unit(glms_vec3_add(lead.direction, tactics->aim_error_rad));

    exchange_follow(&tactics->exchange, view, foe, lead, wisdom.doctrine);
    const bool obeys = tactics->dictated_s > 0;
    tactics->dictated_s = greater(tactics->dictated_s - TICK_S, 0);
    if (lead.range_m < THINKING_RANGE_M && !obeys) {
        think(tactics, view, &noticed, skill, wisdom);
    } else {
        tactics->manoeuvre = MANOEUVRE_LEAD_PURSUIT;
        tactics->course = manoeuvre_course(tactics->manoeuvre, &now, sight);
        tactics->is_searching = false;
        tactics->has_decided = false;
    }

    const Course *course = obeys ? &tactics->dictated : &tactics->course;
    const Bearings bearings = {corrected_lead(tactics, lead.direction, now.axes.forward, skill),
                               sight, vec3_unit(foe->velocity_mps), now.path, now.lift_axis};
    return (Intent){
        .steering.aim = course_aim(course, &bearings),
        .steering.swing_radps = glms_vec3_scale(lead_swing_radps, course->lead + course->sight),
        .steering.throttle = course->throttle,
        .pull = lesser(course->pull, skill->pull),
        .fire = pull_trigger(tactics, view, foe, lead, own_skill),
    };
}

bool tactics_explain(const Tactics *tactics, Wisdom wisdom, const Catalog *catalog,
                     Weighing *weighing)
{
    if (tactics->has_decided) {
        search_explain(&tactics->decided, tactics->manoeuvre, wisdom, catalog, weighing);
    }
    return tactics->has_decided;
}
