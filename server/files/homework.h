/* Chooses, from a folder of recordings, what a server has yet to learn from, and reads it. */
#ifndef SERVER_FILES_HOMEWORK_H
#define SERVER_FILES_HOMEWORK_H

#include "common/assets/lineage.h"
#include "server/learn/diary.h"

enum {
    /* Of fighting, which counts once for each jet that is in a fight. It bounds the memory. */
    HOMEWORK_MINUTES_MAX = 600,
};

typedef struct Homework {
    const char *recordings;
    const Doctrine *doctrine;
    int new_minutes_min;
    void (*on_skipped)(const Error *why); /* for a recording that cannot be read */

    Diary diary; /* the caller frees it */
    int minutes;
} Homework;

/* Reads the recordings that no study has seen. If they hold enough, it adds those that have taught
 * nothing so far, newest first, and brings the lineage's perusals up to date. */
bool homework_read(Homework *homework, Lineage *lineage, Error *error);

static inline bool homework_is_enough(const Homework *homework)
{
    return homework->minutes >= homework->new_minutes_min;
}

#endif
