/* Being asked to stop, by Ctrl-C or by whoever runs the process. */
#ifndef COMMON_SYS_STOP_H
#define COMMON_SYS_STOP_H

#include <stdbool.h>

/* From here on SIGINT and SIGTERM only make a request and cut a sleep short, also for PID 1. */
void stop_catch_signals(void);

bool stop_requested(void);

#endif
