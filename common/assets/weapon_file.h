/* Reads the text of the files under assets/weapons. */
#ifndef COMMON_ASSETS_WEAPON_FILE_H
#define COMMON_ASSETS_WEAPON_FILE_H

#include "common/combat/cannon.h"
#include "common/sys/json.h"

/* Leaves `cannon` alone on failure. */
bool cannon_file_parse(JsonSource source, Cannon *cannon, Error *error);

#endif
