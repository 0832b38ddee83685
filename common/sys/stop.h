/* Being asked to stop or to reload, by Ctrl-C or by whoever runs the process. */
#ifndef COMMON_SYS_STOP_H
#define COMMON_SYS_STOP_H

#include <stdbool.h>

/* From here on SIGINT and SIGTERM only make a request and cut a sleep short, also for PID 1. */
void stop_catch_signals(void);

bool stop_requested(void);

/* The same for SIGHUP. A reader of the log who goes away then no longer ends the process either. */
void reload_catch_signal(void);

/* True once for each request. */
bool reload_take_request(void);

#endif
