#include <math.h>
#include <stdlib.h>

#include "common/sys/clock.h"
#include "common/sys/flags.h"
#include "common/sys/log.h"
#include "common/sys/report.h"
#include "common/world/rng.h"
#include "proto/record/recording.h"
#include "server/lab/commands.h"

enum {
    SEEKS = 200,

    /* What the viewer reads before a moment, to have its ribbons and smoke. */
    RUN_UP_TICKS = 10 * TICKS_PER_S,
};

/* Reading it through is what finds any damage. */
static int count_deaths(Recording *recording, Moment *moment)
{
    int deaths = 0;
    for (Tick tick = recording_label(recording)->first_tick; recording_at(recording, tick, moment);
         tick++) {
        deaths += moment->kill_count;
    }
    return deaths;
}

static double slowest_seek_ms(Recording *recording, Moment *moment)
{
    const RecordingLabel *label = recording_label(recording);
    const int ticks = ticks_between(label->first_tick, label->last_tick) + 1;
    Rng rng = {1};
    double slowest_s = 0;
    for (int i = 0; i < SEEKS; i++) {
        const int goal = rng_below(&rng, ticks);
        const double began_s = clock_now_s();
        for (int tick = goal > RUN_UP_TICKS ? goal - RUN_UP_TICKS : 0; tick <= goal; tick++) {
            recording_at(recording, label->first_tick + (Tick)tick, moment);
        }
        slowest_s = fmax(slowest_s, clock_now_s() - began_s);
    }
    return 1000 * slowest_s;
}

static bool inspect(Recording *recording, double opening_s, bool as_json, Error *error)
{
    Moment *moment = malloc(sizeof *moment);
    if (moment == NULL) {
        return error_set(error, "out of memory");
    }

    const int deaths = count_deaths(recording, moment);
    const RecordingLabel *label = recording_label(recording);
    const ReportRow rows[] = {
        {"seconds", (double)(label->last_tick - label->first_tick) / TICKS_PER_S, 2},
        {"slots", label->slots, 0},
        {"deaths", deaths, 0},
        {"opening_ms", 1000 * opening_s, 1},
        {"slowest_seek_ms", slowest_seek_ms(recording, moment), 1},
    };
    report_print(rows, sizeof rows / sizeof rows[0], as_json);
    free(moment);
    return recording_flaw(recording) == NULL || error_set(error, "%s", recording_flaw(recording));
}

int inspect_command(int argc, char *const *argv)
{
    const char *path = NULL;
    bool json = false;
    Command command = {
        .name = "furball-lab inspect",
        .summary = "Checks every moment of a recording, and times seeking in it.",
        .footer = "Exits 1 unless it is whole, and says where it stops.",
    };
    const Flag flags[] = {
        flag_operand("RECORDING", &path, "the recording"),
        flag_switch("json", &json, "print one JSON object"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    int status = 0;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }

    Error error;
    const double began_s = clock_now_s();
    Recording *recording = recording_open(path, &error);
    const bool is_whole =
        recording != NULL && inspect(recording, clock_now_s() - began_s, json, &error);
    recording_close(recording);
    if (!is_whole) {
        log_error("%s", error.text);
    }
    return is_whole ? EXIT_SUCCESS : EXIT_FAILURE;
}
