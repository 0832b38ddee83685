/* Where a flashback is seen from: the attacker's seat, its missile, or beside the victim. */
#ifndef CLIENT_APP_KILL_CAMERA_H
#define CLIENT_APP_KILL_CAMERA_H

#include "client/app/mount.h"
#include "client/ui/post_mortem.h"

/* Starts zeroed. */
typedef struct KillCamera {
    Camera camera;
    Perch perch;
    Mount seat;
    float magnification;
    double time_s; /* of the scene that it last showed */
    bool is_rolling;
} KillCamera;

/* After each update of the flashback, playing or not. */
void kill_camera_update(KillCamera *kill_camera, const Flashback *flashback);

#endif
