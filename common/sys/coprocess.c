#include "common/sys/coprocess.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/sys/clock.h"

#define SHELL "/bin/sh"
#define WARDEN_SCRIPT "read -r line; kill -s KILL 0"
#define EXIT_POLL_S 0.001

enum {
    READ_END,
    WRITE_END,
    NO_FILE = -1,
    NEW_GROUP = 0,
    EXIT_SIGNAL_BASE = 128,
    DISCARD_BYTES = 4096,
};

/* Returns 0 or an errno. */
static int spawn(int *id, const char *script, int input, int output, int group)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    if (output != NO_FILE) {
        posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    }

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    posix_spawnattr_setpgroup(&attributes, group);

    const char *const arguments[] = {"sh", "-c", script, NULL};
    const int fault =
        posix_spawn(id, SHELL, &files, &attributes, (char *const *)arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return fault;
}

static void close_file(int *file)
{
    if (*file != NO_FILE) {
        close(*file);
        *file = NO_FILE;
    }
}

bool coprocess_start(Coprocess *coprocess, const char *command, Error *error)
{
    /* The command's orphans then become ours, so that stopping can wait until they are gone. */
    prctl(PR_SET_CHILD_SUBREAPER, 1);

    /* Closed on exec from the first, as another thread may be starting its own command. */
    int lifeline[] = {NO_FILE, NO_FILE};
    int input[] = {NO_FILE, NO_FILE};
    int output[] = {NO_FILE, NO_FILE};
    const bool has_pipes = pipe2(lifeline, O_CLOEXEC) == 0 && pipe2(input, O_CLOEXEC) == 0 &&
                           pipe2(output, O_CLOEXEC) == 0;
    int fault = has_pipes ? 0 : errno;

    *coprocess = (Coprocess){.lifeline = lifeline[WRITE_END],
                             .input = input[WRITE_END],
                             .input_far_end = input[READ_END],
                             .output = output[READ_END]};
    if (fault == 0) {
        fault = spawn(&coprocess->warden, WARDEN_SCRIPT, lifeline[READ_END], NO_FILE, NEW_GROUP);
    }
    if (fault == 0) {
        fault = spawn(&coprocess->shell, command, input[READ_END], output[WRITE_END],
                      coprocess->warden);
    }
    close_file(&lifeline[READ_END]);
    close_file(&output[WRITE_END]);
    if (fault != 0) {
        coprocess_stop(coprocess, 0);
        return error_set(error, "cannot start '%.200s': %s", command, strerror(fault));
    }

    fcntl(coprocess->input, F_SETFL, O_NONBLOCK);
    fcntl(coprocess->output, F_SETFL, O_NONBLOCK);
    return true;
}

size_t coprocess_write(Coprocess *coprocess, const char *bytes, size_t size)
{
    const ssize_t written = write(coprocess->input, bytes, size);
    return written > 0 ? (size_t)written : 0;
}

size_t coprocess_read(Coprocess *coprocess, char *bytes, size_t size)
{
    const ssize_t got = read(coprocess->output, bytes, size);
    coprocess->output_has_ended = got == 0 && size > 0;
    return got > 0 ? (size_t)got : 0;
}

void coprocess_wait(const Coprocess *coprocess, bool for_room, double timeout_s)
{
    struct pollfd files[] = {{.fd = coprocess->output, .events = POLLIN},
                             {.fd = coprocess->input, .events = POLLOUT}};
    poll(files, for_room ? 2 : 1, (int)ceil(fmax(timeout_s, 0) * 1000));
}

int coprocess_exit_status(Coprocess *coprocess, double patience_s)
{
    const double deadline_s = clock_now_s() + patience_s;
    for (;;) {
        siginfo_t end = {0};
        waitid(P_PID, (id_t)coprocess->shell, &end, WEXITED | WNOHANG | WNOWAIT);
        if (end.si_pid != 0) {
            return end.si_status + (end.si_code == CLD_EXITED ? 0 : EXIT_SIGNAL_BASE);
        }
        if (clock_now_s() >= deadline_s) {
            return COPROCESS_STILL_RUNS;
        }

        /* Its last words must not block it. */
        char discarded[DISCARD_BYTES];
        if (coprocess_read(coprocess, discarded, sizeof discarded) == 0) {
            clock_sleep_until(clock_now_s() + EXIT_POLL_S);
        }
    }
}

/* Takes a process id, or a group's with a minus sign. */
static void kill_and_reap(int id)
{
    kill(id, SIGKILL);
    while (waitpid(id, NULL, 0) > 0 || errno == EINTR) {
    }
}

void coprocess_stop(Coprocess *coprocess, double patience_s)
{
    close_file(&coprocess->input);
    if (coprocess->shell != 0) {
        coprocess_exit_status(coprocess, patience_s);

        /* Some commands, such as timeout, make a group of their own. */
        const bool leads_a_group = getpgid(coprocess->shell) == coprocess->shell;
        kill_and_reap(leads_a_group ? -coprocess->shell : coprocess->shell);
    }
    if (coprocess->warden != 0) {
        kill_and_reap(-coprocess->warden);
    }
    close_file(&coprocess->lifeline);
    close_file(&coprocess->input_far_end);
    close_file(&coprocess->output);
}
