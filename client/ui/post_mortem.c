#include "client/ui/post_mortem.h"

#include "client/ui/projection.h"
#include "client/ui/sight.h"
#include "client/ui/theme.h"
#include "client/ui/units.h"

#define CARD_TOP 112.0F
#define CARD_WIDTH 510.0F
#define CARD_PADDING 12.0F
#define CARD_ROW 22.0F
#define INNER_WIDTH (CARD_WIDTH - 2 * CARD_PADDING)

#define VICTIM_RADIUS_M 11.0F
#define RING_RADIUS_MIN 16.0F
#define RING_RADIUS_MAX 70.0F /* a jet so near needs no ring */
#define WAKE_STEP_S 0.1
#define WAKE_OPACITY 0.8F
#define FRAME_DEPTH 90.0F

enum {
    WAKE_POINTS = 16,
};

Phrase post_mortem_cause(const Autopsy *autopsy, Units units)
{
    const Measure speed = units_speed(units, autopsy->speed_mps);
    switch (autopsy->kill.cause) {
    case DEATH_GUNS:
        return autopsy->clock == 0
                   ? phrase_of("The rounds came from a jet out of your sight.")
                   : phrase_of("The rounds came from your %d o'clock, %s away.", autopsy->clock,
                               units_range(units, autopsy->range_m).text);
    case DEATH_MISSILE:
        return autopsy->clock == 0
                   ? phrase_of("A missile hit you before you could see it.")
                   : phrase_of("A missile came from your %d o'clock.", autopsy->clock);
    case DEATH_CRASH:
        return phrase_of("You hit the %s at %ld %s.", autopsy->is_over_sea ? "sea" : "ground",
                         speed.figure, speed.unit);
    case DEATH_BOUNDARY:
        return phrase_of("You stayed outside the arena for too long.");
    default:
        return phrase_of("You flew into another jet at %ld %s.", speed.figure, speed.unit);
    }
}

Phrase post_mortem_advice(const Autopsy *autopsy, Prompts prompts)
{
    static const char *const ADVICE[MISTAKE_COUNT] = {
        [MISTAKE_UNSEEN_FOE] = "At the first hit, turn hard towards the red arc.",
        [MISTAKE_HEAD_ON] = "Head-on, both can hit. Swerve before gun range.",
        [MISTAKE_TOO_SLOW] = "You were too slow to dodge. Keep up your speed.",
        [MISTAKE_NO_TURN] = "You did not turn hard. Break towards the attacker.",
        [MISTAKE_TOO_FAST] = "So fast, your turn was wide. Throttle back to turn.",
        [MISTAKE_STEADY_TURN] = "A steady turn is easy to aim at. Roll and change it.",
        [MISTAKE_NO_FLARES_LEFT] = "You had no flares. Break hard across its path.",
        [MISTAKE_AFTERBURNER] = "Your afterburner outshone the flares. Throttle back.",
        [MISTAKE_NO_BREAK] = "Flares alone may fail. Also turn hard across its path.",
        [MISTAKE_FLARES_FAILED] = "Drop more flares, and show the missile your side.",
        [MISTAKE_STALL] = "You had stalled. Keep up your speed when low.",
        [MISTAKE_LATE_PULL] = "Climb as soon as PULL UP shows, even in a chase.",
        [MISTAKE_STAYED_OUTSIDE] = "Follow the arrow marked ARENA at once.",
        [MISTAKE_TOO_CLOSE] = "Pass to one side, and slow down as you close in.",
    };
    if (autopsy->mistake == MISTAKE_NO_FLARES_DROPPED) {
        return phrase_of("Drop flares with %s as it nears, and turn hard.",
                         prompt_for(prompts, ACTION_FLARE).text);
    }
    return phrase_of("%s", ADVICE[autopsy->mistake]);
}

static Phrase title_of(const Flashback *flashback, Perch perch)
{
    if (perch == PERCH_VICTIM) {
        return phrase_of("Your last seconds");
    }
    if (perch == PERCH_MISSILE) {
        return phrase_of("Behind the missile");
    }
    return phrase_of("In the seat of %s", flashback->killer.text);
}

static void draw_head(Canvas *canvas, vec2s at, const Flashback *flashback, Perch perch,
                      Prompts prompts)
{
    const float skip_width =
        canvas_print(canvas, vec2_moved(at, INNER_WIDTH, 0),
                     style_name(TYPE_SMALL, COLOUR_MUTED, ALIGN_RIGHT, INNER_WIDTH / 3), "%s skips",
                     prompt_for(prompts, ACTION_FIRE).text);
    const float used =
        canvas_text(canvas, at, style_label(TYPE_SMALL, COLOUR_CAUTION, ALIGN_LEFT), "REPLAY") +
        CARD_PADDING;
    const float room = INNER_WIDTH - used - skip_width - CARD_PADDING;
    canvas_text(canvas, vec2_moved(at, used, 0),
                style_name(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT, room),
                title_of(flashback, perch).text);
}

