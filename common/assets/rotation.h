/* Rotations as people type them: names with commas between, in any case. */
#ifndef COMMON_ASSETS_ROTATION_H
#define COMMON_ASSETS_ROTATION_H

#include "common/sys/error.h"
#include "common/world/catalog.h"
#include "common/world/match_settings.h"

/* For messages about a refused one. */
#define MODE_ROTATION_RULE "ffa, elimination, duel, teams or ctf, or up to 16 with commas between"
#define MAP_ROTATION_RULE "the name of a map, or up to 16 with commas between"

typedef struct RotationText {
    char text[ROTATION_MAX * (NAME_BYTES_MAX + 1)];
} RotationText;

/* Each returns false, and leaves the rotation alone, unless the whole text is good. */
bool mode_rotation_parse(const char *text, ModeRotation *modes);
bool map_rotation_parse(const char *text, MapRotation *maps);

RotationText mode_rotation_text(const ModeRotation *modes);
RotationText map_rotation_text(const MapRotation *maps);

/* Spells each map as the catalog does, or names the unknown one and lists the known. */
bool map_rotation_check(MapRotation *maps, const Catalog *catalog, Error *error);

#endif
