/* Finds the aircraft that a command line names. */
#ifndef SERVER_LAB_HANGAR_H
#define SERVER_LAB_HANGAR_H

#include "common/sys/error.h"
#include "common/world/catalog.h"

/* Its index in the catalog, or the list of known ones. `origin` says who named it. */
bool hangar_find(const Catalog *catalog, const char *id, const char *origin, uint8_t *index,
                 Error *error);

#endif
