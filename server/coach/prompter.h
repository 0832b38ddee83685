/* Hints in flight, for one pilot, from that pilot's own View and nothing else. */
#ifndef SERVER_COACH_PROMPTER_H
#define SERVER_COACH_PROMPTER_H

#include "common/world/debrief.h"
#include "server/coach/topics.h"

enum {
    PROMPTER_LOOK_TICKS = TICKS_PER_S / 5,
};

/* Starts zeroed. Times are counted in looks. */
typedef struct Prompter {
    int since_last_hint;
    bool has_spoken;
    HintTopic pending;     /* what the last look found */
    int wait[TOPIC_COUNT]; /* before each topic may come again */
    int repeats[TOPIC_COUNT];
} Prompter;

/* Call every PROMPTER_LOOK_TICKS. Returns TOPIC_NONE, or the topic of the hint that it gives. */
HintTopic prompter_look(Prompter *prompter, const View *view, const Doctrine *doctrine, Hint *hint);

#endif
