/* What a lesson adds to the HUD. */
#ifndef CLIENT_UI_BLACKBOARD_H
#define CLIENT_UI_BLACKBOARD_H

#include "client/render/canvas.h"
#include "client/scene/camera.h"
#include "client/ui/notices.h"
#include "client/ui/prompts.h"

/* In the top left corner: the drill, its goal, the progress and the medal in reach. */
void blackboard_draw_card(Canvas *canvas, const LessonReport *report, Prompts prompts);

/* Under the notice and any alarm: the briefing, or the feedback. */
void blackboard_draw_words(Canvas *canvas, const LessonReport *report, Prompts prompts);

/* The way to the next ring. */
void blackboard_draw_pointer(Canvas *canvas, const Scene *scene, const Camera *camera);

/* The drill's countdown or its verdict. Empty while it is being flown. */
Notice blackboard_notice(const LessonReport *report);

#endif
