/* furball-server: hosts matches, or hands over to one of its other commands. */
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#include "common/assets/assets.h"
#include "common/assets/match_flags.h"
#include "common/sys/report.h"
#include "common/sys/stop.h"
#include "server/app/server.h"
#include "server/app/subcommands.h"
#include "server/files/academy_files.h"
#include "server/files/lesson_file.h"
#include "server/match/moments.h"

static int fail(const ServerOptions *options, const Error *error, int exit_status)
{
    journal_fail(options->log_format, error);
    return exit_status;
}

static void tell_parent(const Run *run, Endpoint endpoint, const Secret *secret)
{
    if (run->prints_port || run->is_owned) {
        printf("%d\n", endpoint.port);
    }
    if (secret != NULL) {
        printf("%s\n", secret_text(secret).text);
    }
    fflush(stdout);
}

static void print_figures(ServerFigures figures, bool as_json)
{
    const ReportRow rows[] = {
        {"ticks", (double)figures.ticks, 0},
        {"late_ticks", (double)figures.late_ticks, 0},
        {"tick_p99_ms", figures.tick_p99_ms, 3},
        {"kills", (double)figures.totals.kills, 0},
        {"inputs", (double)figures.totals.inputs, 0},
        {"late_inputs", (double)figures.totals.late_inputs, 0},
        {"thrifty_ticks", (double)figures.totals.thrifty_ticks, 0},
    };
    report_print(rows, sizeof rows / sizeof rows[0], as_json);
}

static int run(ServerOptions *options, Supplies supplies)
{
    Error error;
    if (!match_flags_check(&options->match, supplies.catalog, &error)) {
        return fail(options, &error, EXIT_USAGE);
    }
    Lesson lesson;
    if (options->run.lesson != NULL) {
        if (!lesson_load(options->run.lesson, supplies.catalog, &lesson, &error)) {
            return fail(options, &error, EXIT_FAILURE);
        }
        supplies.lesson = &lesson;
    }
    if (options->run.prints_config) {
        return server_options_print(*options) ? EXIT_SUCCESS : EXIT_FAILURE;
    }

    Server *server = server_create(options, supplies, &error);
    if (server == NULL) {
        return fail(options, &error, EXIT_FAILURE);
    }
    tell_parent(&options->run, server_endpoint(server), supplies.secret);
    const ServerFigures figures = server_run(server);
    server_destroy(server);

    if (options->run.json || isfinite(options->run.seconds)) {
        print_figures(figures, options->run.json);
    }
    return EXIT_SUCCESS;
}

/* The recording's own aircraft and maps take the place of the server's. */
static int resume(ServerOptions *options, Supplies supplies)
{
    Error error;
    Resumption *resumption = resumption_open(&options->run, &error);
    if (resumption == NULL) {
        return fail(options, &error, EXIT_FAILURE);
    }

    supplies.resumption = resumption;
    supplies.catalog = recording_catalog(resumption->recording);
    supplies.bundle = recording_bundle(resumption->recording);
    options->match = match_settings_at(&resumption->moment, &options->match, supplies.catalog);
    const int exit_status = run(options, supplies);
    resumption_close(resumption);
    return exit_status;
}

static int serve(int argc, char *const *argv)
{
    stop_catch_signals();
    reload_catch_signal();

    ServerOptions options;
    int exit_status = 0;
    if (!server_options_parse(&options, argc, argv, &exit_status)) {
        return exit_status;
    }

    Secret secret;
    Error error;
    if (getentropy(secret.bytes, sizeof secret.bytes) != 0) {
        error_set(&error, "cannot draw random numbers: %s", strerror(errno));
        return fail(&options, &error, EXIT_FAILURE);
    }

    Academy academy;
    Catalog catalog;
    Bundle bundle;
    if (!academy_load(&academy, &error) || !assets_load_with_bundle(&catalog, &bundle, &error)) {
        return fail(&options, &error, EXIT_FAILURE);
    }
    const char *experience = options.premises.curriculum.experience.text;
    if (experience[0] != '\0' && !experience_load(experience, &academy.experience, &error)) {
        journal_write(&(Journal){.format = options.log_format},
                      (Event){"experience_refused", .is_error = true},
                      "the bots fly with the shipped experience: %s", error.text);
    }
    const Supplies supplies = {&catalog, &bundle, &academy,
                               .secret = options.run.is_owned ? &secret : NULL};
    exit_status = (options.run.resume == NULL ? run : resume)(&options, supplies);
    bundle_free(&bundle);
    return exit_status;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        int (*run)(int argc, char *const *argv);
    } subcommands[] = {
        {"status", status_command},   {"list", list_command},           {"admin", admin_command},
        {"restore", restore_command}, {"directory", directory_command}, {"study", study_command},
    };

    for (size_t i = 0; argc > 1 && i < sizeof subcommands / sizeof subcommands[0]; i++) {
        if (strcmp(argv[1], subcommands[i].name) == 0) {
            return subcommands[i].run(argc - 1, argv + 1);
        }
    }
    return serve(argc, argv);
}
