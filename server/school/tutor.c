#include "server/school/tutor.h"

#include <stdio.h>

#include "server/school/occasions.h"

#define BRIEFING_S 5.0F
#define VERDICT_S 2.5F

/* A remark stays long enough to be read, unless a more pressing one comes. */
#define READING_S 0.8F

enum {
    REPORT_TICKS = TICKS_PER_S / 10,
};

static const Drill *drill_of(const Tutor *tutor)
{
    return &tutor->lesson->drills[tutor->drill];
}

MatchSettings tutor_match_settings(MatchSettings given)
{
    MatchSettings settings = MATCH_SETTINGS_DEFAULT;
    settings.maps = given.maps;
    settings.seed = given.seed;
    settings.slots = LESSON_SEATS;
    settings.fill = 0;
    settings.skill = SKILL_ROOKIE;
    return settings;
}

/* At every beginning, as a vote or an admin may have opened another match. */
static void lay_out(const Lesson *lesson, Match *match, const Catalog *catalog)
{
    const TerrainRecipe recipe = {lesson->map, lesson->land_seed,
                                  (uint16_t)LESSON_ARENA.half_width_m};
    match->is_practice = true;
    match->world.arena = LESSON_ARENA;
    match->status.mode = MODE_FFA;
    match->status.terrain = recipe;
    if (!terrain_recipes_match(match->world.terrain.recipe, recipe)) {
        terrain_generate(&match->world.terrain, &catalog->maps[lesson->map], recipe);
    }
}

void tutor_start(Tutor *tutor, const Lesson *lesson, Match *match, const Catalog *catalog)
{
    *tutor = (Tutor){.lesson = lesson, .pupil = NO_SEAT};
    lay_out(lesson, match, catalog);
}

static void enter(Tutor *tutor, Match *match, LessonStage stage)
{
    tutor->stage = stage;
    tutor->stage_s = 0;
    tutor->remark = drill_of(tutor)->remark_count;
    match->world.weapons_hot = stage == LESSON_DRILL;
}

static void spawn_pupil(const Tutor *tutor, Match *match, const Catalog *catalog)
{
    const Drill *drill = drill_of(tutor);
    const Spawn spawn = {tutor->lesson->aircraft, TEAM_NONE,
                         flight_level(drill_start_m(drill), 0, drill->speed_mps)};
    match->seats[tutor->pupil].standing.aircraft = spawn.aircraft;
    world_spawn(&match->world, tutor->pupil, spawn, catalog);

    /* A shielded pilot could exchange the jet. */
    match->world.jets[tutor->pupil].own.shield_s = 0;
}

static void begin_drill(Tutor *tutor, Match *match, const Catalog *catalog)
{
    const Drill *drill = drill_of(tutor);
    world_clear_sky(&match->world);
    match->world.has_missiles = drill->has_missiles;
    spawn_pupil(tutor, match, catalog);

    tutor->attempt = (Attempt){.before = match->world.jets[tutor->pupil].own};
    for (int i = 0; i < PARTNERS_MAX; i++) {
        const SeatId seat = (SeatId)((tutor->pupil + 1 + i) % LESSON_SEATS);
        tutor->attempt.partners[i] = (Partner){.plan = drill->partners[i], .seat = seat};
        match->seats[seat].standing = (Standing){0};
    }
    enter(tutor, match, LESSON_BRIEFING);
}

static void begin_lesson(Tutor *tutor, Match *match, SeatId pupil, const Catalog *catalog)
{
    const Lesson *lesson = tutor->lesson;
    *tutor = (Tutor){.lesson = lesson, .pupil = pupil, .serial = match->serial};
    for (int i = 0; i < lesson->drill_count; i++) {
        tutor->marks[i] =
            (DrillMark){lesson->drills[i].title, lesson->drills[i].par, 0, MEDAL_NONE};
    }

    lay_out(lesson, match, catalog);
    match->status.phase = PHASE_PLAY;
    begin_drill(tutor, match, catalog);
}

static bool is_due(const Tutor *tutor, const Partner *partner, const World *world)
{
    if (tutor->stage != LESSON_DRILL) {
        return !partner->has_appeared && !partner_lies_in_wait(partner);
    }
    return partner->has_appeared ? partner_is_astray(partner, world)
                                 : tutor->stage_s >= partner->plan.after_s;
}

static void fly_partners(Tutor *tutor, Match *match, Order *orders, const Catalog *catalog)
{
    const FlightState *pupil = &match->world.jets[tutor->pupil].own.flight;
    for (int i = 0; i < drill_of(tutor)->partner_count; i++) {
        Partner *partner = &tutor->attempt.partners[i];
        if (is_due(tutor, partner, &match->world)) {
            partner_appear(partner, match, pupil, catalog);
        }
        if (partner->has_appeared) {
            orders[partner->seat] = (Order){.controls = partner_fly(partner, match, catalog)};
        }
    }
}

static void choose_remark(Tutor *tutor, const View *view)
{
    const int remark = occasion_find_remark(drill_of(tutor), &tutor->attempt, view);
    tutor->remark_s += TICK_S;
    if (remark < tutor->remark || (remark > tutor->remark && tutor->remark_s > READING_S)) {
        tutor->remark = remark;
        tutor->remark_s = 0;
    }
}

