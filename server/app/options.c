#include "server/app/options.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/sys/config.h"
#include "common/sys/log.h"
#include "server/app/setting_flags.h"

#define RESUME_AT_MAX_S 1e6

static Flag config_flag(Run *run)
{
    return flag_text("config", "FILE", &run->config, "a JSON file whose keys are settings' flags");
}

static void add_run_flags(Command *command, ServerOptions *options)
{
    Run *run = &options->run;
    const Flag flags[] = {
        config_flag(run),
        flag_switch("print-config", &run->prints_config, "print the settings in force, and exit"),
        flag_seconds(&run->seconds, "stop after N s, and print the figures of the run"),
        flag_switch("json", &run->json, "print those figures as JSON"),
        flag_switch("print-port", &run->prints_port, "print the port once listening"),
        flag_switch("owned", &run->is_owned,
                    "print the port, then a secret that lets its holder control the match"),
        flag_switch("lobby", &options->match.has_lobby,
                    "each match waits in a lobby for the owner to start it"),
        flag_text("resume", "FILE", &run->resume,
                  "start from a moment of this recording; that match counts for nothing"),
        flag_number("at", &run->resume_at_s, 0, RESUME_AT_MAX_S,
                    "that moment, in seconds from its beginning; default its end"),
        flag_int("seat", &run->resume_seat, 0, SEATS_MAX - 1,
                 "the seat that the first to join takes over there; default a person's"),
        flag_text("lesson", "NAME", &run->lesson,
                  "give this lesson, or FILE.json, to the first who joins, in place of matches"),
        flag_switch("quiet", &run->is_quiet, "log errors only"),
    };
    command_add(command, flags, FLAG_COUNT(flags));
}

static Command server_command(void)
{
    return (Command){
        .name = "furball-server",
        .summary = "Hosts Furball matches, with bots in the empty seats.",
        .footer =
            "Other commands, each with its own --help:\n"
            "  furball-server status HOST:PORT   ask a server what it is playing\n"
            "  furball-server list               print the servers of the LAN or a directory\n"
            "  furball-server directory          keep a list of servers for a community\n"
            "  furball-server admin COMMAND      tell a server on this machine what to do\n"
            "  furball-server restore FILE       fill an empty data folder from a backup\n"
            "  furball-server study              learn once from recordings, as --learn on does",
        .reads_environment = true,
    };
}

/* By port, as no two servers can share that. One with a chance port has nobody to remember it. */
static bool fill_in_premises(Premises *premises, Error *error)
{
    if (premises->http_ip == IP_NOT_GIVEN) {
        premises->http_ip = premises->ip;
    }
    if (premises->data.text[0] != '\0' || premises->port == 0) {
        return true;
    }

    char name[sizeof "server--2147483648"];
    snprintf(name, sizeof name, "server-%d", premises->port);
    Path user;
    if (!folder_of_user(&user, error)) {
        error_append(error, "; name one with --data");
        return false;
    }
    return path_join(&premises->data, user.text, name, error);
}

static bool find_recordings(Premises *premises, Error *error)
{
    if (!premises->records || premises->recordings.text[0] != '\0') {
        return true;
    }
    return premises->data.text[0] == '\0'
               ? error_set(error, "on port 0, --record on needs --data or --recordings")
               : path_join(&premises->recordings, premises->data.text, "recordings", error);
}

static bool find_learned(Premises *premises, Error *error)
{
    if (premises->learned.text[0] != '\0') {
        return true;
    }
    if (premises->data.text[0] == '\0') {
        return !premises->learns || error_set(error, "on port 0, --learn on needs --data");
    }
    return path_join(&premises->learned, premises->data.text, "experience", error);
}

static bool read_config(const Command *settings, const char *path, Error *error)
{
    return path == NULL || config_read(path, settings->flags, settings->flag_count, error);
}

