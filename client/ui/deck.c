#include "client/ui/deck.h"

#include "client/ui/theme.h"

#define TIMELINE_DROP 22.0F /* from the deck's top */
#define TIMELINE_INSET 84.0F
#define TIMELINE_REACH 18.0F /* within which the pointer is on it */
#define HEAD_RADIUS 7.0F
#define OTHERS_KILL_HALF 6.0F
#define OWN_KILL_HALF 11.0F
#define POINTED_TIME_LIFT 34.0F

#define BUTTONS_DROP 44.0F
#define BUTTON_HEIGHT 40.0F
#define BUTTON_GAP 3.0F
#define BUTTONS_WIDTH_MAX 1240.0F
#define LABEL_DROP 13.0F
#define KEY_DROP 30.0F
#define RESTING_OPACITY 0.08F
#define POINTED_OPACITY 0.22F
#define IDLE_OPACITY 0.45F

enum {
    SECONDS_PER_MINUTE = 60,
};

typedef struct DeckButton {
    const char *label;
    RemoteKey key; /* REMOTE_NONE for the speed, which only tells */
    float share;   /* of the row's width */
} DeckButton;

static const DeckButton BUTTONS[] = {
    {"‹ Kill", REMOTE_LAST_KILL, 0.05F}, {"‹ 5 s", REMOTE_BACK, 0.07F},
    {"Pause", REMOTE_PLAY, 0.06F},       {"5 s ›", REMOTE_FORWARD, 0.075F},
    {"Kill ›", REMOTE_NEXT_KILL, 0.05F}, {"Slower", REMOTE_SLOWER, 0.08F},
    {"", REMOTE_NONE, 0.055F},           {"Faster", REMOTE_FASTER, 0.065F},
    {"‹ Jet", REMOTE_LAST_JET, 0.05F},   {"Jet ›", REMOTE_NEXT_JET, 0.05F},
    {"", REMOTE_CAMERA, 0.07F},          {"Ribbons", REMOTE_RIBBONS, 0.09F},
    {"Debrief", REMOTE_DEBRIEF, 0.07F},  {"Fly from here", REMOTE_FLY, 0.105F},
    {"Menu", REMOTE_MENU, 0.06F},
};

static float deck_top(vec2s screen_size)
{
    return screen_size.y - DECK_HEIGHT;
}

static vec2s on_timeline(vec2s screen_size, float share)
{
    return vec2_of(mix(TIMELINE_INSET, screen_size.x - TIMELINE_INSET, share),
                   deck_top(screen_size) + TIMELINE_DROP);
}

static Box box_of_button(vec2s screen_size, size_t index)
{
    const float width = lesser(screen_size.x - 2 * SPACE_MARGIN, BUTTONS_WIDTH_MAX);
    vec2s corner = vec2_of((screen_size.x - width) / 2, deck_top(screen_size) + BUTTONS_DROP);
    for (size_t i = 0; i < index; i++) {
        corner.x += BUTTONS[i].share * width;
    }
    return (Box){corner,
                 vec2_moved(corner, BUTTONS[index].share * width - BUTTON_GAP, BUTTON_HEIGHT)};
}

DeckSpot deck_spot_at(vec2s screen_size, vec2s pointer)
{
    const vec2s start = on_timeline(screen_size, 0);
    const vec2s end = on_timeline(screen_size, 1);
    DeckSpot spot = {
        .is_on_deck = pointer.y >= deck_top(screen_size),
        .is_on_timeline = fabsf(pointer.y - start.y) <= TIMELINE_REACH &&
                          pointer.x >= start.x - TIMELINE_REACH &&
                          pointer.x <= end.x + TIMELINE_REACH,
        .share = ramp(pointer.x, start.x, end.x),
    };
    for (size_t i = 0; i < SDL_arraysize(BUTTONS); i++) {
        const Box box = box_of_button(screen_size, i);
        if (pointer.x >= box.least.x && pointer.x < box.most.x && pointer.y >= box.least.y &&
            pointer.y < box.most.y) {
            spot.button = BUTTONS[i].key;
        }
    }
    return spot;
}

Phrase deck_clock(int32_t ticks)
{
    const int seconds = ticks / TICKS_PER_S;
    return phrase_of("%d:%02d", seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE);
}

static float share_of(const Playback *playback, Tick tick)
{
    const int32_t ticks = ticks_between(recording_label(playback->recording)->first_tick, tick);
    return (float)ticks / greater((float)playback_ticks_in_all(playback), 1);
}

static void draw_notch(Canvas *canvas, float share, float up, float down, Colour colour)
{
    if (share >= 0 && share <= 1) {
        const vec2s at = on_timeline(canvas_size(canvas), share);
        canvas_line(canvas, vec2_moved(at, 0, -up), vec2_moved(at, 0, down),
                    up == down ? STROKE_FINE : STROKE_BOLD, colour);
    }
}

