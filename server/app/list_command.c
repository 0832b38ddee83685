/* furball-server list: the game's server browser, for a terminal or a script. */
#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "common/sys/clock.h"
#include "common/sys/log.h"
#include "proto/meeting/browser.h"
#include "server/app/subcommands.h"

#define PATIENCE_DEFAULT_S 10.0
#define POLL_S 0.02

enum {
    NAME_COLUMNS = 28,
    MODE_COLUMNS = 12,
    MAP_COLUMNS = 10,
};

typedef struct ListOptions {
    Address directory;
    Sieve sieve;
    int sort_key;
    bool is_reversed;
    double seconds;
    bool json;
} ListOptions;

static bool parse(ListOptions *options, int argc, char *const *argv, int *exit_status)
{
    *options = (ListOptions){.sort_key = SORT_PEOPLE, .seconds = PATIENCE_DEFAULT_S};
    Command command = {
        .name = "furball-server list",
        .summary = "Prints the servers of the LAN, and those of a directory.",
        .footer = "Exits 1 if the directory's list could not be read to its end.",
        .reads_environment = true,
    };
    const Flag flags[] = {
        flag_directory(&options->directory, "a directory to ask; default none"),
        flag_text("find", "WORDS", &options->sieve.words, "each in the name, the mode or the map"),
        flag_switch("hide-full", &options->sieve.hides_full, "leave out those with no free seat"),
        flag_switch("hide-empty", &options->sieve.hides_empty, "and those with no people"),
        flag_switch("hide-locked", &options->sieve.hides_locked, "and those with a password"),
        flag_choice("sort", &options->sort_key, SORT_KEY_NAMES, SORT_KEY_COUNT,
                    "the order; default people"),
        flag_switch("reverse", &options->is_reversed, "the other way round"),
        flag_seconds(&options->seconds, "how long a directory may take; default 10"),
        flag_switch("json", &options->json, "print the list as JSON"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    return command_parse(&command, argc, argv, exit_status);
}

static void gather(Browser *browser, double seconds)
{
    const double deadline_s = clock_now_s() + seconds;
    browser_update(browser, clock_now_s());
    while (clock_now_s() < deadline_s &&
           (!browser_has_settled(browser) || browser_paging(browser) == PAGING_UNDER_WAY)) {
        browser_wait(browser, POLL_S);
        browser_update(browser, clock_now_s());
    }
}

/* Printf pads by bytes, which is wrong for most of the world's names. */
static void print_padded(const char *text, int columns)
{
    const utf8proc_uint8_t *rest = (const utf8proc_uint8_t *)text;
    while (*rest != '\0') {
        utf8proc_int32_t letter = 0;
        rest += utf8proc_iterate(rest, -1, &letter);
        columns -= utf8proc_charwidth(letter);
    }
    printf("%s%*s", text, columns > 1 ? columns : 1, "");
}

static void print_row(const Browser *browser, const Listing *listing)
{
    const ServerStatus *status = &listing->status;
    char ping[sizeof "~-2147483648"] = "-";
    if (listing->ping_ms != NO_PING) {
        snprintf(ping, sizeof ping, "%s%d", listing->ping_is_estimate ? "~" : "", listing->ping_ms);
    }

    print_padded(status->name.text, NAME_COLUMNS);
    print_padded(status->mode.text, MODE_COLUMNS);
    print_padded(status->map.text, MAP_COLUMNS);
    printf("%3d/%-3d %4d %5s  %-8s  %s\n", status->humans, status->slots, status->bots, ping,
           status->has_password ? "yes" : "no", browser_destination(browser, listing).text);
}

static void print_table(const Browser *browser, const Listing *const *rows, int count)
{
    if (count == 0) {
        puts("No server was found.");
        return;
    }
    printf("%-*s%-*s%-*s%-7s %4s %5s  %-8s  %s\n", NAME_COLUMNS, "NAME", MODE_COLUMNS, "MODE",
           MAP_COLUMNS, "MAP", "PEOPLE", "BOTS", "PING", "PASSWORD", "JOIN BY");
    for (int i = 0; i < count; i++) {
        print_row(browser, rows[i]);
    }
}

static bool print_json(const Browser *browser, const Listing *const *rows, int count)
{
    cJSON *root = cJSON_CreateObject();
    cJSON *servers = cJSON_AddArrayToObject(root, "servers");
    for (int i = 0; i < count; i++) {
        const Listing *listing = rows[i];
        cJSON *server = status_object(&listing->status);
        cJSON_AddItemToArray(servers, server);
        cJSON_AddStringToObject(server, "address", endpoint_text(listing->endpoint).text);
        cJSON_AddStringToObject(server, "join", browser_destination(browser, listing).text);
        cJSON_AddBoolToObject(server, "lan", (listing->origins & ORIGIN_LAN) != 0);
        cJSON_AddItemToObject(server, "ping_ms",
                              listing->ping_ms == NO_PING ? cJSON_CreateNull()
                                                          : cJSON_CreateNumber(listing->ping_ms));
        cJSON_AddBoolToObject(server, "ping_is_estimate", listing->ping_is_estimate);
    }

    char *text = cJSON_PrintUnformatted(root);
    const bool is_printed = text != NULL && puts(text) >= 0;
    cJSON_free(text);
    cJSON_Delete(root);
    return is_printed;
}

static bool print(const Browser *browser, const ListOptions *options, Error *error)
{
    int count = 0;
    const Listing *listings = browser_listings(browser, &count);
    const Listing *rows[LISTINGS_MAX];
    const Sorting sorting = {(SortKey)options->sort_key, options->is_reversed};
    count = listings_arrange(listings, count, options->sieve, sorting, rows);
    if (!options->json) {
        print_table(browser, rows, count);
    } else if (!print_json(browser, rows, count)) {
        return error_set(error, "the list could not be printed");
    }

    if (browser_paging(browser) == PAGING_UNDER_WAY) {
        return error_set(error, "The directory's list had not all come in %g s; see --seconds.",
                         options->seconds);
    }
    return browser_paging(browser) != PAGING_FAILED ||
           error_set(error, "%s", browser_trouble(browser));
}

int list_command(int argc, char *const *argv)
{
    ListOptions options;
    int exit_status = 0;
    if (!parse(&options, argc, argv, &exit_status)) {
        return exit_status;
    }

    Error error;
    Browser *browser = browser_open(&options.directory, &error);
    if (browser != NULL) {
        gather(browser, options.seconds);
    }
    const bool is_well = browser != NULL && print(browser, &options, &error);
    browser_close(browser);
    if (!is_well) {
        log_error("%s", error.text);
    }
    return is_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
