#include "client/audio/tones.h"

#include "client/scene/hazards.h"

#define SEEKING_PITCH_MAX 1.6F
#define MISSILE_FAR_M 3000.0F
#define MISSILE_NEAR_PITCH 1.35F

static void cue_seeker(Cues *cues, const View *view)
{
    const Lock lock = view->self.lock;
    if (!view->weapons_hot || view->self.missiles.count == 0 || lock.progress <= 0) {
        return;
    }

    if (lock.progress >= 1) {
        cues_add(cues, cue_of(SOUND_LOCK, 0, 1));
    } else {
        Cue growl = cue_of(SOUND_SEEKING, 0, 1);
        growl.pitch = mix(1, SEEKING_PITCH_MAX, lock.progress);
        cues_add(cues, growl);
    }
}

static Cue missile_warning(const View *view, const MissileContact *missile)
{
    const float range_m =
        glms_vec3_distance(missile->motion.position_m, view->self.flight.position_m);
    Cue warning = cue_of(SOUND_MISSILE_WARNING, 0, 1);
    warning.pitch = mix(1, MISSILE_NEAR_PITCH, ramp(range_m, MISSILE_FAR_M, 0));
    return warning;
}

/* One at a time, or none could be made out: that of whatever kills soonest. */
static void cue_warning(Cues *cues, const View *view)
{
    const MissileContact *missile = view_incoming(view);
    if (hazards_obstacle(view) != OBSTACLE_NONE) {
        cues_add(cues, cue_of(SOUND_PULL_UP, 0, 1));
    } else if (missile != NULL) {
        cues_add(cues, missile_warning(view, missile));
    } else if (hazards_is_stalling(view)) {
        cues_add(cues, cue_of(SOUND_STALL, 0, 1));
    } else if (view->self.outside_s > 0) {
        cues_add(cues, cue_of(SOUND_BOUNDARY, 0, 1));
    } else if (view->self.lock_warning >= 1) {
        cues_add(cues, cue_of(SOUND_LOCKED_ON, 0, 1));
    } else if (view->self.lock_warning > SEEKING_TOLD_FROM) {
        cues_add(cues, cue_of(SOUND_SOUGHT, 0, 1));
    }
}

void tones_cue(Cues *cues, const View *view)
{
    cue_seeker(cues, view);
    cue_warning(cues, view);
}
