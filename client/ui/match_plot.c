#include "client/ui/match_plot.h"

#include "client/ui/theme.h"
#include "client/ui/units.h"

#define TITLES_WIDTH 118.0F
#define FIGURES_WIDTH 66.0F
#define MARK_RADIUS 10.0F
#define AXIS_HEIGHT 18.0F
#define LANE_GAP 10.0F
#define LABEL_INSET 7.0F

#define LANE_OPACITY 0.05F
#define RULE_OPACITY 0.16F
#define FILL_OPACITY 0.3F

#define ENERGY_STEP_M 500.0F

enum {
    TIME_RULES_MAX = 10,
    SECONDS_PER_MINUTE = 60,
};

/* A strip of the plot, which runs from `least` at its foot to `most` at its top. */
typedef struct Lane {
    Box box;
    float least;
    float most;
    float base; /* the line is filled down or up to this */
    Colour above;
    Colour below;
    float values[PLOT_POINTS];
} Lane;

Phrase match_plot_clock(float seconds)
{
    const long whole = lroundf(seconds);
    return phrase_of("%ld:%02ld", whole / SECONDS_PER_MINUTE, whole % SECONDS_PER_MINUTE);
}

static Box field_of(Box box)
{
    return (Box){vec2_moved(box.least, TITLES_WIDTH, 2 * MARK_RADIUS + SPACE_GAP / 2),
                 vec2_moved(box.most, -FIGURES_WIDTH, -AXIS_HEIGHT)};
}

static float x_of_tick(Box field, const PilotDebrief *debrief, Tick tick)
{
    const float length = greater((float)ticks_between(debrief->first_tick, debrief->last_tick), 1);
    const float share = (float)ticks_between(debrief->first_tick, tick) / length;
    return mix(field.least.x, field.most.x, clamp(share, 0, 1));
}

static vec2s place_in(const Lane *lane, float point, float value)
{
    const Box *box = &lane->box;
    return vec2_of(mix(box->least.x, box->most.x, (point + 0.5F) / PLOT_POINTS),
                   mix(box->most.y, box->least.y, ramp(value, lane->least, lane->most)));
}

/* A piece of the line that stays on one side of the base. */
static void draw_piece(Canvas *canvas, const Lane *lane, vec2s from, vec2s to)
{
    const float base_y = place_in(lane, 0, lane->base).y;
    const Colour colour = from.y + to.y <= 2 * base_y ? lane->above : lane->below;
    const vec2s beneath[] = {from, to, vec2_of(to.x, base_y), vec2_of(from.x, base_y)};
    canvas_fill(canvas, beneath, 4, colour_faded(colour, FILL_OPACITY));
    canvas_line(canvas, from, to, STROKE_FINE, colour);
}

static void draw_step(Canvas *canvas, const Lane *lane, int point)
{
    const float before = lane->values[point - 1] - lane->base;
    const float after = lane->values[point] - lane->base;
    const vec2s from = place_in(lane, (float)point - 1, lane->values[point - 1]);
    const vec2s to = place_in(lane, (float)point, lane->values[point]);
    if (before * after < 0) {
        const vec2s crossing = glms_vec2_lerp(from, to, before / (before - after));
        draw_piece(canvas, lane, from, crossing);
        draw_piece(canvas, lane, crossing, to);
    } else {
        draw_piece(canvas, lane, from, to);
    }
}

static void draw_lane(Canvas *canvas, const Lane *lane, const PilotDebrief *debrief)
{
    canvas_panel(canvas, lane->box.least, glms_vec2_sub(lane->box.most, lane->box.least),
                 colour_faded(COLOUR_INK, LANE_OPACITY));
    for (int point = 1; point < PLOT_POINTS; point++) {
        if (debrief->plot[point - 1].was_flying && debrief->plot[point].was_flying) {
            draw_step(canvas, lane, point);
        }
    }
}

static void name_lane(Canvas *canvas, const Lane *lane, const char *title, const char *meaning)
{
    const vec2s at =
        vec2_of(lane->box.least.x - TITLES_WIDTH, (lane->box.least.y + lane->box.most.y) / 2);
    canvas_text(canvas, vec2_moved(at, 0, -SPACE_GAP),
                style_label(TYPE_SMALL, COLOUR_INK, ALIGN_LEFT), title);
    canvas_text(canvas, vec2_moved(at, 0, SPACE_GAP + 1),
                style_label(TYPE_TINY, COLOUR_MUTED, ALIGN_LEFT), meaning);
}

static void name_ends(Canvas *canvas, const Lane *lane, const char *top, const char *foot)
{
    const float x = lane->box.most.x + SPACE_GAP;
    canvas_text(canvas, vec2_of(x, lane->box.least.y + LABEL_INSET),
                style_label(TYPE_TINY, lane->above, ALIGN_LEFT), top);
    canvas_text(canvas, vec2_of(x, lane->box.most.y - LABEL_INSET),
                style_label(TYPE_TINY, lane->below, ALIGN_LEFT), foot);
}

static Phrase height_words(const Canvas *canvas, float height_m)
{
    const Measure height = units_height(canvas_preferences(canvas)->units, height_m);
    return phrase_of("%ld %s", height.figure, height.unit);
}

