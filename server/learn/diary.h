/* What was seen of fights, five times a second, for study. A run of glimpses follows one jet
 * against one foe, and its last says how that ended. */
#ifndef SERVER_LEARN_DIARY_H
#define SERVER_LEARN_DIARY_H

#include <stddef.h>

#include "server/bot/experience.h"

typedef enum Sequence {
    SEQUENCE_GOES_ON,
    SEQUENCE_CUT, /* by something that says nothing of the two, such as a third jet */
    SEQUENCE_WON,
    SEQUENCE_LOST,
    SEQUENCE_BOTH_LOST,
} Sequence;

typedef struct Glimpse {
    Position position;
    float lead; /* in health */
    uint8_t sequence;
    uint8_t sector;
    uint8_t manoeuvre; /* the one most like what was flown next, or MANOEUVRE_COUNT */
} Glimpse;

/* All zero is empty. */
typedef struct Diary {
    size_t count;
    size_t capacity;
    Glimpse *glimpses;
    size_t run_count;     /* that were ever added */
    size_t studied_count; /* of the first glimpses, which are here to be studied again */
    size_t limit;         /* of glimpses, at which a reader of recordings stops; 0 for none */
} Diary;

static inline bool diary_is_full(const Diary *diary)
{
    return diary->limit > 0 && diary->count >= diary->limit;
}

/* Takes whole runs. False when memory runs out. */
bool diary_add(Diary *diary, const Glimpse *glimpses, size_t count);

/* Forgets this many of the first glimpses, which are whole runs. The rest count as studied. */
void diary_turn_page(Diary *diary, size_t forgotten);

void diary_free(Diary *diary);

/* Gives each run's outcome to another, and drops its hits: what is learned then means nothing. */
void diary_shuffle_outcomes(Diary *diary, uint64_t seed);

#endif
