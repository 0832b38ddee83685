#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/assets/assets.h"
#include "common/sys/flags.h"
#include "common/sys/log.h"
#include "server/lab/assessment.h"
#include "server/lab/commands.h"
#include "server/lab/envelope.h"

enum {
    DEFAULT_ALTITUDE_M = 2000,
    KEY_WIDTH = 21,
    COLUMN_WIDTH = 13,
};

static void print_table(const Catalog *catalog, const Assessment *assessments)
{
    printf("%*s", KEY_WIDTH, "");
    for (int i = 0; i < catalog->aircraft_count; i++) {
        printf(" %*s", COLUMN_WIDTH, catalog->aircraft[i].id.text);
    }
    printf("\n%-*s", KEY_WIDTH, "best_at");
    for (int i = 0; i < catalog->aircraft_count; i++) {
        printf(" %*s", COLUMN_WIDTH, catalog->aircraft[i].best_at.text);
    }
    for (Merit merit = 0; merit < MERIT_COUNT; merit++) {
        printf("\n%-*s", KEY_WIDTH, MERIT_KEYS[merit]);
        for (int i = 0; i < catalog->aircraft_count; i++) {
            printf(" %*.1f", COLUMN_WIDTH, (double)assessments[i].merits[merit]);
        }
    }
    printf("\n");
}

/* Through cJSON, since ids and claims are anybody's text. */
static bool print_json(const Catalog *catalog, const Assessment *assessments, Error *error)
{
    cJSON *root = cJSON_CreateObject();
    bool is_whole = true;
    for (int i = 0; i < catalog->aircraft_count; i++) {
        const Aircraft *aircraft = &catalog->aircraft[i];
        cJSON *entry = cJSON_AddObjectToObject(root, aircraft->id.text);
        is_whole &= cJSON_AddStringToObject(entry, "best_at", aircraft->best_at.text) != NULL;
        for (Merit merit = 0; merit < MERIT_COUNT; merit++) {
            const double hundredths = round(100 * (double)assessments[i].merits[merit]);
            is_whole &= cJSON_AddNumberToObject(entry, MERIT_KEYS[merit], hundredths / 100) != NULL;
        }
    }

    char *text = is_whole ? cJSON_PrintUnformatted(root) : NULL;
    cJSON_Delete(root);
    if (text == NULL) {
        return error_set(error, "out of memory");
    }
    puts(text);
    cJSON_free(text);
    return true;
}

static bool compare(float altitude_m, bool json, Error *error)
{
    Catalog catalog;
    if (!assets_load(&catalog, error)) {
        return false;
    }

    Assessment assessments[AIRCRAFT_MAX];
    for (uint8_t i = 0; i < catalog.aircraft_count; i++) {
        if (!assessment_measure(&catalog, i, altitude_m, &assessments[i], error)) {
            return false;
        }
    }

    if (json) {
        return print_json(&catalog, assessments, error);
    }
    print_table(&catalog, assessments);
    return true;
}

int compare_command(int argc, char *const *argv)
{
    double altitude_m = DEFAULT_ALTITUDE_M;
    bool json = false;

    Command command = {
        .name = "furball-lab compare",
        .summary = "Flies every aircraft and prints their main figures side by side.",
    };
    const Flag flags[] = {
        flag_number("altitude", &altitude_m, 0, ENVELOPE_ALTITUDE_MAX_M,
                    "metres above the sea; default 2000"),
        flag_switch("json", &json, "print one JSON object instead of a table"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    int status = 0;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }

    Error error;
    if (!compare((float)altitude_m, json, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