static void draw_energy(Canvas *canvas, Box box, const PilotDebrief *debrief)
{
    Lane lane = {.box = box, .least = INFINITY, .above = COLOUR_SHIELD, .below = COLOUR_SHIELD};
    for (int point = 0; point < PLOT_POINTS; point++) {
        lane.values[point] = debrief->plot[point].energy_m;
        if (debrief->plot[point].was_flying) {
            lane.least = lesser(lane.least, lane.values[point]);
            lane.most = greater(lane.most, lane.values[point]);
        }
    }
    lane.least = ENERGY_STEP_M * floorf(lesser(lane.least, lane.most) / ENERGY_STEP_M);
    lane.most = ENERGY_STEP_M * (floorf(lane.most / ENERGY_STEP_M) + 1);
    lane.base = lane.least;

    draw_lane(canvas, &lane, debrief);
    name_lane(canvas, &lane, "ENERGY", "height and speed");
    name_ends(canvas, &lane, height_words(canvas, lane.most).text,
              height_words(canvas, lane.least).text);
}

static void draw_advantage(Canvas *canvas, Box box, const PilotDebrief *debrief)
{
    Lane lane = {.box = box, .least = -1, .most = 1, .above = COLOUR_OWN, .below = COLOUR_FOE};
    for (int point = 0; point < PLOT_POINTS; point++) {
        lane.values[point] = debrief->plot[point].advantage;
    }

    draw_lane(canvas, &lane, debrief);
    const vec2s level = vec2_of(box.least.x, place_in(&lane, 0, 0).y);
    canvas_panel(canvas, level, vec2_of(box.most.x - box.least.x, 1),
                 colour_faded(COLOUR_INK, RULE_OPACITY));
    name_lane(canvas, &lane, "ADVANTAGE", "who is behind whom");
    name_ends(canvas, &lane, "hunter", "hunted");
}

static void draw_time_axis(Canvas *canvas, Box field, const PilotDebrief *debrief)
{
    static const int ROUND_STEPS_S[] = {5, 10, 15, 30, 60};
    const int64_t first_s = debrief->first_tick / TICKS_PER_S;
    const int64_t last_s = debrief->last_tick / TICKS_PER_S;
    int64_t step_s = 1;
    for (size_t i = 0; (last_s - first_s) / step_s >= TIME_RULES_MAX; i++) {
        step_s = i < sizeof ROUND_STEPS_S / sizeof ROUND_STEPS_S[0] ? ROUND_STEPS_S[i] : 2 * step_s;
    }

    for (int64_t at_s = (first_s / step_s + 1) * step_s; at_s <= last_s; at_s += step_s) {
        const float x = x_of_tick(field, debrief, (Tick)(at_s * TICKS_PER_S));
        const vec2s foot = vec2_of(x, field.most.y);
        const vec2s rule[] = {vec2_of(x, field.least.y), vec2_of(x + 1, field.least.y),
                              vec2_moved(foot, 1, 0), foot};
        canvas_fill(canvas, rule, 4, colour_faded(COLOUR_INK, RULE_OPACITY / 2));
        canvas_text(canvas, vec2_moved(foot, 0, AXIS_HEIGHT - LABEL_INSET),
                    style_label(TYPE_TINY, COLOUR_MUTED, ALIGN_CENTRE),
                    match_plot_clock((float)at_s).text);
    }
}

static void draw_turning_points(Canvas *canvas, Box box, const PilotDebrief *debrief, int chosen)
{
    const Box field = field_of(box);
    float free_x = box.least.x;
    for (int i = 0; i < debrief->turning_point_count; i++) {
        const float x = x_of_tick(field, debrief, debrief->turning_points[i].tick);
        const vec2s mark = vec2_of(greater(x, free_x), box.least.y + MARK_RADIUS);
        free_x = mark.x + 2 * MARK_RADIUS + STROKE_BOLD;

        const Colour colour = i == chosen ? COLOUR_CAUTION : COLOUR_MUTED;
        const vec2s stalk[] = {vec2_moved(mark, 0, MARK_RADIUS), vec2_of(x, field.least.y),
                               vec2_of(x, field.most.y)};
        canvas_path(canvas, stalk, 3, i == chosen ? STROKE_FINE : 1, colour);
        canvas_ring(canvas, mark, MARK_RADIUS, i == chosen ? STROKE_BOLD : 1, colour);
        canvas_print(canvas, mark, style_label(TYPE_SMALL, colour, ALIGN_CENTRE), "%d", i + 1);
    }
}

void match_plot_draw(Canvas *canvas, Box box, const PilotDebrief *debrief, int chosen)
{
    const Box field = field_of(box);
    const float middle_y = (field.least.y + field.most.y) / 2;
    draw_time_axis(canvas, field, debrief);
    draw_energy(canvas, (Box){field.least, vec2_of(field.most.x, middle_y - LANE_GAP / 2)},
                debrief);
    draw_advantage(canvas, (Box){vec2_of(field.least.x, middle_y + LANE_GAP / 2), field.most},
                   debrief);
    draw_turning_points(canvas, box, debrief, chosen);
}

int match_plot_point_near(Box box, const PilotDebrief *debrief, vec2s at)
{
    int nearest = 0;
    float least = INFINITY;
    for (int i = 0; i < debrief->turning_point_count; i++) {
        const float apart =
            fabsf(x_of_tick(field_of(box), debrief, debrief->turning_points[i].tick) - at.x);
        if (apart < least) {
            nearest = i;
            least = apart;
        }
    }
    return nearest;
}
