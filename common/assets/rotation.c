#include "common/assets/rotation.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static_assert(MODE_COUNT == 5 && ROTATION_MAX == 16, "the rules spell these out");

static bool read_name(const char *start, const char *end, Name *name)
{
    while (start < end && isspace((unsigned char)*start)) {
        start++;
    }
    while (start < end && isspace((unsigned char)end[-1])) {
        end--;
    }
    if (end - start > NAME_BYTES_MAX) {
        return false;
    }

    *name = (Name){0};
    memcpy(name->text, start, (size_t)(end - start));
    return name_is_valid(name->text);
}

/* Returns how many there are, or 0 if one is bad or there are too many. */
static int read_names(const char *text, Name names[ROTATION_MAX])
{
    for (int i = 0; i < ROTATION_MAX; i++) {
        const char *end = text + strcspn(text, ",");
        if (!read_name(text, end, &names[i])) {
            return 0;
        }
        if (*end == '\0') {
            return i + 1;
        }
        text = end + 1;
    }
    return 0;
}

static int find_name(const Name *name, const char *const *known, int count)
{
    for (int i = 0; i < count; i++) {
        if (strcasecmp(name->text, known[i]) == 0) {
            return i;
        }
    }
    return -1;
}

bool mode_rotation_parse(const char *text, ModeRotation *modes)
{
    Name names[ROTATION_MAX];
    ModeRotation read = {.count = read_names(text, names)};
    if (read.count == 0) {
        return false;
    }

    for (int i = 0; i < read.count; i++) {
        const int mode = find_name(&names[i], MODE_NAMES, MODE_COUNT);
        if (mode < 0) {
            return false;
        }
        read.ids[i] = (ModeId)mode;
    }
    *modes = read;
    return true;
}

bool map_rotation_parse(const char *text, MapRotation *maps)
{
    MapRotation read = {0};
    read.count = read_names(text, read.ids);
    if (read.count == 0) {
        return false;
    }
    *maps = read;
    return true;
}

static void append_name(RotationText *list, const char *name)
{
    const size_t length = strlen(list->text);
    snprintf(list->text + length, sizeof list->text - length, "%s%s", length > 0 ? "," : "", name);
}

RotationText mode_rotation_text(const ModeRotation *modes)
{
    RotationText list = {0};
    for (int i = 0; i < modes->count; i++) {
        append_name(&list, MODE_NAMES[modes->ids[i]]);
    }
    return list;
}

RotationText map_rotation_text(const MapRotation *maps)
{
    RotationText list = {0};
    for (int i = 0; i < maps->count; i++) {
        append_name(&list, maps->ids[i].text);
    }
    return list;
}

bool map_rotation_check(MapRotation *maps, const Catalog *catalog, Error *error)
{
    const char *known[MAPS_MAX];
    for (int i = 0; i < catalog->map_count; i++) {
        known[i] = catalog->maps[i].id.text;
    }

    for (int i = 0; i < maps->count; i++) {
        const int map = find_name(&maps->ids[i], known, catalog->map_count);
        if (map < 0) {
            error_set(error, "there is no map '%s'; --map must be ", maps->ids[i].text);
            error_append_choices(error, known, catalog->map_count);
            return false;
        }
        maps->ids[i] = catalog->maps[map].id;
    }
    return true;
}
