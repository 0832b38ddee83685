/* Messages for people, on standard error. Results belong on standard output. */
#ifndef COMMON_SYS_LOG_H
#define COMMON_SYS_LOG_H

#include "common/sys/error.h"
#include "common/sys/onlooker.h"

/* Both write exactly one line: control characters in the text come out as '?'. */

/* Something that happened, after the time in UTC. */
void log_info(const char *format, ...) PRINTF_LIKE(1);

/* Why the program cannot do what it was asked. */
void log_error(const char *format, ...) PRINTF_LIKE(1);

typedef struct LogHush {
    int kept; /* the real standard error, or -1 */
} LogHush;

/* Between these two, all that is written to standard error is dropped: for a noisy library. */
LogHush log_hush(void);
void log_unhush(LogHush hush);

/* The same for the rest of this thread's life, and for no other. From then on it shares no open
 * file with them but the standard input and output. */
void log_hush_thread(void);

/* A line that rewrites itself, shown only on a terminal. */
typedef struct Progress {
    const char *doing;
    int percent; /* last shown; starts at 0 */
} Progress;

/* `share` runs from 0 to 1. Cheap enough for every tick. */
void log_progress(Progress *progress, double share);
void log_progress_end(const Progress *progress);

/* The progress outlives it. */
Onlooker log_onlooker(Progress *progress);

#endif
