/* Reads the text of a file under assets/maps. */
#ifndef COMMON_ASSETS_MAP_FILE_H
#define COMMON_ASSETS_MAP_FILE_H

#include "common/sys/json.h"
#include "common/world/map.h"

/* Leaves `map` alone on failure. */
bool map_file_parse(JsonSource source, const Name *id, Map *map, Error *error);

#endif
