#include "server/lab/hangar.h"

#include "common/assets/assets.h"
#include "server/files/academy_files.h"

bool hangar_open(Catalog *catalog, Academy *academy, Error *error)
{
    return assets_load(catalog, error) && academy_load(academy, error);
}

bool hangar_find(const Catalog *catalog, const char *id, const char *origin, uint8_t *index,
                 Error *error)
{
    const int found = catalog_find_aircraft(catalog, id);
    if (found >= 0) {
        *index = (uint8_t)found;
        return true;
    }

    const char *ids[AIRCRAFT_MAX];
    for (int i = 0; i < catalog->aircraft_count; i++) {
        ids[i] = catalog->aircraft[i].id.text;
    }
    error_set(error, "%s is '%.100s'; it must be ", origin, id);
    error_append_choices(error, ids, catalog->aircraft_count);
    return false;
}
