/* What is drawn over the kill camera: why the pilot died, and marks on those who took part. */
#ifndef CLIENT_UI_POST_MORTEM_H
#define CLIENT_UI_POST_MORTEM_H

#include "client/render/canvas.h"
#include "client/scene/camera.h"
#include "client/scene/flashback.h"
#include "client/ui/phrase.h"
#include "client/ui/prompts.h"

/* Where the kill camera is. */
typedef enum Perch {
    PERCH_VICTIM,
    PERCH_SEAT,
    PERCH_MISSILE,
} Perch;

Phrase post_mortem_cause(const Autopsy *autopsy, Units units);
Phrase post_mortem_advice(const Autopsy *autopsy, Prompts prompts);

/* For a flashback that has an autopsy. Unless that is playing, the card gives way to all else. */
void post_mortem_draw_card(Canvas *canvas, const Flashback *flashback, Perch perch,
                           Prompts prompts);

/* For one that is playing. */
void post_mortem_draw_marks(Canvas *canvas, const Flashback *flashback, const Camera *camera);

#endif
