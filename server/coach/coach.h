/* Follows the moments of one match, in memory of a fixed size, and keeps a dossier on each pilot,
 * from which comes the debrief. Touches no socket, clock or file.
 *
 *     coach_begin(coach, kit, filter);
 *     for each moment:
 *         coach_follow(coach, moment);
 *         coach_think(coach);   once, or until it returns false
 */
#ifndef SERVER_COACH_COACH_H
#define SERVER_COACH_COACH_H

#include "server/coach/dossier.h"

enum {
    /* Once these are used, the one who left after flying least makes room. */
    DOSSIERS_MAX = SEATS_MAX + 32,
};

typedef struct Coach Coach;

/* Whom to keep a dossier on. With no function, everybody. */
typedef struct PilotFilter {
    bool (*admits)(const Standing *standing, SeatId seat, const void *context);
    const void *context;
} PilotFilter;

/* NULL when memory runs out. Release it with free. */
Coach *coach_create(void);

/* Forgets the last match. */
void coach_begin(Coach *coach, CoachKit kit, PilotFilter filter);

/* Until the next match, seeks turning points only for these, which is most of the work. */
void coach_advise_only(Coach *coach, PilotFilter filter);

/* Takes moments by rising tick. It heeds those of the play, and the one that ends it. */
void coach_follow(Coach *coach, const Moment *moment);

/* False for a moment that may as well be left out, as all but two a second may. */
bool coach_awaits(const Coach *coach, Tick tick, Phase phase, int kill_count);

/* Works for about a millisecond on somebody's turning point. False if there was nothing to do. A
 * pilot's new death replaces one that it has not finished with. */
bool coach_think(Coach *coach);

/* In no particular order, and with those of pilots who have left. */
int coach_dossier_count(const Coach *coach);
const Dossier *coach_dossier(const Coach *coach, int index);

/* Of whoever last sat there, or NULL. */
const Dossier *coach_dossier_of(const Coach *coach, SeatId seat);

#endif
