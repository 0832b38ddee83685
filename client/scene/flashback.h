/* The kill camera's scene: a pilot's last seconds, played again while the wreck waits for a jet.
 * It is made only of views that the pilot was shown, so it can tell nothing new. */
#ifndef CLIENT_SCENE_FLASHBACK_H
#define CLIENT_SCENE_FLASHBACK_H

#include "client/scene/autopsy.h"
#include "client/scene/stage.h"

typedef enum FlashbackState {
    FLASHBACK_FLYING,
    FLASHBACK_DUE, /* the pilot is down, and first sees that happen */
    FLASHBACK_PLAYING,
    FLASHBACK_OVER, /* until the next flight */
} FlashbackState;

/* Starts zeroed. Too large for the stack. */
typedef struct Flashback {
    FlashbackState state;
    double death_s; /* all times are the live scene's */
    double from_s;  /* the stretch of the footage that is played */
    double to_s;
    double began_s;   /* to play */
    float lead_s;     /* of the pilot's own jet in a view, over what the attacker aimed at */
    float news_lag_s; /* of the others in a view, behind the news of the pilot's own jet */

    bool has_autopsy; /* while it plays and a little longer, unless it is skipped */
    Autopsy autopsy;
    Name killer;

    Stage stage;
    Footage footage;
} Flashback;

/* Forgets the footage and whatever is playing. */
void flashback_reset(Flashback *flashback);

/* With every scene that the pilot is shown, or would be but for the flashback. */
void flashback_update(Flashback *flashback, const Scene *live);

/* Returns whether one was playing. */
bool flashback_skip(Flashback *flashback);

/* NULL unless one is playing. It is a spectator's, with the victim among its contacts. */
const Scene *flashback_scene(const Flashback *flashback);

/* How far it has played, from 0 to 1. */
float flashback_progress(const Flashback *flashback);

/* Where the victim's jet is shown at this time of the flashback's scene. */
vec3s flashback_victim_m(const Flashback *flashback, double time_s);

#endif
