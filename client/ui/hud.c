#include "client/ui/hud.h"

#include "client/ui/alarms.h"
#include "client/ui/blackboard.h"
#include "client/ui/chat_log.h"
#include "client/ui/cockpit.h"
#include "client/ui/dossier.h"
#include "client/ui/feed.h"
#include "client/ui/hints.h"
#include "client/ui/instruments.h"
#include "client/ui/keycard.h"
#include "client/ui/network.h"
#include "client/ui/objectives.h"
#include "client/ui/picker.h"
#include "client/ui/poll_card.h"
#include "client/ui/radar.h"
#include "client/ui/scores.h"
#include "client/ui/seeker.h"
#include "client/ui/sight.h"
#include "client/ui/spectator.h"
#include "client/ui/summary.h"
#include "client/ui/targets.h"
#include "client/ui/theme.h"

#define KEYCARD_FIRST_S 30.0F
#define KEYCARD_FADE_S 1.0F
#define PICKER_GLIMPSE_S 2.5F

#define NOTICE_TOP 44.0F
#define NOTICE_WIDTH 560.0F
#define NOTICE_DETAIL_DROP 34.0F
#define TIP_TOP 110.0F
#define TIP_HEIGHT 30.0F

#define CHAT_TOP 150.0F
#define CHAT_WIDTH_MIN 280.0F
#define CHAT_WIDTH_MAX 420.0F
#define CHAT_FROM_CENTRE 330.0F     /* clear of the speed */
#define SPECTATORS_CHAT_LIFT 144.0F /* above the plate and its hints */
#define BESIDE_THOUGHTS 344.0F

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
        hud->target = (SeatId)(is_flying ? targets_choose(view, hud->target) : scene_killer(scene));
    }
}

void hud_update(Hud *hud, const Scene *scene, float elapsed_s)
{
    offer_picker(hud, scene, elapsed_s);
    update_target(hud, scene);
    incoming_update(&hud->incoming, scene, elapsed_s);
    tips_update(&hud->tips, scene, hud->target, elapsed_s);
    if (scene->view.self.status == JET_FLYING) {
        hud->keycard_left_s = greater(hud->keycard_left_s - elapsed_s, 0);
    }
}

