/* Makes a catalog of the files of an assets folder, or of those that a server has sent. */
#ifndef COMMON_ASSETS_ASSETS_H
#define COMMON_ASSETS_ASSETS_H

#include "common/sys/error.h"
#include "common/world/bundle.h"

/* From the folder that came with the program. After a failure the catalog is not usable. */
bool assets_load(Catalog *catalog, Error *error);

bool assets_load_from(const char *folder, Catalog *catalog, Error *error);

/* As assets_load, and keeps the texts. After success, release them with bundle_free. */
bool assets_load_with_bundle(Catalog *catalog, Bundle *bundle, Error *error);

/* Checks the texts exactly as it checks files. The error begins with the title of the file or
 * folder at fault, and may quote any of its bytes. */
bool assets_parse(const Bundle *bundle, Catalog *catalog, Error *error);

#endif
