/* Reads the text of the files under assets/weapons. */
#ifndef COMMON_ASSETS_WEAPON_FILE_H
#define COMMON_ASSETS_WEAPON_FILE_H

#include "common/flight/figure.h"
#include "common/sys/json.h"

/* Fills the type that the table describes. After a failure it is not usable. */
bool weapon_file_parse(JsonSource source, FigureTable table, void *weapon, Error *error);

#endif
