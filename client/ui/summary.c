#include "client/ui/summary.h"

#include "client/ui/ranking.h"
#include "client/ui/theme.h"
#include "client/ui/units.h"

#define BADGE_WIDTH 48.0F
#define BADGE_HEIGHT 20.0F
#define BADGE_SHADE 0.8F

enum {
    SECONDS_PER_MINUTE = 60,
};

static const char *const MODE_TITLES[MODE_COUNT] = {
    [MODE_FFA] = "FREE FOR ALL", [MODE_ELIMINATION] = "ELIMINATION", [MODE_DUEL] = "DUEL",
    [MODE_TEAMS] = "TEAMS",      [MODE_CTF] = "CAPTURE THE FLAG",
};

static TextStyle small(Colour colour)
{
    return (TextStyle){TYPE_SMALL, colour, ALIGN_LEFT, FACE_INSTRUMENT, SUMMARY_WIDTH};
}

static TextStyle large(Colour colour)
{
    return (TextStyle){TYPE_LARGE, colour, ALIGN_LEFT, FACE_INSTRUMENT, SUMMARY_WIDTH};
}

static void draw_leader(Canvas *canvas, vec2s at, const Scene *scene, SeatId seat)
{
    const Standing *leader = &scene->standings[seat];
    canvas_print(canvas, at, large(COLOUR_INK), "%d of %d kills", leader->kills,
                 scene->match.score_limit);
    if (leader->kills > 0) {
        canvas_print(canvas, vec2_moved(at, 0, SPACE_ROW),
                     style_name(TYPE_SMALL, COLOUR_INK, ALIGN_LEFT, SUMMARY_WIDTH), "Leader: %s",
                     scene_name(scene, seat).text);
    }
}

static void draw_ffa(Canvas *canvas, vec2s at, const Scene *scene)
{
    const Ranking ranking = ranking_of(scene);
    if (scene_is_spectated(scene) && ranking.count > 0) {
        draw_leader(canvas, at, scene, ranking.seats[0]);
    }
    if (ranking.own_place < 0) {
        return;
    }

    canvas_print(canvas, at, large(COLOUR_INK), "%d of %d kills", scene_own_standing(scene).kills,
                 scene->match.score_limit);
    const int most = scene->standings[ranking.seats[0]].kills;
    if (most > 0) {
        canvas_print(canvas, vec2_moved(at, 0, SPACE_ROW), small(COLOUR_INK),
                     ranking.own_place == 0 ? "You lead with %d" : "The leader has %d", most);
    }
}

static void draw_elimination(Canvas *canvas, vec2s at, const Scene *scene)
{
    int pilots = 0;
    int survivors = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Standing *standing = &scene->standings[seat];
        pilots += standing->occupant != OCCUPANT_NONE;
        survivors += standing->occupant != OCCUPANT_NONE && !standing->eliminated;
    }
    canvas_print(canvas, at, large(COLOUR_INK), "%d of %d flying", survivors, pilots);
}

static void draw_duel(Canvas *canvas, vec2s at, const Scene *scene)
{
    for (int side = 0; side < SIDES; side++) {
        const SeatId seat = scene->match.duellists[side];
        const Colour colour = seat != NO_SEAT && seat == scene->view.seat ? COLOUR_OWN : COLOUR_INK;
        const float indent = SPACE_GAP + canvas_print(canvas, at, large(colour), "%d",
                                                      scene->match.side_scores[side]);
        const Name name = seat == NO_SEAT ? (Name){"Nobody yet"} : scene_name(scene, seat);
        canvas_text(canvas, vec2_moved(at, indent, 0),
                    style_name(TYPE_BODY, colour, ALIGN_LEFT, SUMMARY_WIDTH - indent), name.text);
        at.y += SPACE_ROW + 2;
    }
    canvas_print(canvas, at, small(COLOUR_INK), "First to %d rounds", scene->match.score_limit);

    at.y += SPACE_MARGIN;
    const int place = scene_own_standing(scene).queue_place;
    const float half_width_m = scene->view.arena.half_width_m;
    if (place > 0) {
        canvas_print(canvas, at, small(COLOUR_CAUTION), "You are number %d in the queue", place);
    } else if (half_width_m < (float)scene->match.terrain.arena_half_width_m) {
        canvas_print(canvas, at, small(COLOUR_CAUTION), "The arena shrinks: %s",
                     units_range(canvas_preferences(canvas)->units, 2 * half_width_m).text);
    }
}

static void draw_flag_state(Canvas *canvas, vec2s at, const TeamFlag *flag)
{
    if (flag->state != TEAM_FLAG_HOME) {
        TextStyle style = small(COLOUR_CAUTION);
        style.width_max -= at.x - SPACE_MARGIN;
        canvas_print(canvas, at, style, "flag %s  %d s",
                     flag->state == TEAM_FLAG_CARRIED ? "taken" : "dropped",
                     whole_s(flag->returns_in_s));
    }
}

static void draw_badge(Canvas *canvas, vec2s at, Team team)
{
    canvas_panel(canvas, vec2_moved(at, 0, -BADGE_HEIGHT / 2), vec2_of(BADGE_WIDTH, BADGE_HEIGHT),
                 glms_vec4_lerp(COLOUR_PANEL, colour_of_side(team), BADGE_SHADE));
    canvas_text(canvas, vec2_moved(at, BADGE_WIDTH / 2, 0),
                style_label(TYPE_SMALL, COLOUR_INK, ALIGN_CENTRE), side_title(team));
}

static void draw_sides(Canvas *canvas, vec2s at, const Scene *scene)
{
    for (int side = 0; side < SIDES; side++) {
        const Team team = team_of_side(side);
        draw_badge(canvas, at, team);

        vec2s score = vec2_moved(at, BADGE_WIDTH + SPACE_GAP, 0);
        score.x +=
            canvas_print(canvas, score, large(COLOUR_INK), "%d", scene->match.side_scores[side]);
        if (side < scene->view.flag_count) {
            draw_flag_state(canvas, vec2_moved(score, SPACE_GAP, 0), &scene->view.flags[side].flag);
        }
        at.y += SPACE_ROW + 2;
    }

    const Team own = scene_own_standing(scene).team;
    if (own == TEAM_NONE) {
        canvas_print(canvas, at, small(COLOUR_INK), "First to %d", scene->match.score_limit);
    } else {
        canvas_print(canvas, at, small(COLOUR_INK), "First to %d  ·  You fly for %s",
                     scene->match.score_limit, side_title(own));
    }
}

void summary_draw(Canvas *canvas, const Scene *scene)
{
    const ModeId mode = scene->match.mode;
    vec2s at = vec2_of(SPACE_MARGIN, SPACE_MARGIN + TYPE_SMALL / 2);

    const float title_width = canvas_text(canvas, at, small(COLOUR_INK), MODE_TITLES[mode]);
    if (scene->match.phase == PHASE_PLAY) {
        const int left_s = whole_s(scene->phase_left_s);
        canvas_print(canvas, vec2_moved(at, title_width + SPACE_GAP, 0), small(COLOUR_OWN),
                     "%d:%02d", left_s / SECONDS_PER_MINUTE, left_s % SECONDS_PER_MINUTE);
    }

    at.y += SPACE_ROW;
    if (scene_has_sides(scene)) {
        draw_sides(canvas, at, scene);
    } else if (mode == MODE_DUEL) {
        draw_duel(canvas, at, scene);
    } else if (mode == MODE_ELIMINATION) {
        draw_elimination(canvas, at, scene);
    } else {
        draw_ffa(canvas, at, scene);
    }
}
