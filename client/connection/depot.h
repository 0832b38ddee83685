/* The files that a client has, its own and those that servers have sent, each set with its catalog.
 * Connections share a depot, so that many drones hold one catalog. It writes nothing to disk. */
#ifndef CLIENT_CONNECTION_DEPOT_H
#define CLIENT_CONNECTION_DEPOT_H

#include "common/sys/error.h"
#include "common/world/bundle.h"

/* All zero when empty. */
typedef struct Depot {
    struct Edition *newest;
} Depot;

/* Adds the files that came with the program. */
bool depot_load(Depot *depot, Error *error);

/* Ends the life of every catalog that it has returned. */
void depot_free(Depot *depot);

/* The asset that matches the whole label, or NULL. */
const Asset *depot_find(const Depot *depot, const AssetLabel *label);

/* Returns the bundle's catalog, the same one for the same files, or NULL with the error of
 * assets_parse. Always leaves the bundle empty. */
const Catalog *depot_adopt(Depot *depot, Bundle *bundle, Error *error);

#endif
