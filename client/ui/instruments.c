#include "client/ui/instruments.h"

#include "client/ui/theme.h"
#include "client/ui/units.h"

#define GAUGE_RADIUS 250.0F
#define GAUGE_HALF_SWEEP_RAD 0.27F
#define READOUT_GAP 16.0F
#define HEAT_CAUTION 0.7F
#define LOAD_CAUTION_G 7.0F

#define HEALTH_WIDTH 240.0F
#define HEALTH_CAUTION 0.65F
#define HEALTH_DANGER 0.3F
#define PART_RISE 44.0F /* above the health */
#define PART_DANGER 0.6F
#define STORE_WIDTH 96.0F
#define STORE_GAP_SHARE 0.25F
#define HURT_FLASH_S 0.5F
#define HURT_FLASH_DEPTH 110.0F
#define HURT_FLASH_OPACITY 0.55F
#define HURT_GLOW_S 2.0F /* with less flashing: so slow that a burst of hits reads as one */
#define HURT_GLOW_OPACITY 0.15F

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
    Measure measure;
} Gauge;

static float gauge_angle_rad(Side side, float level)
{
    const float below_level_rad = mix(GAUGE_HALF_SWEEP_RAD, -GAUGE_HALF_SWEEP_RAD, level);
    return side == SIDE_RIGHT ? below_level_rad : GLM_PIf - below_level_rad;
}

static void draw_gauge(Canvas *canvas, const Gauge *gauge)
{
    const vec2s centre = screen_centre(canvas);
    const float radius = GAUGE_RADIUS * screen_spread(canvas);
    const float empty_rad = gauge_angle_rad(gauge->side, 0);
    const float notch_rad = gauge_angle_rad(gauge->side, gauge->notch);

    canvas_arc(canvas, centre, radius, empty_rad, gauge_angle_rad(gauge->side, 1), STROKE_GAUGE,
               track_colour());
    canvas_arc(canvas, centre, radius, empty_rad, gauge_angle_rad(gauge->side, gauge->level),
               STROKE_GAUGE, gauge->colour);
    canvas_line(canvas, vec2_around(centre, radius - STROKE_GAUGE, notch_rad),
                vec2_around(centre, radius - STROKE_GAUGE - SPACE_GAP, notch_rad), STROKE_FINE,
                COLOUR_INK);
    canvas_label(canvas, vec2_moved(vec2_around(centre, radius, empty_rad), 0, TYPE_BODY),
                 style_label(TYPE_SMALL, gauge->colour, ALIGN_CENTRE), gauge->name);

    const Align align = gauge->side == SIDE_LEFT ? ALIGN_RIGHT : ALIGN_LEFT;
    const TextStyle small = style_label(TYPE_SMALL, COLOUR_INK, align);
    const vec2s at = vec2_moved(centre, (float)gauge->side * (radius + READOUT_GAP), 0);
    canvas_text(canvas, vec2_moved(at, 0, -SPACE_ROW), small, gauge->quantity);
    canvas_print(canvas, at, style_label(TYPE_LARGE, COLOUR_INK, align), "%ld",
                 gauge->measure.figure);
    canvas_text(canvas, vec2_moved(at, 0, SPACE_ROW - 2), small, gauge->measure.unit);
}

/* Above the engine's gauge. */
static void draw_load(Canvas *canvas, const View *view)
{
    const Airframe *airframe = view_airframe(view);
    const FlightReadings readings = flight_read(&view->self.flight, airframe);
    const float load_g = flight_load_g(&readings, airframe);

    const vec2s top = vec2_around(screen_centre(canvas), GAUGE_RADIUS * screen_spread(canvas),
                                  gauge_angle_rad(SIDE_LEFT, 1));
    const Colour colour = load_g > LOAD_CAUTION_G ? COLOUR_CAUTION : COLOUR_INK;
    canvas_print(canvas, vec2_moved(top, 0, -TYPE_BODY),
                 style_label(TYPE_BODY, colour, ALIGN_CENTRE), "%.1f g", (double)load_g);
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
        .measure = units_speed(canvas_preferences(canvas)->units, speed_mps),
    };
    draw_gauge(canvas, &gauge);
}

static void draw_gun(Canvas *canvas, const View *view)
{
    const OwnJet *self = &view->self;
    const vec3s place_m = self->flight.position_m;
    const float height_m = place_m.z - terrain_height_m(view->terrain, place_m.x, place_m.y);

    const Colour working = self->cannon.heat > HEAT_CAUTION ? COLOUR_CAUTION : COLOUR_OWN;
    const Gauge gauge = {
        .side = SIDE_RIGHT,
        .level = self->cannon.heat,
        .notch = HEAT_CAUTION,
        .colour = self->cannon.overheated ? COLOUR_FOE : working,
        .name = self->cannon.overheated ? "OVERHEATED" : "GUN HEAT",
        .quantity = "HEIGHT",
        .measure = units_height(canvas_preferences(canvas)->units, height_m),
    };
    draw_gauge(canvas, &gauge);
}

static Colour health_colour(const OwnJet *self)
{
    if (self->shield_s > 0) {
        return COLOUR_SHIELD;
    }
    if (self->health < HEALTH_DANGER) {
        return COLOUR_FOE;
    }
    return self->health < HEALTH_CAUTION ? COLOUR_CAUTION : COLOUR_OWN;
}

