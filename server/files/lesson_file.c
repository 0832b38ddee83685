#include "server/files/lesson_file.h"

#include <limits.h>

#include "common/assets/fields.h"
#include "common/assets/syllabus.h"

#define SPEED_MIN_MPS 80.0F
#define SPEED_MAX_MPS 450.0F
#define HEIGHT_MIN_M 30.0F
#define PARTNER_REACH_M 4000.0F
#define LIMIT_MAX_S 600.0F
#define PAR_MAX 10000.0F

static const char *const PARTNER_NAMES[PARTNER_KIND_COUNT] = {"drone", "gunner", "launcher", "bot"};

static float read_or(Json *object, const char *key, float min, float max, float otherwise)
{
    return json_has(object, key) ? json_float(json_member(object, key), min, max) : otherwise;
}

static uint8_t read_aircraft(Json *object, const Catalog *catalog)
{
    if (!json_has(object, "aircraft")) {
        return catalog_default_aircraft(catalog);
    }
    const char *ids[AIRCRAFT_MAX];
    for (int i = 0; i < catalog->aircraft_count; i++) {
        ids[i] = catalog->aircraft[i].id.text;
    }
    return (uint8_t)json_choice(json_member(object, "aircraft"), ids, catalog->aircraft_count);
}

static uint8_t read_map(Json value, const Catalog *catalog)
{
    const char *ids[MAPS_MAX];
    for (int i = 0; i < catalog->map_count; i++) {
        ids[i] = catalog->maps[i].id.text;
    }
    return (uint8_t)json_choice(value, ids, catalog->map_count);
}

static void read_habits(Json *object, PartnerPlan *plan)
{
    if (plan->kind == PARTNER_BOT) {
        plan->skill = (SkillId)json_choice(json_member(object, "skill"), SKILL_NAMES, SKILL_LEVELS);
    } else {
        plan->turn_degps = read_or(object, "turn_degps", -20, 20, 0);
        plan->reverse_s = read_or(object, "reverse_s", 1, LIMIT_MAX_S, 0);
    }
    if (plan->kind == PARTNER_DRONE) {
        return;
    }

    plan->flaws.reaction_s = read_or(object, "reaction_s", 0, 2, 0);
    plan->flaws.aim_error_rad = read_or(object, "aim_error_mrad", 0, 100, 0) / 1000;
    plan->pull = read_or(object, "pull", 0.2F, 1, 1);
    plan->attack_s = plan->kind == PARTNER_GUNNER
                         ? read_or(object, "attack_s", 1, LIMIT_MAX_S, LIMIT_MAX_S)
                         : LIMIT_MAX_S;
}

static void read_partner(Json object, const Drill *drill, const Catalog *catalog, PartnerPlan *plan)
{
    const Json pilot = json_member(&object, "pilot");
    plan->kind = (PartnerKind)json_choice(pilot, PARTNER_NAMES, PARTNER_KIND_COUNT);
    if (drill->task == TASK_EVADE && plan->kind != PARTNER_LAUNCHER) {
        json_refuse(pilot, "launcher, as the task is evade");
    } else if (drill->task != TASK_EVADE && plan->kind == PARTNER_LAUNCHER) {
        json_refuse(pilot, "drone, gunner or bot, unless the task is evade");
    }

    plan->aircraft = read_aircraft(&object, catalog);
    plan->after_s = read_or(&object, "after_s", 0, drill->limit_s, 0);
    plan->ahead_m = json_float(json_member(&object, "ahead_m"), -PARTNER_REACH_M, PARTNER_REACH_M);
    plan->right_m = read_or(&object, "right_m", -PARTNER_REACH_M, PARTNER_REACH_M, 0);
    plan->up_m = read_or(&object, "up_m", -PARTNER_REACH_M, PARTNER_REACH_M, 0);
    plan->heading_deg = read_or(&object, "heading_deg", -360, 360, 0);
    plan->speed_mps = read_or(&object, "speed_mps", SPEED_MIN_MPS, SPEED_MAX_MPS, drill->speed_mps);
    plan->health = read_or(&object, "health", 0.1F, 1, 1);
    read_habits(&object, plan);
    json_end_object(&object);
}

static void read_partners(Json list, const Catalog *catalog, Drill *drill)
{
    drill->partner_count = json_count(list, 1, PARTNERS_MAX);
    for (int i = 0; i < drill->partner_count; i++) {
        read_partner(json_item(list, i), drill, catalog, &drill->partners[i]);
    }
}

static void read_rings(Json *object, Drill *drill)
{
    const Arena arena = LESSON_ARENA;
    const Json list = json_member(object, "rings");
    drill->ring_radius_m = json_float(json_member(object, "ring_radius_m"), 20, 500);
    drill->ring_count = json_count(list, 1, RINGS_MAX);

    for (int i = 0; i < drill->ring_count; i++) {
        Json ring = json_item(list, i);
        const float ahead_m =
            json_float(json_member(&ring, "ahead_m"), LESSON_START_WEST_M - arena.half_width_m,
                       LESSON_START_WEST_M + arena.half_width_m);
        const float right_m = read_or(&ring, "right_m", -arena.half_width_m, arena.half_width_m, 0);
        const float height_m =
            read_or(&ring, "height_m", HEIGHT_MIN_M, arena.ceiling_m, drill->height_m);
        drill->rings_m[i] = vec3_of(ahead_m - LESSON_START_WEST_M, -right_m, height_m);
        json_end_object(&ring);
    }
}

