/* How long work tells its caller how far it has come, without knowing who shows that or how. */
#ifndef COMMON_SYS_ONLOOKER_H
#define COMMON_SYS_ONLOOKER_H

#include <stddef.h>

/* All zero is nobody. */
typedef struct Onlooker {
    void *context;
    void (*note)(void *context, double share);
} Onlooker;

/* `share` runs from 0 to 1. */
static inline void onlooker_tell(Onlooker onlooker, double share)
{
    if (onlooker.note != NULL) {
        onlooker.note(onlooker.context, share);
    }
}

#endif
