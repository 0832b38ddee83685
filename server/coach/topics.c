#include "server/coach/topics.h"

#include "common/pilot/evasion.h"
#include "server/bot/search.h"
#include "server/bot/threats.h"
#include "server/coach/bend.h"

/* A person needs about this long to read a hint and act on it. */
#define READING_S 1.0F

#define GROUND_SPARE_S 1.2F
#define HALF_ROLL_S 1.0F
#define PULL_OUT_G 5.0F
#define GROUND_LOOK_S 0.25F
#define PULLING_UP_MPS2 15.0F
#define BOUNDARY_FORESIGHT_S 2.0F

#define ALARMING_GUNS 0.6F
#define HARD_TURN_G 4.0F
#define GENTLE_TURN_G 2.5F
#define FIGHT_RANGE_M 1500.0F
#define OVERTAKING_MPS 80.0F
#define AHEAD_COSINE 0.87F
#define THROTTLED_BACK 0.5F
#define HOT_CANNON 0.85F
#define WASTED_RANGES 1.5F
#define LEAD_WORTH_A_WORD_RAD 0.04F

/* Of the speed at which the bots like to turn. */
#define FAST_SHARE 1.15F
#define SLOW_SHARE 0.55F

/* By how much the ace must prefer a manoeuvre to the pilot's, for a hint to be worth it. */
#define CLEAR_LEAD 0.15F

/* With its canopy further down than this, a jet's own left is no longer the map's. */
#define INVERTED_SINE (-0.5F)

const char *const TOPIC_KEYS[TOPIC_COUNT] = {
    [TOPIC_NONE] = "none",         [TOPIC_GROUND] = "ground",     [TOPIC_MISSILE] = "missile",
    [TOPIC_GUNS] = "guns",         [TOPIC_BOUNDARY] = "boundary", [TOPIC_TOO_FAST] = "too_fast",
    [TOPIC_TOO_SLOW] = "too_slow", [TOPIC_PULL] = "pull",         [TOPIC_RANGE] = "range",
    [TOPIC_LEAD] = "lead",         [TOPIC_HEAT] = "heat",
};

Glance topics_glance(const View *view, const Doctrine *doctrine)
{
    const Engagement nearest = engagement_with_nearest(view);
    return (Glance){view, doctrine, nearest, flight_load_g(&nearest.now, view_airframe(view))};
}

/* One camera banks with the jet and the other does not, so a side is named only where both agree.
 */
static const char *by_side(const Glance *glance, vec3s direction, const char *left,
                           const char *right, const char *neither)
{
    const FlightReadings *now = &glance->nearest.now;
    const Bend bend =
        now->axes.up.z < INVERTED_SINE ? BEND_NONE : bend_towards(now->path, direction);
    if (bend == BEND_LEFT || bend == BEND_RIGHT) {
        return bend == BEND_LEFT ? left : right;
    }
    return neither;
}

static vec3s offset_to_m(const Glance *glance, vec3s place_m)
{
    return glms_vec3_sub(place_m, glance->view->self.flight.position_m);
}

static Search aces_search(const Glance *glance, const Contact *foe)
{
    const View *view = glance->view;
    const Situation situation = situation_of(view, foe);
    Search search;
    search_begin(&search, &situation, true, 0, view->catalog);
    while (!search_continue(&search, (Wisdom){.doctrine = glance->doctrine}, view->catalog)) {
    }
    return search;
}

static float lead_of(const Search *search, Manoeuvre manoeuvre, Manoeuvre other)
{
    return search->options[manoeuvre].likely_score - search->options[other].likely_score;
}

/* How long before it would hit the ground a jet must be warned. A steep dive needs longer. */
static float pull_out_s(const FlightReadings *now)
{
    const float dive_rad = asinf(clamp(-now->path.z, 0, 1));
    const float arc_s = now->speed_mps / (PULL_OUT_G * GRAVITY_MPS2) * tanf(dive_rad / 2);
    return READING_S + GROUND_SPARE_S + HALF_ROLL_S * greater(-now->lift_axis.z, 0) + arc_s;
}

