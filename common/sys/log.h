/* Messages for people, on standard error. Results belong on standard output. */
#ifndef COMMON_SYS_LOG_H
#define COMMON_SYS_LOG_H

#include "common/sys/error.h"

/* Both write exactly one line: control characters in the text come out as '?'. */

/* Something that happened, after the time in UTC. */
void log_info(const char *format, ...) PRINTF_LIKE(1);

/* Why the program cannot do what it was asked. */
void log_error(const char *format, ...) PRINTF_LIKE(1);

#endif
