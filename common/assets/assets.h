/* Loads the catalog from the files of an assets folder. */
#ifndef COMMON_ASSETS_ASSETS_H
#define COMMON_ASSETS_ASSETS_H

#include "common/sys/error.h"
#include "common/world/catalog.h"

/* From the folder that came with the program. After a failure the catalog is not usable. */
bool assets_load(Catalog *catalog, Error *error);

bool assets_load_from(const char *folder, Catalog *catalog, Error *error);

#endif