static const char *of_ground(const Glance *glance)
{
    const FlightState *jet = &glance->view->self.flight;
    const float rising_mps2 = (glance->load_g * glance->nearest.now.lift_axis.z - 1) * GRAVITY_MPS2;
    if (rising_mps2 > PULLING_UP_MPS2) {
        return NULL;
    }

    const float foresight_s = pull_out_s(&glance->nearest.now);
    for (int look = 1; (float)look * GROUND_LOOK_S <= foresight_s; look++) {
        const vec3s soon_m =
            vec3_along(jet->position_m, jet->velocity_mps, (float)look * GROUND_LOOK_S);
        if (terrain_contains(glance->view->terrain, soon_m)) {
            return glance->nearest.now.axes.up.z < 0 ? "Roll upright and pull up" : "Pull up";
        }
    }
    return NULL;
}

static const char *of_missile(const Glance *glance)
{
    const View *view = glance->view;
    const MissileContact *missile = view_incoming(view);
    if (evasion_time_to_impact_s(view, missile) > EVASION_BREAK_S + READING_S) {
        return NULL;
    }

    const vec3s way = evasion_break(view, missile).aim;
    if (view->self.flares.count == 0) {
        return by_side(glance, way, "Missile: break left, afterburner off",
                       "Missile: break right, afterburner off",
                       "Missile: pull hard, afterburner off");
    }
    return by_side(glance, way, "Missile: break left and drop flares",
                   "Missile: break right and drop flares", "Missile: pull hard and drop flares");
}

/* The foe behind whose guns are most to be feared, if they are. */
static const Contact *gunman(const View *view)
{
    const FlightState *jet = &view->self.flight;
    const Motion own = {.position_m = jet->position_m, .velocity_mps = jet->velocity_mps};
    const Contact *worst = NULL;
    float most = ALARMING_GUNS;
    for (const Contact *foe = view->contacts; foe < view->contacts + view->contact_count; foe++) {
        const vec3s offset_m = glms_vec3_sub(foe->position_m, jet->position_m);
        if (!foe->foe || foe->status != JET_FLYING ||
            glms_vec3_dot(offset_m, jet->velocity_mps) > 0) {
            continue;
        }
        const float level = threats_of_guns(contact_motion(foe), own, &view->catalog->cannon);
        if (level > most) {
            worst = foe;
            most = level;
        }
    }
    return worst;
}

static const char *of_guns(const Glance *glance)
{
    const View *view = glance->view;
    const Contact *foe = view->weapons_hot && view->self.shield_s <= 0 ? gunman(view) : NULL;
    if (foe == NULL) {
        return NULL;
    }
    if (glance->load_g < HARD_TURN_G) {
        return by_side(glance, offset_to_m(glance, foe->position_m), "Break left", "Break right",
                       "Foe behind: turn hard");
    }
    if (!foe->firing) {
        return NULL;
    }

    /* The pilot is turning hard already, and is being shot at all the same. */
    const Search search = aces_search(glance, foe);
    const bool left_is_better =
        lead_of(&search, MANOEUVRE_BARREL_ROLL_LEFT, MANOEUVRE_BARREL_ROLL_RIGHT) > 0;
    const Manoeuvre roll =
        left_is_better ? MANOEUVRE_BARREL_ROLL_LEFT : MANOEUVRE_BARREL_ROLL_RIGHT;
    if (lead_of(&search, roll, MANOEUVRE_HOLD_TURN) < CLEAR_LEAD) {
        return NULL;
    }
    return left_is_better ? "Under fire: roll left as you pull"
                          : "Under fire: roll right as you pull";
}

static const char *of_boundary(const Glance *glance)
{
    const View *view = glance->view;
    const FlightState *jet = &view->self.flight;
    const vec3s soon_m = vec3_along(jet->position_m, jet->velocity_mps, BOUNDARY_FORESIGHT_S);
    const float margin_m = arena_margin_m(&view->arena, jet->position_m);
    if (arena_margin_m(&view->arena, soon_m) >= lesser(margin_m, 0) ||
        glance->load_g > HARD_TURN_G) {
        return NULL;
    }
    if (soon_m.z > view->arena.ceiling_m) {
        return "Too high: dive";
    }
    return by_side(glance, vec3_of(-jet->position_m.x, -jet->position_m.y, 0),
                   "Edge of the arena: turn left", "Edge of the arena: turn right",
                   "Edge of the arena: turn back");
}

static bool is_in_a_fight(const Glance *glance)
{
    return glance->nearest.foe != NULL && glance->nearest.range_m < FIGHT_RANGE_M;
}

