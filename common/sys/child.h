/* Another program, run as a child that cannot outlive this process. */
#ifndef COMMON_SYS_CHILD_H
#define COMMON_SYS_CHILD_H

#include <stddef.h>

#include "common/sys/error.h"

/* All zero is no child. */
typedef struct Child {
    int id;          /* 0 once it has ended */
    int output;      /* its standard output; it shares our standard error */
    int exit_status; /* once ended; 128 plus the signal where one ended it */
} Child;

/* `arguments` begins with the program's path and ends with NULL. No shell reads them. */
bool child_start(Child *child, const char *const *arguments, Error *error);

/* The same, with these NAME=VALUE words, ended by NULL, as all of its environment. */
bool child_start_in(Child *child, const char *const *arguments, const char *const *environment,
                    Error *error);

/* This process's environment, which child_start hands on. */
const char *const *child_inheritance(void);

/* One line without its newline. False if the output ends or the time runs out first, or if the
 * line does not fit. */
bool child_read_line(Child *child, char *line, size_t size, double timeout_s);

/* Adds what it has written to the `*size` bytes so far, and never waits. False once the output
 * has ended or fills the room. */
bool child_gather(Child *child, char *bytes, size_t capacity, size_t *size);

/* Asks it to stop unless it has, insists after 2 s, and returns its exit status. */
int child_stop(Child *child);

/* For a process that is about to end: kills it and does not wait, which could take long for a child
 * at idle priority. */
void child_abandon(Child *child);

/* For the child's own program: closes all that it was born with but the three standard streams. */
void child_close_inherited(void);

#endif
