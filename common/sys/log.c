#include "common/sys/log.h"

#include <ctype.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "common/sys/clock.h"

#define ERASE_LINE "\033[K"

__attribute__((format(printf, 2, 0))) static void write_line(const char *prefix, const char *format,
                                                             va_list arguments)
{
    char line[2 * ERROR_BYTES_MAX];
    vsnprintf(line, sizeof line, format, arguments);
    for (char *letter = line; *letter != '\0'; letter++) {
        if (iscntrl((unsigned char)*letter)) {
            *letter = '?';
        }
    }
    fprintf(stderr, "%s %s\n", prefix, line);
}

void log_info(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line(date_text(clock_date_s()).text, format, arguments);
    va_end(arguments);
}

void log_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line("error:", format, arguments);
    va_end(arguments);
}

LogHush log_hush(void)
{
    const LogHush hush = {fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)};
    const int nowhere = hush.kept < 0 ? -1 : open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    return hush;
}

void log_unhush(LogHush hush)
{
    if (hush.kept >= 0) {
        dup2(hush.kept, STDERR_FILENO);
        close(hush.kept);
    }
}

void log_hush_thread(void)
{
    /* Opened while the table of files is still shared, and left open in that one, so that its
     * number is no other thread's. ThreadSanitizer tells files apart by number alone. */
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere > STDERR_FILENO &&
        close_range((unsigned)nowhere + 1, UINT_MAX, CLOSE_RANGE_UNSHARE) == 0) {
        dup2(nowhere, STDERR_FILENO);
        close_range(STDERR_FILENO + 1, (unsigned)nowhere, 0);
    }
}

void log_progress(Progress *progress, double share)
{
    const int percent = (int)(share * 100);
    if (percent != progress->percent && isatty(STDERR_FILENO)) {
        /* The cursor goes back, so that a line of the log covers this one. */
        fprintf(stderr, "%s: %d%%\r", progress->doing, percent);
    }
    progress->percent = percent;
}

void log_progress_end(const Progress *progress)
{
    if (progress->percent > 0 && isatty(STDERR_FILENO)) {
        fputs(ERASE_LINE, stderr);
    }
}

static void note_progress(void *progress, double share)
{
    log_progress(progress, share);
}

Onlooker log_onlooker(Progress *progress)
{
    return (Onlooker){progress, note_progress};
}