void hud_take_action(Hud *hud, const View *view, Action action)
{
    if (action == ACTION_NEXT_TARGET && view->self.status == JET_FLYING) {
        hud->target = targets_next(view, hud->target);
        hud->is_pinned = true;
    } else if (action == ACTION_CAMERA) {
        tips_offer(&hud->tips, TIP_COCKPIT);
    } else if (action == ACTION_KEYS) {
        hud->shows_all_keys = !hud->shows_all_keys;
        hud->keycard_left_s = 0;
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
    const float width =
        lesser(NOTICE_WIDTH, canvas_size(canvas).x - 2 * (SPACE_MARGIN + SUMMARY_WIDTH));

    TextStyle title = style_label(TYPE_TITLE, notice->colour, ALIGN_CENTRE);
    if (canvas_text_width(canvas, title, notice->title) > width) {
        title.size = TYPE_LARGE;
    }
    canvas_text(canvas, at, title, notice->title);
    canvas_text(canvas, vec2_moved(at, 0, NOTICE_DETAIL_DROP),
                style_name(TYPE_BODY, COLOUR_INK, ALIGN_CENTRE, width), notice->detail);
}

static bool shows_scores(const Scene *scene, const Outlook *outlook)
{
    return !outlook->is_typing && !outlook->radio.is_open && !tuition_is_on(&scene->tuition) &&
           (outlook->wants_scores || scene->match.phase == PHASE_RESULTS);
}

static bool is_in_flashback(const Outlook *outlook)
{
    return outlook->flashback != NULL && flashback_scene(outlook->flashback) != NULL;
}

/* Returns whether there is one to draw. Like the other cards, it never grows. */
static bool draw_post_mortem(Canvas *canvas, const Outlook *outlook)
{
    if (outlook->flashback == NULL || !outlook->flashback->has_autopsy) {
        return false;
    }
    const float scale = outlook->preferences->hud_scale;
    canvas_magnify(canvas, lesser(scale, 1));
    post_mortem_draw_card(canvas, outlook->flashback, outlook->perch, outlook->prompts);
    canvas_magnify(canvas, scale);
    return true;
}

static Contact jet_followed(const Scene *scene, const Outlook *outlook)
{
    const Contact *watched = view_contact(&scene->view, outlook->watched);
    return watched != NULL ? *watched : jet_contact(&scene->view.self, scene->view.seat);
}

static void draw_cards(const Hud *hud, Canvas *canvas, const Scene *scene, const Outlook *outlook)
{
    const float poll_x = canvas_size(canvas).x - SPACE_MARGIN - POLL_CARD_WIDTH;
    poll_card_draw(canvas, scene, vec2_of(poll_x, SPACE_MARGIN), outlook->prompts);
    if (outlook->is_typing) {
        return;
    }
    if (outlook->radio.is_open) {
        keycard_draw_radio(canvas, outlook->prompts, &outlook->radio);
        return;
    }
    if (shows_scores(scene, outlook)) {
        scores_draw(canvas, scene);
        return;
    }

    if (hud->shows_network) {
        network_draw(canvas, scene);
    }
    if (scene_is_spectated(scene)) {
        return;
    }

    if (hud->shows_all_keys) {
        keycard_draw_full(canvas, outlook->prompts, scene->view.has_missiles);
    } else {
        keycard_draw_brief(canvas, outlook->prompts, scene->view.has_missiles,
                           ramp(hud->keycard_left_s, 0, KEYCARD_FADE_S));
    }
    if (tuition_is_on(&scene->tuition)) {
        blackboard_draw_card(canvas, &scene->tuition.report, outlook->prompts);
    } else if (hud->picker_left_s > 0) {
        picker_draw(canvas, scene, outlook->prompts);
    }
}

/* It gives way to the alarms, whose place it shares, and lies beneath the marks of jets. */
static void draw_tip(Canvas *canvas, Phrase tip)
{
    const TextStyle style = style_name(TYPE_BODY, COLOUR_INK, ALIGN_CENTRE, 0);
    const vec2s at = vec2_of(screen_centre(canvas).x, TIP_TOP);
    const float half_width = canvas_text_width(canvas, style, tip.text) / 2 + TYPE_BODY;
    const Box box = box_around(at, half_width, TIP_HEIGHT / 2);
    if (tip.text[0] != '\0' && canvas_is_clear(canvas, box)) {
        canvas_use_layer(canvas, LAYER_BENEATH);
        canvas_panel(canvas, box.least, glms_vec2_sub(box.most, box.least), COLOUR_PANEL);
        canvas_text(canvas, at, style, tip.text);
        canvas_use_layer(canvas, LAYER_USUAL);
    }
}

static void draw_panel(const Hud *hud, Canvas *canvas, const Scene *scene, const Outlook *outlook)
{
    instruments_draw(canvas, scene);
    radar_draw(canvas, scene, outlook->camera, hud->target);
    dossier_draw(canvas, scene, hud->target);
    alarms_draw(canvas, scene, outlook->camera, outlook->prompts);
    hints_draw(canvas, scene);
    draw_post_mortem(canvas, outlook);
    if (tuition_is_on(&scene->tuition)) {
        return;
    }
    if (hud->tips.shown != TIP_COCKPIT || outlook->camera->is_inside) {
        draw_tip(canvas, tips_words(hud->tips.shown, scene->match.mode, outlook->prompts));
    }
}

static void draw_marks(const Hud *hud, Canvas *canvas, const Scene *scene, const Outlook *outlook)
{
    const View *view = &scene->view;
    const Camera *camera = outlook->camera;
    if (view->self.status != JET_FLYING) {
        targets_draw_on_screen(canvas, scene, camera, hud->target, outlook->watched);
        return;
    }

    sight_draw(canvas, scene, camera, hud->target);
    seeker_draw(canvas, view, camera, outlook->prompts);

    /* In danger, one arrow is all that a pilot should have to read. */
    if (targets_draw_escape(canvas, view, camera)) {
        targets_draw_on_screen(canvas, scene, camera, hud->target, NO_SEAT);
    } else {
        objectives_draw(canvas, view, camera);
        blackboard_draw_pointer(canvas, scene, camera);
        targets_draw(canvas, scene, camera, hud->target, NO_SEAT);
    }

    incoming_draw(&hud->incoming, canvas, camera);
    if (outlook->aim != NULL) {
        sight_draw_aim(canvas, view, camera, *outlook->aim);
    }
}

static void draw_fixtures(const Hud *hud, Canvas *canvas, const Scene *scene,
                          const Outlook *outlook)
{
    const Notice notice = notices_choose(scene, outlook->watched);
    if (!tuition_is_on(&scene->tuition)) {
        summary_draw(canvas, scene);
    }
    hud_draw_notice(canvas, &notice);

    const bool has_room =
        !shows_scores(scene, outlook) && !outlook->is_typing && outlook->watched == NO_SEAT;
    if (has_room && scene->view.self.status == JET_FLYING) {
        draw_panel(hud, canvas, scene, outlook);
    } else if (has_room && !draw_post_mortem(canvas, outlook)) {
        dossier_draw_killer(canvas, scene);
    }
    feed_draw(canvas, scene);
}

static void draw_chat(const Hud *hud, Canvas *canvas, const Scene *scene, bool has_scores)
{
    const bool is_watching = scene_is_spectated(scene) && !has_scores;
    const bool has_thoughts = is_watching && hud->shows_thoughts && scene->insight.is_offered;
    const float left = SPACE_MARGIN + (has_thoughts ? BESIDE_THOUGHTS : 0);
    const float width = clamp(screen_centre(canvas).x - CHAT_FROM_CENTRE - SPACE_MARGIN,
                              CHAT_WIDTH_MIN, CHAT_WIDTH_MAX);
    const float lift = is_watching ? SPECTATORS_CHAT_LIFT : SPACE_MARGIN;
    chat_log_draw_fresh(
        canvas, scene,
        (Box){vec2_of(left, CHAT_TOP), vec2_of(left + width, canvas_size(canvas).y - lift)});
}

static void draw_floating(const Hud *hud, Canvas *canvas, const Scene *scene,
                          const Outlook *outlook)
{
    if (is_in_flashback(outlook)) {
        canvas_use_layer(canvas, LAYER_BENEATH);
        post_mortem_draw_marks(canvas, outlook->flashback, outlook->camera);
        return;
    }

    if (scene_is_spectated(scene) && (outlook->is_typing || outlook->radio.is_open)) {
        canvas_use_layer(canvas, LAYER_BENEATH);
        targets_draw(canvas, scene, outlook->camera, NO_SEAT, outlook->watched);
    } else if (scene_is_spectated(scene)) {
        spectator_draw(canvas, scene, outlook->camera, outlook->watched, outlook->prompts,
                       hud->shows_thoughts);
    } else {
        canvas_use_layer(canvas, LAYER_BENEATH);
        draw_marks(hud, canvas, scene, outlook);
    }

    if (outlook->camera->is_inside) {
        const Contact jet = jet_followed(scene, outlook);
        cockpit_draw_ladder(canvas, outlook->camera, &jet);
    }
}

/* What has a fixed place is drawn first, so that what floats can keep out of its way. Cards and
 * tables may shrink but never grow, as they fill their part of the screen already. */
void hud_draw(const Hud *hud, Canvas *canvas, const Scene *scene, const Outlook *outlook)
{
    const float scale = outlook->preferences->hud_scale;
    const bool has_scores = shows_scores(scene, outlook);
    canvas_adopt(canvas, outlook->preferences);

    if (outlook->camera->is_inside && !is_in_flashback(outlook)) {
        const Contact jet = jet_followed(scene, outlook);
        canvas_use_layer(canvas, LAYER_BENEATH);
        cockpit_draw_frame(canvas, outlook->camera, &jet);
        canvas_use_layer(canvas, LAYER_USUAL);
    }

    canvas_magnify(canvas, lesser(scale, 1));
    draw_cards(hud, canvas, scene, outlook);
    const float lettering = has_scores || scene_is_spectated(scene) ? lesser(scale, 1) : scale;
    canvas_magnify(canvas, lettering);
    draw_fixtures(hud, canvas, scene, outlook);
    if (!outlook->is_typing) {
        canvas_magnify(canvas, lesser(scale, 1));
        draw_chat(hud, canvas, scene, has_scores);
        blackboard_draw_words(canvas, &scene->tuition.report, outlook->prompts);
    }
    if (!has_scores) {
        canvas_magnify(canvas, lettering);
        draw_floating(hud, canvas, scene, outlook);
    }

    canvas_use_layer(canvas, LAYER_USUAL);
    canvas_magnify(canvas, 1);
}
