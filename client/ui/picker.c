#include "client/ui/picker.h"

#include "client/input/choosing.h"
#include "client/ui/theme.h"

#define CARD_WIDTH 380.0F
#define CARD_PADDING 12.0F
#define CARD_HEAD 34.0F
#define CARD_ROW 38.0F
#define CARD_LINE 20.0F

/* From the card's left edge. */
#define COLUMN_NAME 32.0F
#define COLUMN_BARS 144.0F
#define BAR_PITCH 46.0F
#define BAR_WIDTH 38.0F
#define KEY_WIDTH 52.0F

/* Jets differ by tenths, so a bar starts from this share of the best and not from nothing. */
#define BAR_EMPTY_AT 0.5F
#define BAR_LEAST 0.1F

enum {
    ROWS_MAX = 5,
    DIGIT_MAX = 9,
};

static const char *const TRAIT_TITLES[TRAIT_COUNT] = {
    [TRAIT_POWER] = "POWER", [TRAIT_TURN] = "TURN",   [TRAIT_ROLL] = "ROLL",
    [TRAIT_HULL] = "HULL",   [TRAIT_SIGHT] = "SIGHT",
};

static float figure_of(const Aircraft *aircraft, Trait trait)
{
    const Airframe *airframe = &aircraft->airframe;
    const float most_lift = airframe->lift_at_zero_alpha +
                            airframe->lift_per_rad * airframe->alpha_limit_deg * RADIANS_PER_DEGREE;
    const float figures[TRAIT_COUNT] = {
        [TRAIT_POWER] = airframe->afterburner.static_n / airframe->mass_kg,
        [TRAIT_TURN] = most_lift * airframe->wing_area_m2 / airframe->mass_kg,
        [TRAIT_ROLL] = airframe->roll_rate_degps,
        [TRAIT_HULL] = aircraft->hit_points,
        [TRAIT_SIGHT] = aircraft->sight_range_m,
    };
    return figures[trait];
}

float picker_bar(const Catalog *catalog, int aircraft, Trait trait)
{
    const float own = figure_of(&catalog->aircraft[aircraft], trait);
    float best = own;
    for (int i = 0; i < catalog->aircraft_count; i++) {
        best = greater(best, figure_of(&catalog->aircraft[i], trait));
    }
    return greater(ramp(own / best, BAR_EMPTY_AT, 1), BAR_LEAST);
}

static vec2s bar_start(vec2s row, Trait trait)
{
    return vec2_moved(row, COLUMN_BARS + (float)trait * BAR_PITCH, 0);
}

static void draw_head(Canvas *canvas, vec2s row)
{
    canvas_text(canvas, vec2_moved(row, CARD_PADDING, 0),
                style_label(TYPE_SMALL, COLOUR_INK, ALIGN_LEFT), "AIRCRAFT");
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        canvas_text(canvas, bar_start(row, trait), style_label(TYPE_TINY, COLOUR_MUTED, ALIGN_LEFT),
                    TRAIT_TITLES[trait]);
    }
}

static void draw_row(Canvas *canvas, vec2s row, const Catalog *catalog, int index, bool chosen)
{
    const Aircraft *aircraft = &catalog->aircraft[index];
    const Colour colour = chosen ? COLOUR_OWN : COLOUR_INK;
    if (chosen) {
        canvas_panel(canvas, vec2_moved(row, 0, -CARD_ROW / 2), vec2_of(CARD_WIDTH, CARD_ROW),
                     colour_faded(COLOUR_OWN, 0.16F));
    }
    if (index < DIGIT_MAX) {
        canvas_print(canvas, vec2_moved(row, CARD_PADDING, 0),
                     style_label(TYPE_BODY, COLOUR_OWN, ALIGN_LEFT), "%d", index + 1);
    }

    const float width = COLUMN_BARS - COLUMN_NAME - SPACE_GAP;
    canvas_text(canvas, vec2_moved(row, COLUMN_NAME, -SPACE_GAP),
                style_name(TYPE_SMALL, colour, ALIGN_LEFT, width), aircraft->name.text);
    canvas_text(canvas, vec2_moved(row, COLUMN_NAME, SPACE_GAP),
                style_name(TYPE_TINY, COLOUR_CAUTION, ALIGN_LEFT, width), aircraft->best_at.text);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        draw_meter(canvas, bar_start(row, trait), BAR_WIDTH, picker_bar(catalog, index, trait),
                   chosen ? COLOUR_OWN : COLOUR_MUTED);
    }
}

/* Returns where the line goes on. */
static vec2s put_key(Canvas *canvas, vec2s at, Label key, const char *meaning)
{
    at.x += canvas_text(canvas, at, style_name(TYPE_SMALL, COLOUR_OWN, ALIGN_LEFT, KEY_WIDTH),
                        key.text) +
            SPACE_GAP;
    at.x += canvas_text(canvas, at, style_label(TYPE_SMALL, COLOUR_INK, ALIGN_LEFT), meaning) +
            SPACE_MARGIN;
    return at;
}

static void draw_foot(Canvas *canvas, vec2s start, const Scene *scene, Prompts prompts)
{
    vec2s at = put_key(canvas, start, prompt_for(prompts, ACTION_NEXT_AIRCRAFT), "next");
    at = put_key(canvas, at, prompt_for(prompts, ACTION_PICKER), "hide");

    const OwnJet *self = &scene->view.self;
    bool is_pending = self->status != JET_FLYING || self->aircraft != scene->choice.aircraft;
    if (scene_has_sides(scene)) {
        const Team side = choosing_side(scene);
        at = put_key(canvas, at, prompt_for(prompts, ACTION_OTHER_SIDE), "side:");
        canvas_text(canvas, vec2_moved(at, SPACE_GAP - SPACE_MARGIN, 0),
                    style_label(TYPE_SMALL, colour_of_side(side), ALIGN_LEFT), side_title(side));
        is_pending = is_pending || side != self->team;
    }

    canvas_text(canvas, vec2_moved(start, 0, CARD_LINE),
                style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT),
                is_pending ? "You fly this from your next spawn" : "You are flying this");
}

void picker_draw(Canvas *canvas, const Scene *scene, Prompts prompts)
{
    const Catalog *catalog = scene->view.catalog;
    const int chosen = scene->choice.aircraft;
    const int rows = catalog->aircraft_count < ROWS_MAX ? catalog->aircraft_count : ROWS_MAX;
    const int first = chosen < rows ? 0 : chosen - rows + 1;

    const float foot = CARD_HEAD + (float)rows * CARD_ROW;
    const vec2s size = vec2_of(CARD_WIDTH, foot + 2 * CARD_LINE + CARD_PADDING);
    const vec2s corner =
        vec2_moved(glms_vec2_sub(canvas_size(canvas), size), -SPACE_MARGIN, -SPACE_MARGIN);
    canvas_panel(canvas, corner, size, COLOUR_PANEL);

    draw_head(canvas, vec2_moved(corner, 0, CARD_LINE));
    for (int row = 0; row < rows; row++) {
        draw_row(canvas, vec2_moved(corner, 0, CARD_HEAD + ((float)row + 0.5F) * CARD_ROW), catalog,
                 first + row, first + row == chosen);
    }
    draw_foot(canvas, vec2_moved(corner, CARD_PADDING, foot + TYPE_BODY), scene, prompts);
}
