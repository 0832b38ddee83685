/* What the lab's commands fly with: the shipped files, and the aircraft that a flag names. */
#ifndef SERVER_LAB_HANGAR_H
#define SERVER_LAB_HANGAR_H

#include "common/sys/error.h"
#include "common/world/catalog.h"
#include "server/bot/academy.h"

bool hangar_open(Catalog *catalog, Academy *academy, Error *error);

/* Its index in the catalog, or the list of known ones. `origin` says who named it. */
bool hangar_find(const Catalog *catalog, const char *id, const char *origin, uint8_t *index,
                 Error *error);

#endif
