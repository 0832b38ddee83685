/* What flags, the environment and the config file ask of furball-server. They win in that order. */
#ifndef SERVER_APP_OPTIONS_H
#define SERVER_APP_OPTIONS_H

#include "common/sys/files.h"
#include "proto/link/address.h"
#include "proto/secure/password.h"
#include "server/app/curriculum.h"
#include "server/app/journal.h"
#include "server/host/host.h"

/* What takes a restart to change. */
typedef struct Premises {
    uint32_t ip;
    int port;
    Address public_address; /* either may be unset */
    Address directory;
    uint32_t http_ip;
    int http_port; /* 0 for none */
    Path data;     /* empty to keep nothing */
    bool records;
    Path recordings;
    int recordings_mb;
    bool learns;
    Path learned; /* the folder; empty to keep nothing */
    Curriculum curriculum;
} Premises;

/* How this one run goes. The config file has no say in it. */
typedef struct Run {
    int argc;
    char *const *argv;
    const char *config; /* or NULL */
    bool prints_config;
    double seconds; /* infinite unless given */
    bool json;
    bool prints_port;
    bool is_owned;
    bool is_quiet;
    const char *resume; /* a recording, or NULL */
    double resume_at_s; /* infinite unless given */
    int resume_seat;    /* or NO_SEAT */
    const char *lesson; /* or NULL */
} Run;

typedef struct ServerOptions {
    HouseRules house;
    MatchSettings match;
    bool has_seed; /* or else the match's is a fresh one */
    Password password;
    int peers_per_address;
    LogFormat log_format;
    Premises premises;
    Run run;
} ServerOptions;

/* Returns and sets `exit_status` as command_parse does. The arguments outlive the options. */
bool server_options_parse(ServerOptions *options, int argc, char *const *argv, int *exit_status);

/* Gives `fresh` what a server started now, as this run was, would have. */
bool server_options_reread(const Run *run, ServerOptions *fresh, Error *error);

/* As a config file. False when memory runs out. */
bool server_options_print(ServerOptions options);

/* For the commands that work on a server's folder: parses `command`, to which it adds --data,
 * --port and --config, and finds the folder as the server would. */
bool server_options_find_data(Command *command, int argc, char *const *argv, Path *data,
                              int *exit_status);

#endif
