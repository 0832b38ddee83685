#include "common/assets/map_file.h"

#include "common/assets/fields.h"

enum {
    MAP_FORMAT = 1,
    PROFILE_POINTS_MIN = 2,
};

/* Keeps the profile's slopes finite. */
#define PROFILE_SPACING_MIN_M 1.0F

static void read_profile(Json list, Land *land)
{
    land->profile_count = json_count(list, PROFILE_POINTS_MIN, PROFILE_POINTS_MAX);

    float least_m = 0;
    for (int i = 0; i < land->profile_count; i++) {
        Json point = json_item(list, i);
        fields_read_figures(&point, PROFILE_POINT_FIGURES, &land->profile[i]);
        if (land->profile[i].inland_m < least_m) {
            json_refuse(json_member(&point, "inland_m"), "at least %g, beyond the point before it",
                        (double)least_m);
        }
        json_end_object(&point);
        least_m = land->profile[i].inland_m + PROFILE_SPACING_MIN_M;
    }
}

static void read_land(Json object, Land *land)
{
    fields_read_figures(&object, LAND_FIGURES, land);
    read_profile(json_member(&object, "profile"), land);
    json_end_object(&object);
}

static vec3s read_colour(Json list)
{
    vec3s colour = glms_vec3_zero();
    const int count = json_count(list, 3, 3);
    for (int i = 0; i < count; i++) {
        colour.raw[i] = json_float(json_item(list, i), 0, 1);
    }
    return colour;
}

static void read_paint(Json object, Paint *paint)
{
    paint->shore = read_colour(json_member(&object, "shore"));
    paint->lowland = read_colour(json_member(&object, "lowland"));
    paint->highland = read_colour(json_member(&object, "highland"));
    paint->summit = read_colour(json_member(&object, "summit"));
    paint->cliff = read_colour(json_member(&object, "cliff"));
    fields_read_figures(&object, PAINT_FIGURES, paint);
    json_end_object(&object);
}

bool map_file_parse(JsonSource source, const Name *id, Map *map, Error *error)
{
    JsonDocument document;
    Json root = json_open(&document, source, error);

    Map read = {.id = *id};
    fields_read_format(&root, MAP_FORMAT);
    fields_read_name(json_member(&root, "name"), &read.name);

    const bool has_land = json_has(&root, "land");
    const bool has_paint = json_has(&root, "paint");
    if (has_land || has_paint) {
        read_land(json_member(&root, "land"), &read.land);
        read_paint(json_member(&root, "paint"), &read.paint);
    }
    json_end_object(&root);

    if (!json_close(&document)) {
        return false;
    }
    *map = read;
    return true;
}
