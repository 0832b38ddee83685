#include "common/sys/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/sys/clock.h"

#define STOP_PATIENCE_S 2.0
#define STOP_POLL_S 0.005

enum {
    EXIT_NOT_STARTED = 127,
    EXIT_SIGNAL_BASE = 128,
};

const char *const *child_inheritance(void)
{
    return (const char *const *)environ;
}

static _Noreturn void become(const char *const *arguments, const char *const *environment,
                             int output, pid_t parent)
{
    /* A worker's thread blocks every signal, and its child would too. */
    sigset_t none;
    sigemptyset(&none);
    signal(SIGTERM, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);

    /* The parent may have died before the request was made. */
    if (prctl(PR_SET_PDEATHSIG, SIGTERM) == 0 && getppid() == parent &&
        dup2(output, STDOUT_FILENO) >= 0) {
        execve(arguments[0], (char *const *)arguments, (char *const *)environment);
    }
    _exit(EXIT_NOT_STARTED);
}

bool child_start(Child *child, const char *const *arguments, Error *error)
{
    return child_start_in(child, arguments, child_inheritance(), error);
}

bool child_start_in(Child *child, const char *const *arguments, const char *const *environment,
                    Error *error)
{
    int ends[2];
    if (access(arguments[0], X_OK) != 0 || pipe(ends) != 0) {
        return error_set(error, "cannot start %s: %s", arguments[0], strerror(errno));
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);

    const pid_t parent = getpid();
    const pid_t id = fork();
    if (id == 0) {
        become(arguments, environment, ends[1], parent);
    }
    if (id < 0) {
        error_set(error, "cannot start %s: %s", arguments[0], strerror(errno));
        close(ends[0]);
        close(ends[1]);
        return false;
    }

    close(ends[1]);
    *child = (Child){.id = id, .output = ends[0]};
    return true;
}

bool child_read_line(Child *child, char *line, size_t size, double timeout_s)
{
    const double deadline_s = clock_now_s() + timeout_s;
    for (size_t length = 0; length < size; length++) {
        const int left_ms = (int)((deadline_s - clock_now_s()) * 1000);
        struct pollfd output = {.fd = child->output, .events = POLLIN};
        if (poll(&output, 1, left_ms > 0 ? left_ms : 0) <= 0 ||
            read(child->output, &line[length], 1) != 1) {
            return false;
        }
        if (line[length] == '\n') {
            line[length] = '\0';
            return true;
        }
    }
    return false;
}

bool child_gather(Child *child, char *bytes, size_t capacity, size_t *size)
{
    struct pollfd output = {.fd = child->output, .events = POLLIN};
    while (poll(&output, 1, 0) > 0) {
        const ssize_t count = read(child->output, bytes + *size, capacity - *size);
        if (count <= 0) {
            return false;
        }
        *size += (size_t)count;
    }
    return true;
}

int child_stop(Child *child)
{
    if (child->id == 0) {
        return child->exit_status;
    }

    kill(child->id, SIGTERM);
    const double deadline_s = clock_now_s() + STOP_PATIENCE_S;
    int status = 0;
    while (waitpid(child->id, &status, WNOHANG) == 0) {
        if (clock_now_s() > deadline_s) {
            kill(child->id, SIGKILL);
        }
        clock_sleep_until(clock_now_s() + STOP_POLL_S);
    }

    close(child->output);
    *child = (Child){
        .exit_status =
            WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_SIGNAL_BASE + WTERMSIG(status),
    };
    return child->exit_status;
}

void child_abandon(Child *child)
{
    if (child->id != 0) {
        kill(child->id, SIGKILL);
        close(child->output);
        *child = (Child){.exit_status = EXIT_SIGNAL_BASE + SIGKILL};
    }
}

void child_close_inherited(void)
{
    closefrom(STDERR_FILENO + 1);
}
