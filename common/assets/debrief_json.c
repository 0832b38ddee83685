#include "common/assets/debrief_json.h"

#include <cJSON.h>
#include <limits.h>

#define ENERGY_MAX_M (2.0F * WORLD_REACH_M)
#define SECONDS_MAX 1e8F

static cJSON *rounded(float value, double steps_per_unit)
{
    return cJSON_CreateNumber(round((double)value * steps_per_unit) / steps_per_unit);
}

static cJSON *path_to_json(const vec3s path_m[TURN_PATH_POINTS])
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < TURN_PATH_POINTS; i++) {
        cJSON *point = cJSON_CreateArray();
        for (int axis = 0; axis < 3; axis++) {
            cJSON_AddItemToArray(point, rounded(path_m[i].raw[axis], 10));
        }
        cJSON_AddItemToArray(list, point);
    }
    return list;
}

static cJSON *turning_point_to_json(const TurningPoint *point)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "tick", point->tick);
    cJSON_AddStringToObject(object, "foe", point->foe.text);
    cJSON_AddStringToObject(object, "what_happened", point->what_happened.text);
    cJSON_AddStringToObject(object, "what_was_better", point->what_was_better.text);
    cJSON_AddItemToObject(object, "flown_m", path_to_json(point->flown_m));
    cJSON_AddItemToObject(object, "better_m", path_to_json(point->better_m));
    cJSON_AddItemToObject(object, "foe_m", path_to_json(point->foe_m));
    return object;
}

static cJSON *plot_to_json(const PlotPoint plot[PLOT_POINTS])
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < PLOT_POINTS; i++) {
        cJSON *point = cJSON_CreateObject();
        cJSON_AddBoolToObject(point, "was_flying", plot[i].was_flying);
        cJSON_AddItemToObject(point, "energy_m", rounded(plot[i].energy_m, 1));
        cJSON_AddItemToObject(point, "advantage", rounded(plot[i].advantage, 100));
        cJSON_AddItemToArray(list, point);
    }
    return list;
}

cJSON *debrief_to_json(const PilotDebrief *debrief)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "seat", debrief->seat);
    cJSON_AddStringToObject(object, "name", debrief->name.text);
    cJSON_AddNumberToObject(object, "first_tick", debrief->first_tick);
    cJSON_AddNumberToObject(object, "last_tick", debrief->last_tick);
    cJSON_AddNumberToObject(object, "kills", debrief->kills);
    cJSON_AddNumberToObject(object, "deaths", debrief->deaths);
    cJSON_AddNumberToObject(object, "rounds", debrief->rounds);
    cJSON_AddNumberToObject(object, "hits", debrief->hits);
    cJSON_AddItemToObject(object, "accuracy",
                          debrief->rounds == 0
                              ? cJSON_CreateNull()
                              : rounded((float)debrief->hits / (float)debrief->rounds, 1000));
    cJSON_AddItemToObject(object, "flying_s", rounded(debrief->flying_s, 10));
    cJSON_AddItemToObject(object, "attacking_s", rounded(debrief->attacking_s, 10));
    cJSON_AddItemToObject(object, "defending_s", rounded(debrief->defending_s, 10));
    cJSON_AddItemToObject(object, "plot", plot_to_json(debrief->plot));

    cJSON *points = cJSON_AddArrayToObject(object, "turning_points");
    for (int i = 0; i < debrief->turning_point_count; i++) {
        cJSON_AddItemToArray(points, turning_point_to_json(&debrief->turning_points[i]));
    }
    return object;
}

static void read_path(Json list, vec3s path_m[TURN_PATH_POINTS])
{
    const int count = json_count(list, TURN_PATH_POINTS, TURN_PATH_POINTS);
    for (int i = 0; i < count; i++) {
        const Json point = json_item(list, i);
        const int axes = json_count(point, 3, 3);
        for (int axis = 0; axis < axes; axis++) {
            path_m[i].raw[axis] = json_float(json_item(point, axis), -WORLD_REACH_M, WORLD_REACH_M);
        }
    }
}

static void read_name(Json value, Name *name)
{
    const char *text = json_text(value);
    if (text[0] != '\0' && !name_set(name, text)) {
        json_refuse(value, NAME_RULE);
    }
}

static int read_count(Json *object, const char *key, int max)
{
    return json_int(json_member(object, key), 0, max);
}

static void read_turning_point(Json object, TurningPoint *point)
{
    point->tick = (Tick)read_count(&object, "tick", INT_MAX);
    read_name(json_member(&object, "foe"), &point->foe);
    point->what_happened = chat_text_of(json_text(json_member(&object, "what_happened")));
    point->what_was_better = chat_text_of(json_text(json_member(&object, "what_was_better")));
    read_path(json_member(&object, "flown_m"), point->flown_m);
    read_path(json_member(&object, "better_m"), point->better_m);
    read_path(json_member(&object, "foe_m"), point->foe_m);
}

static void read_plot(Json list, PlotPoint plot[PLOT_POINTS])
{
    const int count = json_count(list, PLOT_POINTS, PLOT_POINTS);
    for (int i = 0; i < count; i++) {
        Json point = json_item(list, i);
        plot[i].was_flying = json_bool(json_member(&point, "was_flying"));
        plot[i].energy_m = json_float(json_member(&point, "energy_m"), 0, ENERGY_MAX_M);
        plot[i].advantage = json_float(json_member(&point, "advantage"), -1, 1);
    }
}

static void read_pilot(Json object, PilotDebrief *debrief)
{
    debrief->seat = (SeatId)read_count(&object, "seat", SEATS_MAX - 1);
    read_name(json_member(&object, "name"), &debrief->name);
    debrief->first_tick = (Tick)read_count(&object, "first_tick", INT_MAX);
    debrief->last_tick = (Tick)read_count(&object, "last_tick", INT_MAX);
    debrief->kills = (uint16_t)read_count(&object, "kills", UINT16_MAX);
    debrief->deaths = (uint16_t)read_count(&object, "deaths", UINT16_MAX);
    debrief->rounds = (uint32_t)read_count(&object, "rounds", INT_MAX);
    debrief->hits = (uint32_t)read_count(&object, "hits", INT_MAX);
    debrief->flying_s = json_float(json_member(&object, "flying_s"), 0, SECONDS_MAX);
    debrief->attacking_s = json_float(json_member(&object, "attacking_s"), 0, SECONDS_MAX);
    debrief->defending_s = json_float(json_member(&object, "defending_s"), 0, SECONDS_MAX);
    read_plot(json_member(&object, "plot"), debrief->plot);

    const Json points = json_member(&object, "turning_points");
    debrief->turning_point_count = json_count(points, 0, TURNING_POINTS_MAX);
    for (int i = 0; i < debrief->turning_point_count; i++) {
        read_turning_point(json_item(points, i), &debrief->turning_points[i]);
    }
}

bool debrief_from_json(JsonSource source, PilotDebrief *debrief, ChatText *flaw, Error *error)
{
    *debrief = (PilotDebrief){0};
    JsonDocument document;
    Json root = json_open(&document, source, error);
    *flaw = chat_text_of(json_has(&root, "flaw") ? json_text(json_member(&root, "flaw")) : "");

    const Json pilots = json_member(&root, "pilots");
    if (json_count(pilots, 1, INT_MAX) > 0) {
        read_pilot(json_item(pilots, 0), debrief);
    }
    return json_close(&document);
}
