#include "client/ui/instruments.h"

#include "client/ui/theme.h"

#define KMPH_PER_MPS 3.6F

#define GAUGE_RADIUS 250.0F
#define GAUGE_HALF_SWEEP_RAD 0.27F
#define READOUT_GAP 16.0F
#define HEAT_CAUTION 0.7F

#define HEALTH_WIDTH 240.0F
#define HEALTH_CAUTION 0.65F
#define HEALTH_DANGER 0.3F
#define HURT_FLASH_S 0.5F
#define HURT_FLASH_DEPTH 110.0F
#define HURT_FLASH_OPACITY 0.55F

typedef enum Side {
    SIDE_LEFT = -1,
    SIDE_RIGHT = 1,
} Side;

/* An arc that fills from the bottom, with its name beneath and a figure beside it. */
typedef struct Gauge {
    Side side;
    float level; /* 0 to 1 */
    float notch;
    Colour colour;
    const char *name;

    const char *quantity;
    long figure;
    const char *unit;
} Gauge;

static float gauge_angle_rad(Side side, float level)
{
    const float below_level_rad = mix(GAUGE_HALF_SWEEP_RAD, -GAUGE_HALF_SWEEP_RAD, level);
    return side == SIDE_RIGHT ? below_level_rad : GLM_PIf - below_level_rad;
}

static void draw_gauge(Canvas *canvas, const Gauge *gauge)
{
    const vec2s centre = screen_centre(canvas);
    const float empty_rad = gauge_angle_rad(gauge->side, 0);
    const float notch_rad = gauge_angle_rad(gauge->side, gauge->notch);

    canvas_arc(canvas, centre, GAUGE_RADIUS, empty_rad, gauge_angle_rad(gauge->side, 1),
               STROKE_GAUGE, colour_faded(COLOUR_PANEL, 0.5F));
    canvas_arc(canvas, centre, GAUGE_RADIUS, empty_rad, gauge_angle_rad(gauge->side, gauge->level),
               STROKE_GAUGE, gauge->colour);
    canvas_line(canvas, vec2_around(centre, GAUGE_RADIUS - STROKE_GAUGE, notch_rad),
                vec2_around(centre, GAUGE_RADIUS - STROKE_GAUGE - SPACE_GAP, notch_rad),
                STROKE_FINE, COLOUR_INK);
    canvas_text(canvas, vec2_moved(vec2_around(centre, GAUGE_RADIUS, empty_rad), 0, TYPE_BODY),
                style_label(TYPE_SMALL, gauge->colour, ALIGN_CENTRE), gauge->name);

    const Align align = gauge->side == SIDE_LEFT ? ALIGN_RIGHT : ALIGN_LEFT;
    const TextStyle small = style_label(TYPE_SMALL, COLOUR_INK, align);
    const vec2s at = vec2_moved(centre, (float)gauge->side * (GAUGE_RADIUS + READOUT_GAP), 0);
    canvas_text(canvas, vec2_moved(at, 0, -SPACE_ROW), small, gauge->quantity);
    canvas_print(canvas, at, style_label(TYPE_LARGE, COLOUR_INK, align), "%ld", gauge->figure);
    canvas_text(canvas, vec2_moved(at, 0, SPACE_ROW - 2), small, gauge->unit);
}

static void draw_engine(Canvas *canvas, const Scene *scene)
{
    const float throttle = (float)scene->controls.throttle / THROTTLE_MAX;
    const bool afterburner = throttle > THROTTLE_FULL_DRY + 1.0F / THROTTLE_MAX;
    const float speed_mps = glms_vec3_norm(scene->view.self.flight.velocity_mps);

    const Gauge gauge = {
        .side = SIDE_LEFT,
        .level = throttle,
        .notch = THROTTLE_FULL_DRY,
        .colour = afterburner ? COLOUR_CAUTION : COLOUR_OWN,
        .name = afterburner ? "AFTERBURNER" : "THROTTLE",
        .quantity = "SPEED",
        .figure = lroundf(speed_mps * KMPH_PER_MPS),
        .unit = "km/h",
    };
    draw_gauge(canvas, &gauge);
}

static void draw_gun(Canvas *canvas, const OwnJet *self)
{
    const Colour working = self->cannon.heat > HEAT_CAUTION ? COLOUR_CAUTION : COLOUR_OWN;
    const Gauge gauge = {
        .side = SIDE_RIGHT,
        .level = self->cannon.heat,
        .notch = HEAT_CAUTION,
        .colour = self->cannon.overheated ? COLOUR_FOE : working,
        .name = self->cannon.overheated ? "OVERHEATED" : "GUN HEAT",
        .quantity = "HEIGHT",
        .figure = 10 * lroundf(self->flight.position_m.z / 10),
        .unit = "m",
    };
    draw_gauge(canvas, &gauge);
}

static Colour health_colour(const OwnJet *self)
{
    if (self->shield_s > 0) {
        return COLOUR_FRIEND;
    }
    if (self->health < HEALTH_DANGER) {
        return COLOUR_FOE;
    }
    return self->health < HEALTH_CAUTION ? COLOUR_CAUTION : COLOUR_OWN;
}

static void draw_health(Canvas *canvas, const OwnJet *self)
{
    const vec2s size = canvas_size(canvas);
    const vec2s start = vec2_of((size.x - HEALTH_WIDTH) / 2, size.y - SPACE_MARGIN);
    const vec2s end = vec2_moved(start, HEALTH_WIDTH, 0);
    const Colour colour = health_colour(self);

    canvas_line(canvas, start, end, STROKE_GAUGE, colour_faded(COLOUR_PANEL, 0.5F));
    canvas_line(canvas, start, glms_vec2_lerp(start, end, self->health), STROKE_GAUGE, colour);

    const TextStyle left = style_label(TYPE_SMALL, colour, ALIGN_LEFT);
    const TextStyle right = style_label(TYPE_SMALL, COLOUR_INK, ALIGN_RIGHT);
    if (self->shield_s > 0) {
        canvas_text(canvas, vec2_moved(start, 0, -TYPE_BODY), left, "SHIELDED UNTIL YOU FIRE");
        canvas_print(canvas, vec2_moved(end, 0, -TYPE_BODY), right, "%.0f s",
                     (double)ceilf(self->shield_s));
    } else {
        canvas_text(canvas, vec2_moved(start, 0, -TYPE_BODY), left, "HEALTH");
        canvas_print(canvas, vec2_moved(end, 0, -TYPE_BODY), right, "%.0f%%",
                     (double)ceilf(100 * self->health));
    }
}

void instruments_draw(Canvas *canvas, const Scene *scene)
{
    if (scene->since_hit_taken_s < HURT_FLASH_S) {
        const float fresh = ramp(scene->since_hit_taken_s, HURT_FLASH_S, 0);
        canvas_vignette(canvas, HURT_FLASH_DEPTH,
                        colour_faded(COLOUR_FOE, HURT_FLASH_OPACITY * fresh));
    }
    draw_engine(canvas, scene);
    draw_gun(canvas, &scene->view.self);
    draw_health(canvas, &scene->view.self);
}
