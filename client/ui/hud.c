#include "client/ui/hud.h"

#include "client/ui/alarms.h"
#include "client/ui/cockpit.h"
#include "client/ui/dossier.h"
#include "client/ui/feed.h"
#include "client/ui/instruments.h"
#include "client/ui/keycard.h"
#include "client/ui/network.h"
#include "client/ui/objectives.h"
#include "client/ui/picker.h"
#include "client/ui/radar.h"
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
#define NOTICE_WIDTH_SHARE 0.44F /* the rest is for the corners */
#define FEED_BOTTOM 240.0F
#define FEED_BOTTOM_ABOVE_THOUGHTS 150.0F

/* The width that the canvas must have to spare for each whole step of magnification. */
#define WIDTH_PER_MAGNIFICATION 640.0F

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

static void update_target(Hud *hud, const Scene *scene)
{
    const View *view = &scene->view;
    const Contact *current = view_contact(view, hud->target);
    const bool is_flying = view->self.status == JET_FLYING;
    hud->is_pinned = hud->is_pinned && is_flying && current != NULL && current->foe &&
                     current->status == JET_FLYING;
    if (!hud->is_pinned) {
        hud->target = is_flying ? targets_choose(view, hud->target) : notices_killer(scene);
    }
}

void hud_update(Hud *hud, const Scene *scene, float elapsed_s)
{
    offer_picker(hud, scene, elapsed_s);
    update_target(hud, scene);
    incoming_update(&hud->incoming, &scene->view, elapsed_s);
    if (scene->view.self.status == JET_FLYING) {
        hud->keycard_left_s = greater(hud->keycard_left_s - elapsed_s, 0);
    }
}

void hud_take_action(Hud *hud, const View *view, Action action)
{
    if (action == ACTION_NEXT_TARGET) {
        hud->target = targets_next(view, hud->target);
        hud->is_pinned = true;
    } else if (action == ACTION_KEYS) {
        hud->keycard_left_s = hud->keycard_left_s > 0 ? 0 : INFINITY;
    } else if (action == ACTION_PICKER) {
        hud->picker_left_s = hud->picker_left_s > 0 ? 0 : INFINITY;
    } else if (action == ACTION_NETWORK) {
        hud->shows_network = !hud->shows_network;
    } else if (action == ACTION_THOUGHTS) {
        hud->shows_thoughts = !hud->shows_thoughts;
    }
}

void hud_show_choice(Hud *hud)
{
    hud->picker_left_s = greater(hud->picker_left_s, PICKER_GLIMPSE_S);
}

void hud_draw_notice(Canvas *canvas, const Notice *notice)
{
    const vec2s at = vec2_of(screen_centre(canvas).x, NOTICE_TOP);
    const float width = lesser(NOTICE_WIDTH, NOTICE_WIDTH_SHARE * canvas_size(canvas).x);
    canvas_text(canvas, at, style_label(TYPE_TITLE, notice->colour, ALIGN_CENTRE), notice->title);
    canvas_text(canvas, vec2_moved(at, 0, NOTICE_DETAIL_DROP),
                style_name(TYPE_BODY, COLOUR_INK, ALIGN_CENTRE, width), notice->detail);
}

static bool shows_scores(const Scene *scene, const Outlook *outlook)
{
    return outlook->wants_scores || scene->match.phase == PHASE_RESULTS;
}

/* The frame is part of the jet, so it stays whatever else is shown. */
static void draw_cockpit(Canvas *canvas, const Scene *scene, const Outlook *outlook)
{
    const Contact own = jet_contact(&scene->view.self, scene->view.seat);
    const Contact *watched = view_contact(&scene->view, outlook->watched);
    const Contact *jet = watched != NULL ? watched : &own;
    cockpit_draw_frame(canvas, outlook->camera, jet);
    if (!shows_scores(scene, outlook)) {
        cockpit_draw_ladder(canvas, outlook->camera, jet);
    }
}

