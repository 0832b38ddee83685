#include "client/connection/depot.h"

#include <stdlib.h>

#include "common/assets/assets.h"

typedef struct Edition {
    struct Edition *older;
    Bundle bundle;
    Catalog catalog;
} Edition;

static Edition *edition_create(const Depot *depot, Error *error)
{
    Edition *edition = calloc(1, sizeof *edition);
    if (edition == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    edition->older = depot->newest;
    return edition;
}

bool depot_load(Depot *depot, Error *error)
{
    Edition *edition = edition_create(depot, error);
    if (edition == NULL || !assets_load_with_bundle(&edition->catalog, &edition->bundle, error)) {
        free(edition);
        return false;
    }
    depot->newest = edition;
    return true;
}

void depot_free(Depot *depot)
{
    while (depot->newest != NULL) {
        Edition *edition = depot->newest;
        depot->newest = edition->older;
        bundle_free(&edition->bundle);
        free(edition);
    }
}

const Asset *depot_find(const Depot *depot, const AssetLabel *label)
{
    for (const Edition *edition = depot->newest; edition != NULL; edition = edition->older) {
        const Asset *asset = bundle_find(&edition->bundle, label);
        if (asset != NULL) {
            return asset;
        }
    }
    return NULL;
}

static bool have_same_files(const Bundle *a, const Bundle *b)
{
    for (int i = 0; i < a->count; i++) {
        if (bundle_find(b, &a->assets[i].label) == NULL) {
            return false;
        }
    }
    return a->count == b->count;
}

const Catalog *depot_adopt(Depot *depot, Bundle *bundle, Error *error)
{
    for (const Edition *known = depot->newest; known != NULL; known = known->older) {
        if (have_same_files(&known->bundle, bundle)) {
            bundle_free(bundle);
            return &known->catalog;
        }
    }

    Edition *edition = edition_create(depot, error);
    if (edition == NULL || !assets_parse(bundle, &edition->catalog, error)) {
        free(edition);
        bundle_free(bundle);
        return NULL;
    }
    edition->bundle = *bundle;
    bundle->count = 0;
    depot->newest = edition;
    return &edition->catalog;
}
