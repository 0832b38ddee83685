#include <stdlib.h>

#include "common/assets/assets.h"
#include "common/assets/rotation.h"
#include "common/sys/clock.h"
#include "common/sys/flags.h"
#include "common/sys/log.h"
#include "common/sys/report.h"
#include "common/world/arena.h"
#include "common/world/terrain.h"
#include "server/lab/commands.h"

enum {
    SAMPLES_ACROSS = 200,
};

static double land_percent(const Terrain *terrain, float half_width_m)
{
    int dry = 0;
    for (int row = 0; row < SAMPLES_ACROSS; row++) {
        const float y_m = mix(-half_width_m, half_width_m, (float)row / (SAMPLES_ACROSS - 1));
        for (int column = 0; column < SAMPLES_ACROSS; column++) {
            const float x_m =
                mix(-half_width_m, half_width_m, (float)column / (SAMPLES_ACROSS - 1));
            dry += terrain_height_m(terrain, x_m, y_m) > 0;
        }
    }
    return 100.0 * dry / (SAMPLES_ACROSS * SAMPLES_ACROSS);
}

static void describe(Terrain *terrain, const Map *map, TerrainRecipe recipe, bool as_json)
{
    const double before_s = clock_cpu_s();
    terrain_generate(terrain, map, recipe);
    const double generation_s = clock_cpu_s() - before_s;

    const ReportRow rows[] = {
        {"arena_width_m", 2.0 * recipe.arena_half_width_m, 0},
        {"land_percent", land_percent(terrain, recipe.arena_half_width_m), 0},
        {"highest_m", (double)terrain->highest_m, 0},
        {"cell_m", (double)terrain->cell_m, 1},
        {"generation_cpu_s", generation_s, 3},
    };
    report_print(rows, sizeof rows / sizeof rows[0], as_json);
}

static bool parse_map(const char *text, void *target)
{
    MapRotation *maps = target;
    return name_set(&maps->ids[0], text);
}

int map_command(int argc, char *const *argv)
{
    MapRotation maps = {1, {{"islands"}}};
    int slots = MATCH_SETTINGS_DEFAULT.slots;
    uint64_t seed = 1;
    bool json = false;

    Command command = {
        .name = "furball-lab map",
        .summary = "Generates one terrain of a map, and prints its figures.",
    };
    const Flag flags[] = {
        flag_custom("map", "NAME", parse_map, &maps, NAME_RULE, "default islands"),
        flag_int("slots", &slots, SEATS_MIN, SEATS_MAX,
                 "seats, which set the arena's size; default 12"),
        flag_seed("seed", &seed, "of the terrain; default 1"),
        flag_switch("json", &json, "print one JSON object"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    int status = 0;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }

    Catalog catalog;
    Error error;
    if (!assets_load(&catalog, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    if (!map_rotation_check(&maps, &catalog, &error)) {
        log_error("%s", error.text);
        return EXIT_USAGE;
    }
    const int map = catalog_find_map(&catalog, maps.ids[0].text);

    Terrain *terrain = calloc(1, sizeof *terrain);
    if (terrain == NULL) {
        log_error("out of memory");
        return EXIT_FAILURE;
    }
    const TerrainRecipe recipe = {(uint8_t)map, (uint32_t)seed,
                                  (uint16_t)arena_for_seats(slots).half_width_m};
    describe(terrain, &catalog.maps[map], recipe, json);
    free(terrain);
    return EXIT_SUCCESS;
}
