/* Every manoeuvre from one situation, flown with the bots' look-ahead and a pupil's pull, against
 * two ways in which a foe pursues. */
#ifndef SERVER_COACH_ATTEMPTS_H
#define SERVER_COACH_ATTEMPTS_H

#include "server/bot/foresight.h"
#include "server/coach/episode.h"
#include "server/coach/kit.h"

enum {
    PURSUITS = 2,
};

/* How the fight stands after each pursuit. */
typedef struct Futures {
    Situation after[PURSUITS];
} Futures;

typedef struct Attempt {
    Outcome outcome; /* its marks are means over the pursuits */
    Futures futures;
} Attempt;

typedef struct Attempts {
    Attempt of[MANOEUVRE_COUNT];
} Attempts;

/* Those in which nothing has happened yet. */
Futures futures_from(const Situation *situation);

void attempts_fly(Attempts *attempts, const Futures *start, const Doctrine *doctrine,
                  const CoachKit *kit);

/* Of attempts from this beat, the one whose path is nearest to that which the pilot flew. */
Manoeuvre attempts_likest(const Attempts *attempts, const Episode *episode, int beat);

#endif
