#include "server/lab/creature.h"

#include <stdlib.h>

#include "common/pilot/engagement.h"
#include "common/world/rng.h"
#include "server/bot/scrutiny.h"

#define ALARM_RANGE_M 1200.0F
#define ALARM_OFF_NOSE_RAD 0.3F
#define QUICKEST_S 0.2F
#define SLOWEST_S 0.5F
#define BREAK_S 2.5F
#define PAUSE_S 1.0F
#define NOTICED_COSINE 0.8F

const char *const QUIRK_NAMES[QUIRK_COUNT] = {"left", "right", "up", "down", "no-flares", "flares"};

typedef struct Creature {
    Quirk quirk;
    Rng rng;
    float breaks_in_s; /* then negative, through the break and a pause */
    vec3s way;
} Creature;

static void *begin(const LabPilot *pilot, uint64_t seed, Error *error)
{
    Creature *creature = malloc(sizeof *creature);
    if (creature == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    *creature = (Creature){*(const Quirk *)pilot->traits, {seed}, .breaks_in_s = -INFINITY};
    return creature;
}

static Response choose_break(Creature *creature)
{
    const int turn = quirk_is_about_flares(creature->quirk)
                         ? (int)rng_below(&creature->rng, QUIRK_NO_FLARES)
                         : (int)creature->quirk;
    return (Response)(RESPONSE_LEFT + turn);
}

static Steering steer(Creature *creature, const Engagement *engagement, const View *view)
{
    creature->breaks_in_s -= TICK_S;
    if (creature->breaks_in_s < -BREAK_S - PAUSE_S &&
        engagement_is_threat(engagement, ALARM_RANGE_M, ALARM_OFF_NOSE_RAD)) {
        creature->breaks_in_s = rng_between(&creature->rng, QUICKEST_S, SLOWEST_S);
        creature->way = response_way(choose_break(creature), engagement->now.path);
    }

    if (creature->breaks_in_s <= 0 && creature->breaks_in_s >= -BREAK_S) {
        return (Steering){.aim = creature->way, .throttle = 1};
    }
    if (engagement->foe == NULL) {
        return engagement_search(view);
    }

    /* Like most people, it does not look behind until it is shot at. */
    const vec3s path = engagement->now.path;
    const vec3s level = vec3_unit(vec3_of(path.x, path.y, 0));
    return (Steering){.aim =
                          engagement->ahead > NOTICED_COSINE ? engagement->lead.direction : level,
                      .throttle = THROTTLE_FULL_DRY};
}

static bool fly(void *mind, const View *view, Controls *controls, Error *error)
{
    (void)error;
    Creature *creature = mind;
    const Engagement engagement = engagement_with_nearest(view);
    *controls = engagement_fly(steer(creature, &engagement, view), view);
    *controls = engagement_shoot(*controls, &engagement, view);
    controls->launch = false; /* or the fight would be about the bot's own flares */
    controls->flare = controls->flare && creature->quirk != QUIRK_NO_FLARES;
    return true;
}

LabPilot creature_of(const Quirk *quirk)
{
    return (LabPilot){quirk, begin, fly, .end = free};
}