void post_mortem_draw_card(Canvas *canvas, const Flashback *flashback, Perch perch, Prompts prompts)
{
    const bool is_playing = flashback_scene(flashback) != NULL;
    const vec2s corner = vec2_of(screen_centre(canvas).x - CARD_WIDTH / 2, CARD_TOP);
    const vec2s size = vec2_of(CARD_WIDTH, (is_playing ? 3.0F : 2.0F) * CARD_ROW + CARD_PADDING);
    if (!is_playing && !canvas_is_clear(canvas, (Box){corner, glms_vec2_add(corner, size)})) {
        return;
    }
    canvas_panel(canvas, corner, size, COLOUR_PANEL);

    vec2s at = vec2_moved(corner, CARD_PADDING, (CARD_PADDING + CARD_ROW) / 2);
    if (is_playing) {
        canvas_line(canvas, corner,
                    vec2_moved(corner, CARD_WIDTH * flashback_progress(flashback), 0), STROKE_BOLD,
                    COLOUR_CAUTION);
        draw_head(canvas, at, flashback, perch, prompts);
        at.y += CARD_ROW;
    }

    const Autopsy *autopsy = &flashback->autopsy;
    canvas_text(canvas, at, style_name(TYPE_BODY, COLOUR_INK, ALIGN_LEFT, INNER_WIDTH),
                post_mortem_cause(autopsy, canvas_preferences(canvas)->units).text);
    canvas_text(canvas, vec2_moved(at, 0, CARD_ROW),
                style_name(TYPE_BODY, COLOUR_OWN, ALIGN_LEFT, INNER_WIDTH),
                post_mortem_advice(autopsy, prompts).text);
}

/* The way that the victim came, which shows at a glance how easy it was to follow. */
static void draw_wake(Canvas *canvas, const Flashback *flashback, const Camera *camera)
{
    const double now_s = flashback_scene(flashback)->time_s;
    Projection later = {0};
    for (int i = 0; i < WAKE_POINTS; i++) {
        const vec3s place_m = flashback_victim_m(flashback, now_s - (i + 1) * WAKE_STEP_S);
        const Projection earlier = projection_of(camera, canvas_size(canvas), place_m);
        if (earlier.on_screen && later.on_screen) {
            canvas_line(canvas, later.at, earlier.at, STROKE_BOLD,
                        colour_faded(COLOUR_OWN, WAKE_OPACITY * ramp((float)i, WAKE_POINTS, 0)));
        }
        later = earlier;
    }
}

static void draw_victim(Canvas *canvas, const Contact *victim, const Camera *camera)
{
    const Projection jet = projection_of(camera, canvas_size(canvas), victim->position_m);
    if (!jet.on_screen) {
        return;
    }
    const float radius = clamp(VICTIM_RADIUS_M * jet.units_per_m, RING_RADIUS_MIN, RING_RADIUS_MAX);
    if (radius < RING_RADIUS_MAX) {
        canvas_ring(canvas, jet.at, radius, STROKE_FINE, COLOUR_OWN);
    }
    canvas_label(canvas, vec2_moved(jet.at, 0, -radius - TYPE_SMALL),
                 style_label(TYPE_SMALL, COLOUR_OWN, ALIGN_CENTRE), "YOU");

    const Measure speed =
        units_speed(canvas_preferences(canvas)->units, glms_vec3_norm(victim->velocity_mps));
    const vec3s pull_mps2 = glms_vec3_add(victim->acceleration_mps2, vec3_of(0, 0, GRAVITY_MPS2));
    const Phrase figures = phrase_of("%ld %s   %.0f g", speed.figure, speed.unit,
                                     (double)(glms_vec3_norm(pull_mps2) / GRAVITY_MPS2));
    canvas_label(canvas, vec2_moved(jet.at, 0, radius + TYPE_SMALL),
                 style_label(TYPE_SMALL, COLOUR_INK, ALIGN_CENTRE), figures.text);
}

void post_mortem_draw_marks(Canvas *canvas, const Flashback *flashback, const Camera *camera)
{
    const View *view = &flashback_scene(flashback)->view;
    canvas_vignette(canvas, FRAME_DEPTH, COLOUR_PANEL);

    /* With no canopy frame, as a jet that is being led lies below the nose. */
    if (camera->is_inside) {
        sight_draw_of(canvas, camera, view_contact(view, camera->seat));
    }

    const Contact *victim = view_contact(view, flashback->autopsy.kill.victim);
    if (victim->status == JET_FLYING) {
        draw_wake(canvas, flashback, camera);
        draw_victim(canvas, victim, camera);
    }
}
