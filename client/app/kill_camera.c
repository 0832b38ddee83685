#include "client/app/kill_camera.h"

#include <float.h>

/* The attacker looks between its sight and the victim, with the longest lens that keeps both in
 * this share of the picture's height, and until the victim looks this near. */
#define PICTURE_SHARE 0.3F
#define GLANCE_MAX_RAD 0.165F /* from the victim */
#define APPARENT_RANGE_M 130.0F
#define MAGNIFICATION_MAX 2.5F
#define LENS_RESPONSE_S 0.3F

/* The attacker's seat shows the launch, until the missile has gone this far. */
#define LAUNCH_SHOWN_M 150.0F
#define BEHIND_MISSILE_M 14.0F
#define MISSILE_LEFT_AT_M 70.0F /* from the victim: the camera then holds off, to show the hit */

#define BESIDE_VICTIM_M 55.0F
#define BESIDE_VICTIM_RAD 0.6F

static const vec3s SKYWARD = {{0, 0, 1}};

/* Those of the flashback's present view. Each but the victim may be NULL. */
typedef struct Parties {
    const Contact *victim;
    const Contact *attacker;
    const MissileContact *missile;
} Parties;

static Parties parties_in(const View *view, const Autopsy *autopsy)
{
    const Kill kill = autopsy->kill;
    const bool was_shot = kill.cause == DEATH_GUNS || kill.cause == DEATH_MISSILE;
    const Contact *attacker = was_shot ? view_contact(view, kill.killer) : NULL;
    return (Parties){
        .victim = view_contact(view, kill.victim),
        .attacker = attacker != NULL && attacker->status == JET_FLYING ? attacker : NULL,
        .missile = autopsy->has_missile ? view_same_missile(view, &autopsy->missile) : NULL,
    };
}

static Perch perch_for(Parties parties, Perch before)
{
    if (before == PERCH_MISSILE) {
        return PERCH_MISSILE;
    }
    if (parties.missile != NULL &&
        (parties.attacker == NULL ||
         glms_vec3_distance(parties.missile->motion.position_m, parties.attacker->position_m) >
             LAUNCH_SHOWN_M)) {
        return PERCH_MISSILE;
    }
    return parties.attacker != NULL ? PERCH_SEAT : PERCH_VICTIM;
}

static void sit(KillCamera *kill_camera, Parties parties, const Terrain *terrain, bool is_cut,
                float elapsed_s)
{
    const vec3s offset_m = glms_vec3_sub(parties.victim->position_m, parties.attacker->position_m);
    const vec3s nose = attitude_axes(parties.attacker->attitude).forward;
    const vec3s way = vec3_unit(offset_m);
    const float apart = glms_vec3_distance(way, nose);
    const float glance_rad = lesser(apart / 2, GLANCE_MAX_RAD);
    const vec3s sightwards = vec3_unit(glms_vec3_sub(nose, way));
    const float range_m = glms_vec3_norm(offset_m);

    const Contact between = {
        .position_m = vec3_along(parties.victim->position_m, sightwards, glance_rad * range_m)};
    const Gaze gaze = {.look_at = &between};
    const float fitting = PICTURE_SHARE * CAMERA_HALF_HEIGHT / greater(glance_rad, FLT_EPSILON);
    const float magnification =
        clamp(lesser(range_m / APPARENT_RANGE_M, fitting), 1, MAGNIFICATION_MAX);
    if (is_cut) {
        kill_camera->seat = mount_cut(VANTAGE_COCKPIT, parties.attacker, gaze, terrain);
        kill_camera->magnification = magnification;
    }

    mount_follow(&kill_camera->seat, parties.attacker, gaze, terrain, elapsed_s);
    kill_camera->magnification = mix(kill_camera->magnification, magnification,
                                     camera_eased_share(elapsed_s, LENS_RESPONSE_S));
    kill_camera->camera = kill_camera->seat.camera;
    kill_camera->camera.half_height = CAMERA_HALF_HEIGHT / kill_camera->magnification;
}

static Shot missile_shot(const KillCamera *kill_camera, Parties parties, bool is_cut)
{
    const vec3s victim_m = parties.victim->position_m;
    Shot shot = {.forward = kill_camera->camera.asked.forward, .up = SKYWARD};
    float range_m = 0;
    if (parties.missile != NULL && !parties.missile->has_ended) {
        range_m = glms_vec3_distance(victim_m, parties.missile->motion.position_m);
    }
    if (parties.missile != NULL && (is_cut || range_m > MISSILE_LEFT_AT_M)) {
        shot.forward = vec3_unit(glms_vec3_sub(victim_m, parties.missile->motion.position_m));
    }
    shot.subject_m = vec3_along(victim_m, shot.forward, -greater(range_m, MISSILE_LEFT_AT_M));
    shot.distance_m = BEHIND_MISSILE_M;
    return shot;
}

/* Level and from one side, so that a dive shows as one. A wreck leaves the camera as it is. */
static Shot victim_shot(const KillCamera *kill_camera, const Contact *victim, bool is_cut)
{
    const vec3s way = vec3_of(victim->velocity_mps.x, victim->velocity_mps.y, 0);
    const float heading_rad = atan2f(way.y, way.x) + BESIDE_VICTIM_RAD;
    const vec3s forward = is_cut || victim->status == JET_FLYING
                              ? vec3_of(cosf(heading_rad), sinf(heading_rad), 0)
                              : kill_camera->camera.asked.forward;
    return (Shot){victim->position_m, forward, SKYWARD, BESIDE_VICTIM_M};
}

void kill_camera_update(KillCamera *kill_camera, const Flashback *flashback)
{
    const Scene *scene = flashback_scene(flashback);
    if (scene == NULL) {
        *kill_camera = (KillCamera){0};
        return;
    }

    const Parties parties = parties_in(&scene->view, &flashback->autopsy);
    const Perch perch = perch_for(parties, kill_camera->perch);
    const bool is_cut = !kill_camera->is_rolling || perch != kill_camera->perch;
    const float elapsed_s = is_cut ? 0 : (float)(scene->time_s - kill_camera->time_s);
    kill_camera->is_rolling = true;
    kill_camera->perch = perch;
    kill_camera->time_s = scene->time_s;

    if (perch == PERCH_SEAT) {
        sit(kill_camera, parties, scene->view.terrain, is_cut, elapsed_s);
    } else {
        const Shot shot = perch == PERCH_MISSILE ? missile_shot(kill_camera, parties, is_cut)
                                                 : victim_shot(kill_camera, parties.victim, is_cut);
        if (is_cut) {
            kill_camera->camera = camera_cut(shot);
        }
        camera_follow(&kill_camera->camera, shot, elapsed_s);
    }
    camera_clear_ground(&kill_camera->camera, scene->view.terrain);
}
