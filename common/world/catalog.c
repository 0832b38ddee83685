#include "common/world/catalog.h"

#include <string.h>

static const Figure AIRCRAFT[] = {
    FIGURE(Aircraft, hit_points, 10, 1000),
    FIGURE(Aircraft, hit_radius_m, 1, 15),
    FIGURE(Aircraft, sight_range_m, 1000, 20000),
};
const FigureTable AIRCRAFT_FIGURES = FIGURE_TABLE(AIRCRAFT);

int catalog_find_aircraft(const Catalog *catalog, const char *id)
{
    for (int i = 0; i < catalog->aircraft_count; i++) {
        if (strcmp(catalog->aircraft[i].id.text, id) == 0) {
            return i;
        }
    }
    return -1;
}

int catalog_find_map(const Catalog *catalog, const char *id)
{
    for (int i = 0; i < catalog->map_count; i++) {
        if (strcmp(catalog->maps[i].id.text, id) == 0) {
            return i;
        }
    }
    return -1;
}

uint8_t catalog_default_aircraft(const Catalog *catalog)
{
    const int index = catalog_find_aircraft(catalog, "f16");
    return index < 0 ? 0 : (uint8_t)index;
}
