/* What the flags and the environment ask of furball-server. */
#ifndef SERVER_APP_OPTIONS_H
#define SERVER_APP_OPTIONS_H

#include "proto/link/address.h"
#include "server/host/host.h"

typedef struct ServerOptions {
    HostSettings host;
    Endpoint endpoint;
    int peers_per_address;
    const char *data_folder; /* NULL for none */
    double seconds;          /* infinite unless given */
    bool json;
    bool print_port;
    bool is_owned;
    bool quiet;
} ServerOptions;

/* Returns and sets `exit_status` as command_parse does. */
bool server_options_parse(ServerOptions *options, int argc, char *const *argv, int *exit_status);

#endif
