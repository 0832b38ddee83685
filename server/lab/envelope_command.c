#include <stdio.h>
#include <stdlib.h>

#include "common/assets/assets.h"
#include "common/sys/flags.h"
#include "common/sys/log.h"
#include "server/lab/commands.h"
#include "server/lab/envelope.h"
#include "server/lab/hangar.h"

#define DEFAULT_ALTITUDE_M 5000

static void print_csv(const Envelope *envelope, double altitude_m)
{
    printf("quantity,altitude_m,speed_m_s,value,unit\n");
    for (int i = 0; i < envelope->row_count; i++) {
        const EnvelopeRow *row = &envelope->rows[i];
        printf("%s,%g,", row->quantity, altitude_m);
        if (row->speed_mps > 0) {
            printf("%d", row->speed_mps);
        }
        printf(",%g,%s\n", (double)row->value, row->unit);
    }
}

static void print_json(const Envelope *envelope, double altitude_m)
{
    printf("{\"altitude_m\":%g,\"rows\":[", altitude_m);
    for (int i = 0; i < envelope->row_count; i++) {
        const EnvelopeRow *row = &envelope->rows[i];
        printf("%s{\"quantity\":\"%s\",", i > 0 ? "," : "", row->quantity);
        if (row->speed_mps > 0) {
            printf("\"speed_m_s\":%d,", row->speed_mps);
        }
        printf("\"value\":%g,\"unit\":\"%s\"}", (double)row->value, row->unit);
    }
    printf("]}\n");
}

int envelope_command(int argc, char *const *argv)
{
    const char *id = NULL;
    double altitude_m = DEFAULT_ALTITUDE_M;
    bool json = false;

    Command command = {
        .name = "furball-lab envelope",
        .summary = "Flies an aircraft and prints its thrust, climb, turn rates and speed as CSV.",
    };
    const Flag flags[] = {
        flag_operand("AIRCRAFT", &id, "the name of a file in assets/aircraft, such as f16"),
        flag_number("altitude", &altitude_m, 0, ENVELOPE_ALTITUDE_MAX_M,
                    "metres above the sea; default 5000"),
        flag_switch("json", &json, "print one JSON object instead"),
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
    uint8_t index = 0;
    if (!hangar_find(&catalog, id, "AIRCRAFT", &index, &error)) {
        log_error("%s", error.text);
        return EXIT_USAGE;
    }

    const Envelope envelope =
        envelope_measure(&catalog.aircraft[index].airframe, (float)altitude_m);
    if (json) {
        print_json(&envelope, altitude_m);
    } else {
        print_csv(&envelope, altitude_m);
    }
    return EXIT_SUCCESS;
}
