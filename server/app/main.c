/* furball-server: hosts matches, or asks another server for its status. */
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#include "common/assets/assets.h"
#include "common/assets/match_flags.h"
#include "common/sys/files.h"
#include "common/sys/log.h"
#include "common/sys/report.h"
#include "common/sys/stop.h"
#include "proto/link/status.h"
#include "server/app/server.h"
#include "server/files/academy_files.h"

#define STATUS_PATIENCE_S 2.0

static int fail(const Error *error)
{
    log_error("%s", error->text);
    return EXIT_FAILURE;
}

static int ask_status(int argc, char *const *argv)
{
    Address address;
    bool json = true;
    Command command = {.name = "furball-server status",
                       .summary = "Prints, as JSON, what a running server is playing."};
    const Flag flags[] = {
        address_operand(&address, "the server; the port defaults to 27460"),
        flag_switch("json", &json, "changes nothing, as the status is always JSON"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    int exit_status = 0;
    if (!command_parse(&command, argc, argv, &exit_status)) {
        return exit_status;
    }

    ServerStatus status;
    Error error;
    if (!status_query(&address, STATUS_PATIENCE_S, &status, &error)) {
        return fail(&error);
    }
    printf("%s\n", status_json(&status).text);
    return EXIT_SUCCESS;
}

static void announce(const ServerOptions *options, Endpoint endpoint)
{
    if (!options->quiet) {
        log_info("%s listens on UDP %s with %d seats and seed %" PRIu64, options->host.name.text,
                 endpoint_text(endpoint).text, options->host.match.slots, options->host.match.seed);
    }
    if (options->print_port || options->is_owned) {
        printf("%d\n", endpoint.port);
    }
    if (options->is_owned) {
        printf("%s\n", secret_text(options->host.secret).text);
    }
    fflush(stdout);
}

static void print_figures(ServerFigures figures, bool as_json)
{
    const ReportRow rows[] = {
        {"ticks", (double)figures.ticks, 0},
        {"late_ticks", (double)figures.late_ticks, 0},
        {"tick_p99_ms", figures.tick_p99_ms, 3},
        {"kills", (double)figures.kills, 0},
    };
    report_print(rows, sizeof rows / sizeof rows[0], as_json);
}

static int run(ServerOptions *options, const Catalog *catalog)
{
    Error error;
    if (!match_flags_check(&options->host.match, catalog, &error)) {
        log_error("%s", error.text);
        return EXIT_USAGE;
    }
    if (options->data_folder != NULL && !folder_prepare(options->data_folder, &error)) {
        return fail(&error);
    }
    Server *server = server_create(options, catalog, &error);
    if (server == NULL) {
        return fail(&error);
    }

    announce(options, server_endpoint(server));
    const ServerFigures figures = server_run(server);
    server_destroy(server);

    if (options->json || isfinite(options->seconds)) {
        print_figures(figures, options->json);
    }
    return EXIT_SUCCESS;
}

static int serve(int argc, char *const *argv)
{
    ServerOptions options;
    int exit_status = 0;
    if (!server_options_parse(&options, argc, argv, &exit_status)) {
        return exit_status;
    }
    stop_catch_signals();

    Secret secret = {0};
    if (options.is_owned && getentropy(secret.bytes, sizeof secret.bytes) != 0) {
        log_error("cannot draw the owner's secret: %s", strerror(errno));
        return EXIT_FAILURE;
    }
    options.host.secret = options.is_owned ? &secret : NULL;

    Academy academy;
    Catalog catalog;
    Bundle bundle;
    Error error;
    if (!academy_load(&academy, &error) || !assets_load_with_bundle(&catalog, &bundle, &error)) {
        return fail(&error);
    }
    options.host.academy = &academy;
    options.host.bundle = &bundle;
    exit_status = run(&options, &catalog);
    bundle_free(&bundle);
    return exit_status;
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "status") == 0) {
        return ask_status(argc - 1, argv + 1);
    }
    return serve(argc, argv);
}