static SpeedBand read_band(Json list)
{
    json_count(list, 2, 2);
    const float least_mps = json_float(json_item(list, 0), SPEED_MIN_MPS, SPEED_MAX_MPS);
    return (SpeedBand){least_mps, json_float(json_item(list, 1), least_mps, FLIGHT_SPEED_MAX_MPS)};
}

/* Each task asks only for its own keys, so those of another are refused. */
static void read_task(Json *object, const Catalog *catalog, Drill *drill)
{
    const DrillTask task = drill->task;
    drill->limit_s = json_float(json_member(object, "seconds"), 1, LIMIT_MAX_S);
    if (task == TASK_SPEED || json_has(object, "speed_band_mps")) {
        drill->band = read_band(json_member(object, "speed_band_mps"));
    }
    if (task != TASK_RINGS && task != TASK_SPEED && task != TASK_TURN) {
        read_partners(json_member(object, "foes"), catalog, drill);
    }

    if (task == TASK_RINGS) {
        read_rings(object, drill);
        drill->wanted = (float)drill->ring_count;
    } else if (task == TASK_SPEED || task == TASK_TAIL) {
        drill->wanted = json_float(json_member(object, "hold_s"), 1, drill->limit_s);
    } else if (task == TASK_TURN) {
        drill->wanted = json_float(json_member(object, "degrees"), 30, 3600);
    } else {
        drill->wanted = task == TASK_SURVIVE ? drill->limit_s : (float)drill->partner_count;
    }
}

static Par read_par(Json object)
{
    Par par = {0};
    par.yardstick =
        (Yardstick)json_choice(json_member(&object, "by"), YARDSTICK_NAMES, YARDSTICK_COUNT);
    par.silver = json_float(json_member(&object, "silver"), 0, PAR_MAX);
    par.gold = json_float(json_member(&object, "gold"), 0, par.silver);
    json_end_object(&object);
    return par;
}

static void read_remarks(Json list, Drill *drill)
{
    drill->remark_count = json_count(list, 0, REMARKS_MAX);
    for (int i = 0; i < drill->remark_count; i++) {
        Json object = json_item(list, i);
        const Json when = json_member(&object, "when");
        Remark *remark = &drill->remarks[i];
        remark->occasion = (Occasion)json_choice(when, OCCASION_NAMES, OCCASION_COUNT);

        const bool needs_band =
            remark->occasion == OCCASION_TOO_FAST || remark->occasion == OCCASION_TOO_SLOW;
        if (needs_band && drill->band.most_mps == 0) {
            json_refuse(when, "another, unless the drill has a speed_band_mps");
        }
        syllabus_read_wording(json_member(&object, "say"), &remark->words);
        json_end_object(&object);
    }
}

static void read_drill(Json object, const Catalog *catalog, Drill *drill)
{
    fields_read_name(json_member(&object, "title"), &drill->title);
    syllabus_read_wording(json_member(&object, "say"), &drill->instruction);
    syllabus_read_wording(json_member(&object, "advice"), &drill->advice);
    drill->height_m =
        json_float(json_member(&object, "height_m"), HEIGHT_MIN_M, LESSON_ARENA.ceiling_m);
    drill->speed_mps = json_float(json_member(&object, "speed_mps"), SPEED_MIN_MPS, SPEED_MAX_MPS);

    const Json task = json_member(&object, "task");
    drill->task = (DrillTask)json_choice(task, TASK_NAMES, TASK_COUNT);
    drill->has_missiles =
        json_has(&object, "missiles") && json_bool(json_member(&object, "missiles"));
    if (drill->task == TASK_EVADE && !drill->has_missiles) {
        json_refuse(task, "another, unless the drill has \"missiles\": true");
    }

    read_task(&object, catalog, drill);
    drill->par = read_par(json_member(&object, "medals"));
    read_remarks(json_member(&object, "feedback"), drill);
    json_end_object(&object);
}

bool lesson_file_parse(JsonSource source, Name id, const Catalog *catalog, Lesson *lesson,
                       Error *error)
{
    JsonDocument document;
    Json root = json_open(&document, source, error);
    LessonCover cover = {0};
    syllabus_read_cover(&root, &cover);

    *lesson = (Lesson){.id = id, .title = cover.title};
    lesson->map = read_map(json_member(&root, "map"), catalog);
    if (json_has(&root, "land_seed")) {
        lesson->land_seed = (uint32_t)json_int(json_member(&root, "land_seed"), 0, INT_MAX);
    }
    lesson->aircraft = read_aircraft(&root, catalog);

    const Json drills = json_member(&root, "drills");
    lesson->drill_count = json_count(drills, 1, DRILLS_MAX);
    for (int i = 0; i < lesson->drill_count; i++) {
        read_drill(json_item(drills, i), catalog, &lesson->drills[i]);
    }
    json_end_object(&root);
    return json_close(&document);
}

bool lesson_load(const char *name, const Catalog *catalog, Lesson *lesson, Error *error)
{
    Path path;
    Name id;
    FileText text;
    if (!syllabus_locate(name, &path, &id, error) ||
        !file_read(path.text, JSON_BYTES_MAX, &text, error)) {
        return false;
    }
    const JsonSource source = {path.text, text.bytes, text.size};
    const bool parsed = lesson_file_parse(source, id, catalog, lesson, error);
    file_text_free(&text);
    return parsed;
}
