/* Preloaded into OpenArena, which polls its socket without rest through the last millisecond of
 * each frame. With that poll asleep, its CPU time is the game's work alone. */
#include <stddef.h>
#include <sys/select.h>

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's are reserved */
int select(int count, fd_set *reading, fd_set *writing, fd_set *failing, struct timeval *patience)
{
    if (patience == NULL) {
        return pselect(count, reading, writing, failing, NULL, NULL);
    }

    struct timespec wait = {patience->tv_sec, patience->tv_usec * 1000};
    const int only_the_console = 1;
    if (count > only_the_console && wait.tv_sec == 0 && wait.tv_nsec == 0) {
        wait.tv_nsec = 1000000;
    }
    return pselect(count, reading, writing, failing, &wait, NULL);
}