static void draw_cards(const Hud *hud, Canvas *canvas, const Scene *scene, const Outlook *outlook)
{
    if (shows_scores(scene, outlook)) {
        scores_draw(canvas, scene);
    } else if (!scene_is_spectated(scene)) {
        keycard_draw(canvas, outlook->prompts, scene->view.has_missiles,
                     ramp(hud->keycard_left_s, 0, KEYCARD_FADE_S));
        if (hud->picker_left_s > 0) {
            picker_draw(canvas, scene, outlook->prompts);
        }
    }
    if (hud->shows_network) {
        network_draw(canvas, scene);
    }
}

static void draw_panel(const Hud *hud, Canvas *canvas, const Scene *scene, const Outlook *outlook)
{
    instruments_draw(canvas, scene);
    radar_draw(canvas, scene, outlook->camera, hud->target);
    dossier_draw(canvas, scene, hud->target);
    alarms_draw(canvas, scene, outlook->camera, outlook->prompts);
}

static void draw_marks(const Hud *hud, Canvas *canvas, const Scene *scene, const Outlook *outlook)
{
    const View *view = &scene->view;
    const Camera *camera = outlook->camera;
    const bool is_flying = view->self.status == JET_FLYING;
    if (is_flying) {
        targets_draw_guide(canvas, view, camera);
        seeker_draw(canvas, view, camera, outlook->prompts);
    }
    objectives_draw(canvas, view, camera);
    targets_draw(canvas, scene, camera, hud->target, outlook->watched);
    if (is_flying) {
        incoming_draw(&hud->incoming, canvas, scene, camera);
        sight_draw(canvas, scene, camera, hud->target);
        if (outlook->aim != NULL) {
            sight_draw_aim(canvas, view, camera, *outlook->aim);
        }
    }
}

/* What has a fixed place is drawn first, so that what floats can keep out of its way. */
static void draw_fixtures(const Hud *hud, Canvas *canvas, const Scene *scene,
                          const Outlook *outlook)
{
    const Notice notice = notices_choose(scene, outlook->watched);
    summary_draw(canvas, scene);
    hud_draw_notice(canvas, &notice);
    if (scene->view.self.status == JET_FLYING && !shows_scores(scene, outlook)) {
        draw_panel(hud, canvas, scene, outlook);
    }
    feed_draw(canvas, scene, scene_is_spectated(scene) ? FEED_BOTTOM_ABOVE_THOUGHTS : FEED_BOTTOM);
}

/* Cards and tables may shrink but never grow, as they fill their part of the screen already. */
void hud_draw(const Hud *hud, Canvas *canvas, const Scene *scene, const Outlook *outlook)
{
    const float spare_width = canvas_size(canvas).x - CANVAS_WIDTH_MIN;
    const float scale =
        lesser(outlook->preferences->hud_scale, 1 + spare_width / WIDTH_PER_MAGNIFICATION);
    const bool has_scores = shows_scores(scene, outlook);

    canvas_adopt(canvas, outlook->preferences);
    canvas_magnify(canvas, lesser(scale, 1));
    draw_cards(hud, canvas, scene, outlook);
    if (!has_scores && !scene_is_spectated(scene)) {
        canvas_magnify(canvas, scale);
    }
    draw_fixtures(hud, canvas, scene, outlook);

    canvas_use_layer(canvas, LAYER_BENEATH);
    if (outlook->camera->is_inside) {
        draw_cockpit(canvas, scene, outlook);
    }
    if (!has_scores && scene_is_spectated(scene)) {
        canvas_use_layer(canvas, LAYER_USUAL);
        spectator_draw(canvas, scene, outlook->camera, outlook->watched, outlook->prompts,
                       hud->shows_thoughts);
    } else if (!has_scores) {
        draw_marks(hud, canvas, scene, outlook);
    }

    canvas_use_layer(canvas, LAYER_USUAL);
    canvas_magnify(canvas, 1);
}