/* The followed jet's kills stand above the line and its deaths hang below, over all the others. */
static void draw_kills(Canvas *canvas, const Playback *playback)
{
    int count = 0;
    const Milestone *milestones = recording_milestones(playback->recording, &count);
    for (int i = 0; i < count; i++) {
        draw_notch(canvas, share_of(playback, milestones[i].tick), OTHERS_KILL_HALF,
                   OTHERS_KILL_HALF, COLOUR_MUTED);
    }
    for (int i = 0; i < count && playback->followed != NO_SEAT; i++) {
        const float share = share_of(playback, milestones[i].tick);
        if (milestones[i].kill.killer == playback->followed) {
            draw_notch(canvas, share, OWN_KILL_HALF, 0, COLOUR_OWN);
        } else if (milestones[i].kill.victim == playback->followed) {
            draw_notch(canvas, share, 0, OWN_KILL_HALF, COLOUR_FOE);
        }
    }
}

static void draw_timeline(Canvas *canvas, const Playback *playback, const DeckLook *look)
{
    const vec2s size = canvas_size(canvas);
    const vec2s start = on_timeline(size, 0);
    const vec2s end = on_timeline(size, 1);
    const vec2s head = on_timeline(size, lesser(share_of(playback, playback->moment->tick), 1));
    canvas_line(canvas, start, end, STROKE_GAUGE, track_colour());
    canvas_line(canvas, start, head, STROKE_GAUGE, COLOUR_SHIELD);
    draw_kills(canvas, playback);
    if (look->turning_point != NULL) {
        draw_notch(canvas, share_of(playback, look->turning_point->tick), OWN_KILL_HALF + 2,
                   OWN_KILL_HALF, COLOUR_CAUTION);
    }
    canvas_disc(canvas, head, HEAD_RADIUS, COLOUR_INK);

    const int32_t in_all = playback_ticks_in_all(playback);
    const bool is_whole = look->flaw == NULL;
    canvas_text(canvas, vec2_moved(start, -TIMELINE_REACH, 0),
                style_label(TYPE_BODY, COLOUR_INK, ALIGN_RIGHT),
                deck_clock(playback_ticks_played(playback)).text);
    canvas_text(canvas, vec2_moved(end, TIMELINE_REACH, 0),
                style_label(TYPE_BODY, is_whole ? COLOUR_MUTED : COLOUR_CAUTION, ALIGN_LEFT),
                deck_clock(in_all).text);
    if (look->pointed_at.is_on_timeline) {
        const float share = look->pointed_at.share;
        canvas_label(canvas, vec2_moved(on_timeline(size, share), 0, -POINTED_TIME_LIFT),
                     style_label(TYPE_SMALL, COLOUR_INK, ALIGN_CENTRE),
                     deck_clock((int32_t)((double)share * in_all)).text);
    }
}

static const char *label_of(const DeckButton *button, const Playback *playback,
                            const DeckLook *look)
{
    if (button->key == REMOTE_PLAY && playback->is_paused) {
        return "Play";
    }
    return button->key == REMOTE_CAMERA ? look->camera : button->label;
}

static Colour ink_of(RemoteKey key, const Playback *playback, const DeckLook *look)
{
    const bool is_idle = (key == REMOTE_FLY && !look->may_fly) ||
                         (key == REMOTE_RIBBONS && playback->stage.scene.replay.ribbons == NULL);
    return colour_faded(COLOUR_INK, is_idle ? IDLE_OPACITY : 1);
}

static void draw_button(Canvas *canvas, Box box, const DeckButton *button, const Playback *playback,
                        const DeckLook *look)
{
    const vec2s size = glms_vec2_sub(box.most, box.least);
    const vec2s top = vec2_moved(box.least, size.x / 2, 0);
    if (button->key == REMOTE_NONE) {
        canvas_print(canvas, vec2_moved(top, 0, size.y / 2),
                     style_label(TYPE_BODY, COLOUR_INK, ALIGN_CENTRE), "%g×",
                     (double)playback_speed(playback));
        return;
    }

    const bool is_pointed_at = look->pointed_at.button == button->key;
    canvas_panel(canvas, box.least, size,
                 is_pointed_at ? colour_faded(COLOUR_OWN, POINTED_OPACITY)
                               : colour_faded(COLOUR_INK, RESTING_OPACITY));
    canvas_text(canvas, vec2_moved(top, 0, LABEL_DROP),
                style_name(TYPE_SMALL, ink_of(button->key, playback, look), ALIGN_CENTRE, size.x),
                label_of(button, playback, look));
    canvas_text(canvas, vec2_moved(top, 0, KEY_DROP),
                style_name(TYPE_TINY, COLOUR_OWN, ALIGN_CENTRE, size.x),
                remote_label(button->key, look->uses_gamepad).text);
}

void deck_draw(Canvas *canvas, const Playback *playback, const DeckLook *look)
{
    const vec2s size = canvas_size(canvas);
    canvas_panel(canvas, vec2_of(0, deck_top(size)), vec2_of(size.x, DECK_HEIGHT), COLOUR_PANEL);
    draw_timeline(canvas, playback, look);
    for (size_t i = 0; i < SDL_arraysize(BUTTONS); i++) {
        draw_button(canvas, box_of_button(size, i), &BUTTONS[i], playback, look);
    }
}
