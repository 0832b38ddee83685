/* The ways in which a camera can follow one jet. */
#ifndef CLIENT_APP_MOUNT_H
#define CLIENT_APP_MOUNT_H

#include "client/scene/camera.h"
#include "common/world/view.h"

typedef enum Vantage {
    VANTAGE_CHASE,
    VANTAGE_COCKPIT,
    VANTAGE_ORBIT, /* circles the jet; this and the next are no use for flying it */
    VANTAGE_FLYBY, /* waits beside its path */
    VANTAGE_COUNT,
} Vantage;

/* What the player asks of the camera in this frame. All zero is the plain view along the nose. */
typedef struct Gaze {
    const vec3s *aim;       /* NULL to look along the nose */
    const Contact *look_at; /* or NULL; it outranks the two angles */
    float look_right_rad;   /* of a free look */
    float look_up_rad;
    float field_of_view_deg; /* from top to bottom; 0 for the usual */
    float setback_m;         /* further from the jet than usual */
    bool less_shake;
    bool zooms;
    bool banks;       /* with the jet; otherwise the horizon stays level */
    bool stands_back; /* from a watched jet, to show the paths that it weighs */
} Gaze;

typedef struct Mount {
    Vantage vantage;
    Camera camera;
    float magnification;
    Camera head;  /* in the cockpit, where the pilot looks; in the jet's own frame */
    vec3s post_m; /* of a fly-by */
    float orbit_rad;
    float aim_rested_s;
} Mount;

Mount mount_cut(Vantage vantage, const Contact *jet, Gaze gaze, const Terrain *terrain);
void mount_follow(Mount *mount, const Contact *jet, Gaze gaze, const Terrain *terrain,
                  float elapsed_s);

/* Backs away from where the jet was last seen, and turns to its `killer`, which may be NULL. */
void mount_linger(Mount *mount, const Contact *killer, float elapsed_s);

#endif