bool server_options_reread(const Run *run, ServerOptions *fresh, Error *error)
{
    Command command = server_command();
    fresh->run = *run;
    setting_flags_add(&command, fresh);
    const int setting_count = command.flag_count;
    const uint64_t fresh_seed = fresh->match.seed;
    if (!read_config(&command, run->config, error)) {
        return false;
    }

    /* These have passed once, and now win over the file. */
    int exit_status = 0;
    add_run_flags(&command, fresh);
    command_parse(&command, run->argc, run->argv, &exit_status);
    fresh->has_seed = fresh->match.seed != fresh_seed;

    /* Learning changes the default of --record, and one more reading shows whether it was given. */
    Premises *premises = &fresh->premises;
    if (premises->learns && !premises->records) {
        premises->records = true;
        if (run->config != NULL && !config_read(run->config, command.flags, setting_count, error)) {
            return false;
        }
        command_parse(&command, run->argc, run->argv, &exit_status);
    }
    if (premises->learns && !premises->records) {
        return error_set(error, "--learn on learns from recordings, so --record cannot be off");
    }
    return fill_in_premises(premises, error) && find_learned(premises, error) &&
           find_recordings(premises, error);
}

bool server_options_parse(ServerOptions *options, int argc, char *const *argv, int *exit_status)
{
    /* The first reading checks the flags and the environment, and finds the config file. */
    Command command = server_command();
    options->run = (Run){.argc = argc,
                         .argv = argv,
                         .seconds = HUGE_VAL,
                         .resume_at_s = HUGE_VAL,
                         .resume_seat = NO_SEAT};
    setting_flags_add(&command, options);
    add_run_flags(&command, options);
    if (!command_parse(&command, argc, argv, exit_status)) {
        return false;
    }

    const Run run = options->run;
    Error error;
    const bool is_well =
        server_options_reread(&run, options, &error) &&
        (!options->match.has_lobby || run.is_owned ||
         error_set(&error, "--lobby needs --owned, or nobody could start a match")) &&
        (run.resume != NULL || (isinf(run.resume_at_s) && run.resume_seat == NO_SEAT) ||
         error_set(&error, "--at and --seat need --resume")) &&
        (run.resume == NULL || run.lesson == NULL ||
         error_set(&error, "--lesson and --resume do not go together"));
    if (!is_well) {
        log_error("%s", error.text);
        *exit_status = EXIT_USAGE;
    }
    return is_well;
}

bool server_options_print(ServerOptions options)
{
    ServerOptions shown;
    Command command = {0};
    setting_flags_add(&command, &shown);
    shown = options;

    /* A file that fixed this run's fresh seed would play the same matches for ever. */
    for (int i = 0; i < command.flag_count; i++) {
        if (command.flags[i].kind == FLAG_SEED && !options.has_seed) {
            command.flags[i].target = NULL;
        }
    }
    return config_print(command.flags, command.flag_count);
}

bool server_options_find_data(Command *command, int argc, char *const *argv, Path *data,
                              int *exit_status)
{
    ServerOptions options = {0};
    Command settings = {0};
    setting_flags_add(&settings, &options);
    for (const Flag *flag = settings.flags; flag < settings.flags + settings.flag_count; flag++) {
        if (flag->target == &options.premises.data || flag->target == &options.premises.port) {
            command_add(command, flag, 1);
        }
    }
    const Flag config = config_flag(&options.run);
    command_add(command, &config, 1);
    command->reads_environment = true;
    if (!command_parse(command, argc, argv, exit_status)) {
        return false;
    }

    /* Once more after the file, over which they win. */
    Error error;
    if (!read_config(&settings, options.run.config, &error) ||
        !command_parse(command, argc, argv, exit_status) ||
        !fill_in_premises(&options.premises, &error) ||
        (options.premises.data.text[0] == '\0' &&
         !error_set(&error, "a server on port 0 has no data folder unless --data names one"))) {
        log_error("%s", error.text);
        *exit_status = EXIT_USAGE;
        return false;
    }
    *data = options.premises.data;
    return true;
}
