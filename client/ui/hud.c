#include "client/ui/hud.h"

#include "client/input/bindings.h"
#include "client/ui/alarms.h"
#include "client/ui/feed.h"
#include "client/ui/instruments.h"
#include "client/ui/keycard.h"
#include "client/ui/objectives.h"
#include "client/ui/picker.h"
#include "client/ui/scores.h"
#include "client/ui/seeker.h"
#include "client/ui/sight.h"
#include "client/ui/spectator.h"
#include "client/ui/summary.h"
#include "client/ui/targets.h"
#include "client/ui/theme.h"

#define KEYCARD_FIRST_S 15.0F
#define KEYCARD_FADE_S 1.0F
#define PICKER_GLIMPSE_S 2.5F

#define NOTICE_TOP 44.0F
#define NOTICE_WIDTH 560.0F
#define NOTICE_DETAIL_DROP 34.0F

Hud hud_create(void)
{
    return (Hud){.target = NO_SEAT, .keycard_left_s = KEYCARD_FIRST_S, .shows_thoughts = true};
}

/* It opens by itself as a wait begins, and closes as that ends. */
static void offer_picker(Hud *hud, const Scene *scene, float elapsed_s)
{
    const Phase phase = scene->match.phase;
    const bool is_waiting =
        phase == PHASE_WARM_UP || (phase == PHASE_PLAY && scene->view.self.status != JET_FLYING);
    if (is_waiting != hud->is_waiting) {
        hud->picker_left_s = is_waiting ? INFINITY : 0;
    }
    hud->is_waiting = is_waiting;
    hud->picker_left_s = greater(hud->picker_left_s - elapsed_s, 0);
}

void hud_update(Hud *hud, const Scene *scene, float elapsed_s)
{
    offer_picker(hud, scene, elapsed_s);
    if (scene->view.self.status != JET_FLYING) {
        hud->target = NO_SEAT;
        return;
    }
    hud->target = targets_choose(&scene->view, hud->target);
    hud->keycard_left_s = greater(hud->keycard_left_s - elapsed_s, 0);
}

void hud_toggle_keycard(Hud *hud)
{
    hud->keycard_left_s = hud->keycard_left_s > 0 ? 0 : INFINITY;
}

void hud_toggle_picker(Hud *hud)
{
    hud->picker_left_s = hud->picker_left_s > 0 ? 0 : INFINITY;
}

void hud_toggle_thoughts(Hud *hud)
{
    hud->shows_thoughts = !hud->shows_thoughts;
}

void hud_show_choice(Hud *hud)
{
    hud->picker_left_s = greater(hud->picker_left_s, PICKER_GLIMPSE_S);
}

void hud_draw_notice(Canvas *canvas, const Notice *notice)
{
    const vec2s at = vec2_of(screen_centre(canvas).x, NOTICE_TOP);
    canvas_text(canvas, at, style_label(TYPE_TITLE, notice->colour, ALIGN_CENTRE), notice->title);
    canvas_text(canvas, vec2_moved(at, 0, NOTICE_DETAIL_DROP),
                style_name(TYPE_BODY, COLOUR_INK, ALIGN_CENTRE, NOTICE_WIDTH), notice->detail);
}

static void draw_flying(const Hud *hud, Canvas *canvas, const Scene *scene, const Outlook *outlook)
{
    instruments_draw(canvas, scene);
    targets_draw_guide(canvas, &scene->view, outlook->camera);
    seeker_draw(canvas, &scene->view, outlook->camera);
    alarms_draw(canvas, scene, outlook->camera);
    sight_draw(canvas, scene, outlook->camera, hud->target);
    if (outlook->aim != NULL) {
        sight_draw_aim(canvas, &scene->view, outlook->camera, *outlook->aim);
    }
}

void hud_draw(const Hud *hud, Canvas *canvas, const Scene *scene, const Outlook *outlook)
{
    if (outlook->wants_scores || scene->match.phase == PHASE_RESULTS) {
        scores_draw(canvas, scene);
    } else if (scene_is_spectated(scene)) {
        spectator_draw(canvas, scene, outlook->camera, outlook->watched, hud->shows_thoughts);
    } else {
        objectives_draw(canvas, &scene->view, outlook->camera);
        targets_draw(canvas, scene, outlook->camera, hud->target, outlook->watched);
        if (scene->view.self.status == JET_FLYING) {
            draw_flying(hud, canvas, scene, outlook);
        }
        keycard_draw(canvas, scene->view.has_missiles,
                     ramp(hud->keycard_left_s, 0, KEYCARD_FADE_S));
    }
    if (hud->picker_left_s > 0 && !outlook->wants_scores && !scene_is_spectated(scene)) {
        picker_draw(canvas, scene);
    }

    summary_draw(canvas, scene);
    feed_draw(canvas, scene);

    const Notice notice = outlook->leaving
                              ? notice_of(COLOUR_INK, "LEAVE THE MATCH?",
                                          "%s quits  ·  Click or press any other key to stay",
                                          bindings_key_name(ACTION_LEAVE))
                              : notices_choose(scene, outlook->watched);
    hud_draw_notice(canvas, &notice);
}
