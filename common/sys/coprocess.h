/* A shell command to talk with over its standard input and output. Whatever it starts ends with it,
 * also when this process is killed. Each may belong to a different thread. */
#ifndef COMMON_SYS_COPROCESS_H
#define COMMON_SYS_COPROCESS_H

#include <stddef.h>

#include "common/sys/error.h"

typedef struct Coprocess {
    int shell;
    int warden;   /* leads the process group, and kills it when the lifeline closes */
    int lifeline; /* only this process holds it open */
    int input;
    int input_far_end; /* held so that writing to a dead command raises no SIGPIPE */
    int output;        /* it shares our standard error */
    bool output_has_ended;
} Coprocess;

enum {
    COPROCESS_STILL_RUNS = -1,
};

bool coprocess_start(Coprocess *coprocess, const char *command, Error *error);

/* Neither blocks. Each returns how many bytes it moved. */
size_t coprocess_write(Coprocess *coprocess, const char *bytes, size_t size);
size_t coprocess_read(Coprocess *coprocess, char *bytes, size_t size);

/* Until there is something to read or, if asked, room to write. It may return early. */
void coprocess_wait(const Coprocess *coprocess, bool for_room, double timeout_s);

/* Waits up to so long for the shell to exit. 128 plus the signal where one ended it. */
int coprocess_exit_status(Coprocess *coprocess, double patience_s);

/* Ends its input, lets it finish for up to so long, and kills what is left. */
void coprocess_stop(Coprocess *coprocess, double patience_s);

#endif