static float speed_share(const Glance *glance)
{
    return glance->nearest.now.speed_mps / glance->doctrine->best_speed_mps;
}

static const char *of_too_fast(const Glance *glance)
{
    const Engagement *nearest = &glance->nearest;
    const bool overtakes = nearest->ahead > AHEAD_COSINE && nearest->facing < 0 &&
                           nearest->closing_mps > OVERTAKING_MPS;
    const bool turns_fast = speed_share(glance) > FAST_SHARE && glance->load_g > GENTLE_TURN_G;
    if (!is_in_a_fight(glance) || glance->view->self.flight.power < THROTTLED_BACK ||
        !(overtakes || turns_fast)) {
        return NULL;
    }

    /* The same pursuit, at idle and at full throttle. */
    const Search search = aces_search(glance, nearest->foe);
    if (lead_of(&search, MANOEUVRE_SADDLE, MANOEUVRE_LEAD_PURSUIT) < CLEAR_LEAD ||
        lead_of(&search, search_best(&search), MANOEUVRE_SADDLE) > CLEAR_LEAD) {
        return NULL;
    }
    return overtakes ? "Closing too fast: throttle back" : "Too fast to turn: throttle back";
}

static const char *of_too_slow(const Glance *glance)
{
    if (speed_share(glance) > SLOW_SHARE) {
        return NULL;
    }
    if (glance->view->self.flight.power < THROTTLE_FULL_DRY) {
        return "Too slow: throttle up";
    }
    return glance->nearest.now.path.z > 0 ? "Too slow: lower your nose" : NULL;
}

static const char *of_pull(const Glance *glance)
{
    const Engagement *nearest = &glance->nearest;
    if (!is_in_a_fight(glance) || nearest->ahead > AHEAD_COSINE || nearest->ahead < 0 ||
        glance->load_g > GENTLE_TURN_G || speed_share(glance) < SLOW_SHARE) {
        return NULL;
    }

    const Search search = aces_search(glance, nearest->foe);
    if (lead_of(&search, MANOEUVRE_LEAD_PURSUIT, MANOEUVRE_SUSTAINED_TURN) < CLEAR_LEAD) {
        return NULL;
    }
    return by_side(glance, nearest->line, "Turn harder left, after your foe",
                   "Turn harder right, after your foe", "Turn harder after your foe");
}

static const char *of_range(const Glance *glance)
{
    const View *view = glance->view;
    const bool is_wasted =
        view->self.cannon.firing && glance->nearest.foe != NULL &&
        glance->nearest.range_m > WASTED_RANGES * view->catalog->cannon.effective_range_m;
    return is_wasted ? "Out of range: get closer before you fire" : NULL;
}

static const char *of_lead(const Glance *glance)
{
    const Engagement *nearest = &glance->nearest;
    if (!glance->view->self.cannon.firing || nearest->foe == NULL || !nearest->lead.in_range) {
        return NULL;
    }
    const float lead_rad = glms_vec3_distance(nearest->lead.direction, nearest->line);
    const float off_jet_rad = glms_vec3_distance(nearest->now.axes.forward, nearest->line);
    const bool aims_at_jet = lead_rad > LEAD_WORTH_A_WORD_RAD && off_jet_rad < lead_rad / 3;
    return aims_at_jet ? "Aim at the lead marker, ahead of the jet" : NULL;
}

static const char *of_heat(const Glance *glance)
{
    const CannonState *cannon = &glance->view->self.cannon;
    return cannon->firing && cannon->heat > HOT_CANNON ? "Cannon hot: fire short bursts" : NULL;
}

const char *topics_words(HintTopic topic, const Glance *glance)
{
    static const char *(*const WORDS_OF[TOPIC_COUNT])(const Glance *) = {
        [TOPIC_GROUND] = of_ground,     [TOPIC_MISSILE] = of_missile,
        [TOPIC_GUNS] = of_guns,         [TOPIC_BOUNDARY] = of_boundary,
        [TOPIC_TOO_FAST] = of_too_fast, [TOPIC_TOO_SLOW] = of_too_slow,
        [TOPIC_PULL] = of_pull,         [TOPIC_RANGE] = of_range,
        [TOPIC_LEAD] = of_lead,         [TOPIC_HEAT] = of_heat,
    };
    return topic == TOPIC_NONE ? NULL : WORDS_OF[topic](glance);
}