static void draw_health(Canvas *canvas, vec2s start, const OwnJet *self)
{
    const vec2s end = vec2_moved(start, HEALTH_WIDTH, 0);
    const Colour colour = health_colour(self);

    draw_meter(canvas, start, HEALTH_WIDTH, self->health, colour);

    const TextStyle left = style_label(TYPE_SMALL, colour, ALIGN_LEFT);
    const TextStyle right = style_label(TYPE_SMALL, COLOUR_INK, ALIGN_RIGHT);
    if (self->shield_s > 0) {
        canvas_text(canvas, vec2_moved(start, 0, -TYPE_BODY), left, "SHIELDED UNTIL YOU FIRE");
        canvas_print(canvas, vec2_moved(end, 0, -TYPE_BODY), right, "%d s",
                     whole_s(self->shield_s));
    } else {
        canvas_text(canvas, vec2_moved(start, 0, -TYPE_BODY), left, "HEALTH");
        canvas_print(canvas, vec2_moved(end, 0, -TYPE_BODY), right, "%.0f%%",
                     (double)ceilf(100 * self->health));
    }
}

/* Each part has its own place, and appears there once it is hurt, with how much is left of it. */
static void draw_parts(Canvas *canvas, vec2s start, Damage damage)
{
    const struct {
        const char *name;
        float harm;
    } parts[] = {{"ENGINE", damage.engine}, {"WINGS", damage.wings}, {"CONTROLS", damage.controls}};
    const int count = sizeof parts / sizeof parts[0];
    const float pitch = (HEALTH_WIDTH + SPACE_GAP) / (float)count;

    for (int i = 0; i < count; i++) {
        const Colour colour = parts[i].harm > PART_DANGER ? COLOUR_FOE : COLOUR_CAUTION;
        const vec2s at = vec2_moved(start, (float)i * pitch, 0);
        if (parts[i].harm > 0) {
            draw_meter(canvas, at, pitch - SPACE_GAP, 1 - parts[i].harm, colour);
            canvas_text(canvas, vec2_moved(at, 0, -TYPE_SMALL),
                        style_label(TYPE_TINY, colour, ALIGN_LEFT), parts[i].name);
        }
    }
}

/* One cell for each that the jet can carry. The first empty one fills as the next comes back. */
static void draw_store(Canvas *canvas, vec2s start, const char *name, Store store, float carried)
{
    const Box room = {vec2_moved(start, 0, -SPACE_ROW),
                      vec2_moved(start, STORE_WIDTH, STROKE_GAUGE)};
    if (!canvas_reserve(canvas, room)) {
        return;
    }

    const float pitch = STORE_WIDTH / greater(carried, 1);
    const float width = pitch - lesser(STORE_GAP_SHARE * pitch, SPACE_GAP / 2);
    for (int cell = 0; cell < (int)carried; cell++) {
        const bool is_ready = cell < store.count;
        const float refill = cell == store.count ? store.refill : 0;
        draw_meter(canvas, vec2_moved(start, (float)cell * pitch, 0), width, is_ready ? 1 : refill,
                   is_ready ? COLOUR_OWN : COLOUR_MUTED);
    }

    const Colour colour = store.count > 0 ? COLOUR_OWN : COLOUR_CAUTION;
    canvas_text(canvas, vec2_moved(start, 0, -TYPE_BODY),
                style_label(TYPE_SMALL, colour, ALIGN_LEFT), name);
    canvas_print(canvas, vec2_moved(start, STORE_WIDTH - SPACE_GAP / 2, -TYPE_BODY),
                 style_label(TYPE_SMALL, COLOUR_INK, ALIGN_RIGHT), "%d", store.count);
}

static void draw_hurt(Canvas *canvas, float since_hit_s)
{
    const float opacity = canvas_preferences(canvas)->less_flashing
                              ? HURT_GLOW_OPACITY * ramp(since_hit_s, HURT_GLOW_S, 0)
                              : HURT_FLASH_OPACITY * ramp(since_hit_s, HURT_FLASH_S, 0);
    if (opacity > 0) {
        canvas_vignette(canvas, HURT_FLASH_DEPTH, colour_faded(COLOUR_FOE, opacity));
    }
}

void instruments_draw(Canvas *canvas, const Scene *scene)
{
    draw_hurt(canvas, scene->since_hit_taken_s);
    draw_load(canvas, &scene->view);
    draw_engine(canvas, scene);
    draw_gun(canvas, &scene->view);

    const View *view = &scene->view;
    const vec2s size = canvas_size(canvas);
    const vec2s start = vec2_of((size.x - HEALTH_WIDTH) / 2, size.y - SPACE_MARGIN);
    draw_health(canvas, start, &view->self);
    draw_parts(canvas, vec2_moved(start, 0, -PART_RISE), view->self.flight.damage);
    if (view->has_missiles) {
        draw_store(canvas, vec2_moved(start, -SPACE_MARGIN - STORE_WIDTH, 0), "FLARES",
                   view->self.flares, view->catalog->flare.carried);
        draw_store(canvas, vec2_moved(start, HEALTH_WIDTH + SPACE_MARGIN, 0), "MISSILES",
                   view->self.missiles, view->catalog->missile.carried);
    }
}