static void judge(Tutor *tutor, Match *match, const Catalog *catalog)
{
    const Drill *drill = drill_of(tutor);
    Attempt *attempt = &tutor->attempt;
    for (int i = 0; i < drill->partner_count; i++) {
        if (attempt->partners[i].has_appeared) {
            partner_follow(&attempt->partners[i], &match->world, tutor->pupil);
        }
    }

    View view;
    match_view(match, tutor->pupil, catalog, &view);
    attempt_follow(attempt, drill, &view, tutor->stage == LESSON_BRIEFING);
    if (tutor->stage == LESSON_DRILL) {
        choose_remark(tutor, &view);
    }

    DrillMark *mark = &tutor->marks[tutor->drill];
    mark->figure = attempt_figure(attempt, drill);
    tutor->failure = attempt_failure(attempt, drill, &match->world, tutor->pupil);
    if (tutor->failure != NULL) {
        tutor->tries_lost++;
        enter(tutor, match, LESSON_DRILL_FAILED);
    } else if (attempt->done >= drill->wanted) {
        mark->medal = medal_for(mark->par, mark->figure, tutor->tries_lost);
        enter(tutor, match, LESSON_DRILL_PASSED);
    }
}

static void move_on(Tutor *tutor, Match *match, const Catalog *catalog)
{
    const bool has_passed = tutor->stage == LESSON_DRILL_PASSED;
    if (has_passed ? tutor->drill + 1 == tutor->lesson->drill_count
                   : tutor->tries_lost == DRILL_TRIES) {
        enter(tutor, match, LESSON_OVER);
        return;
    }

    if (has_passed) {
        tutor->drill++;
        tutor->tries_lost = 0;
    }
    begin_drill(tutor, match, catalog);
}

static float stage_left_s(const Tutor *tutor)
{
    switch (tutor->stage) {
    case LESSON_BRIEFING:
        return BRIEFING_S - tutor->stage_s;
    case LESSON_DRILL:
        return drill_of(tutor)->limit_s - tutor->stage_s;
    default:
        return VERDICT_S - tutor->stage_s;
    }
}

static void teach(Tutor *tutor, Match *match, const Catalog *catalog)
{
    tutor->stage_s += TICK_S;
    if (tutor->stage == LESSON_BRIEFING || tutor->stage == LESSON_DRILL) {
        judge(tutor, match, catalog);
    } else if (tutor->stage != LESSON_OVER && stage_left_s(tutor) <= 0) {
        move_on(tutor, match, catalog);
    }

    if (tutor->stage == LESSON_BRIEFING && stage_left_s(tutor) <= 0) {
        enter(tutor, match, LESSON_DRILL);
    }
}

static SeatId find_pupil(const Tutor *tutor, const Match *match)
{
    if (tutor->pupil != NO_SEAT &&
        match->seats[tutor->pupil].standing.occupant == OCCUPANT_PERSON) {
        return tutor->pupil;
    }
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        if (match->seats[seat].standing.occupant == OCCUPANT_PERSON) {
            return seat;
        }
    }
    return NO_SEAT;
}

void tutor_tick(Tutor *tutor, Match *match, Order *orders, const Catalog *catalog)
{
    const SeatId pupil = find_pupil(tutor, match);
    if (pupil != NO_SEAT && (pupil != tutor->pupil || match->serial != tutor->serial)) {
        begin_lesson(tutor, match, pupil, catalog);
    }
    tutor->pupil = pupil;

    if (pupil != NO_SEAT) {
        fly_partners(tutor, match, orders, catalog);
    }
    world_step(&match->world, orders, catalog);
    if (pupil != NO_SEAT) {
        teach(tutor, match, catalog);
    }
}

/* For the drill that went worst. With gold in all there is nothing to add. */
static Wording last_advice(const Tutor *tutor)
{
    int worst = 0;
    for (int i = 1; i < tutor->lesson->drill_count; i++) {
        worst = tutor->marks[i].medal < tutor->marks[worst].medal ? i : worst;
    }
    return tutor->marks[worst].medal == MEDAL_GOLD ? (Wording){0}
                                                   : tutor->lesson->drills[worst].advice;
}

static void report_feedback(const Tutor *tutor, LessonReport *report)
{
    const Drill *drill = drill_of(tutor);
    if (tutor->stage == LESSON_OVER) {
        report->medal = medal_of_drills(tutor->marks, tutor->lesson->drill_count);
        report->feedback = last_advice(tutor);
    } else if (tutor->stage == LESSON_DRILL_FAILED) {
        snprintf(report->feedback.text, sizeof report->feedback.text, "%s", tutor->failure);
    } else if (tutor->stage == LESSON_BRIEFING && tutor->tries_lost > 0) {
        report->feedback = drill->advice;
    } else if (tutor->remark < drill->remark_count) {
        report->occasion = drill->remarks[tutor->remark].occasion;
        report->feedback = drill->remarks[tutor->remark].words;
    }
}

bool tutor_report(const Tutor *tutor, LessonReport *report)
{
    if (tutor->pupil == NO_SEAT) {
        return false;
    }

    const Drill *drill = drill_of(tutor);
    *report = (LessonReport){
        .stage = tutor->stage,
        .id = tutor->lesson->id,
        .title = tutor->lesson->title,
        .drill_count = tutor->lesson->drill_count,
        .drill = tutor->drill,
        .tries_lost = tutor->tries_lost,
        .left_s = greater(stage_left_s(tutor), 0),
        .task = drill->task,
        .done = tutor->attempt.done,
        .wanted = drill->wanted,
        .instruction = drill->instruction,
        .band = drill->band,
        .ring_radius_m = drill->ring_radius_m,
    };
    for (int i = 0; i < report->drill_count; i++) {
        report->marks[i] = tutor->marks[i];
    }
    for (int i = (int)report->done; i < drill->ring_count && report->ring_count < RINGS_SHOWN;
         i++) {
        report->rings_m[report->ring_count++] = drill->rings_m[i];
    }
    report_feedback(tutor, report);
    return true;
}

bool tutor_has_news(const Tutor *tutor, Tick tick)
{
    return tick % REPORT_TICKS == 0 || tutor->stage_s <= TICK_S;
}
