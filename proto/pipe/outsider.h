/* An outside pilot: a program that reads views and writes answers, a line of JSON each. */
#ifndef PROTO_PIPE_OUTSIDER_H
#define PROTO_PIPE_OUTSIDER_H

#include "common/sys/error.h"
#include "common/world/view.h"

typedef struct Outsider Outsider;

typedef enum OutsiderPace {
    OUTSIDER_WAITED_FOR,
    OUTSIDER_REAL_TIME, /* its last answer holds, and it misses the views that pass meanwhile */
} OutsiderPace;

/* The COMMAND of "exec:COMMAND". NULL for any other name, or a blank command. */
const char *outsider_command(const char *pilot_name);

/* The command outlives it. NULL on failure. */
Outsider *outsider_start(const char *command, OutsiderPace pace, Error *error);

/* Call once a tick. Fails if the program has exited, stalled, flooded or answered nonsense; it may
 * then only be stopped. The error is safe to show. */
bool outsider_fly(Outsider *outsider, const View *view, Controls *controls, Error *error);

/* Ends its input, and soon after whatever still runs. Takes NULL too. */
void outsider_stop(Outsider *outsider);

#endif
