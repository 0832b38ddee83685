#include "common/sys/stop.h"

#include <signal.h>
#include <stddef.h>

/* A signal handler has nowhere else to write. */
static volatile sig_atomic_t requested;     // NOLINT(*-avoid-non-const-global-variables)
static volatile sig_atomic_t reload_is_due; // NOLINT(*-avoid-non-const-global-variables)

static void request_stop(int signal_number)
{
    (void)signal_number;
    requested = 1;
}

void stop_catch_signals(void)
{
    struct sigaction action = {.sa_handler = request_stop};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool stop_requested(void)
{
    return requested != 0;
}

static void request_reload(int signal_number)
{
    (void)signal_number;
    reload_is_due = 1;
}

void reload_catch_signal(void)
{
    struct sigaction action = {.sa_handler = request_reload, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
}

bool reload_take_request(void)
{
    if (reload_is_due == 0) {
        return false;
    }
    reload_is_due = 0;
    return true;
}
