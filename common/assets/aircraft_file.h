/* Reads the text of a file under assets/aircraft. */
#ifndef COMMON_ASSETS_AIRCRAFT_FILE_H
#define COMMON_ASSETS_AIRCRAFT_FILE_H

#include "common/sys/json.h"
#include "common/world/catalog.h"

/* Leaves `aircraft` alone on failure. */
bool aircraft_file_parse(JsonSource source, const Name *id, Aircraft *aircraft, Error *error);

#endif
