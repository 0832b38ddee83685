/* Keeps a loop to a fixed rate. The caller supplies the time and does the sleeping. */
#ifndef COMMON_SYS_PACER_H
#define COMMON_SYS_PACER_H

#include <stdbool.h>

/* A loop that is less far behind catches up. Beyond this, as after a freeze, it skips the lost
 * steps instead of running them in a burst. */
#define PACER_CATCH_UP_S 0.2

typedef struct Pacer {
    double period_s;
    double due_s; /* of the next step */
} Pacer;

/* Call when a step is done. Returns whether it was late: done only after the next was due. */
bool pacer_advance(Pacer *pacer, double now_s);

#endif
