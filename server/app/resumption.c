#include "server/app/resumption.h"

#include <math.h>
#include <stdlib.h>

static bool find_moment(Resumption *resumption, const Run *run, Error *error)
{
    Recording *recording = resumption->recording;
    const RecordingLabel *label = recording_label(recording);
    const double length_s = (double)(label->last_tick - label->first_tick) / TICKS_PER_S;
    if (isfinite(run->resume_at_s) && run->resume_at_s > length_s + 1.0 / TICKS_PER_S) {
        return error_set(error, "--at is %g, but %s lasts only %.2f s", run->resume_at_s,
                         run->resume, length_s);
    }

    const double at_s = fmin(run->resume_at_s, length_s);
    const Tick tick = label->first_tick + (Tick)lround(at_s * TICKS_PER_S);
    return recording_at(recording, tick, &resumption->moment) ||
           error_set(error, "%s: %s", run->resume, recording_flaw(recording));
}

/* A person's if there is one, and before that one who flies. */
static SeatId likeliest_seat(const Moment *moment)
{
    SeatId best = 0;
    int best_claim = -1;
    for (SeatId seat = 0; seat < moment->status.slots; seat++) {
        const SeatMoment *candidate = &moment->seats[seat];
        const int claim = 4 * standing_is_a_persons(&candidate->standing) +
                          2 * (candidate->jet.status == JET_FLYING) +
                          (candidate->standing.occupant != OCCUPANT_NONE);
        if (claim > best_claim) {
            best = seat;
            best_claim = claim;
        }
    }
    return best;
}

static bool find_seat(Resumption *resumption, const Run *run, Error *error)
{
    const Moment *moment = &resumption->moment;
    const SeatId seat =
        (SeatId)(run->resume_seat == NO_SEAT ? likeliest_seat(moment) : run->resume_seat);
    resumption->seat = seat;
    return (seat < moment->status.slots &&
            moment->seats[seat].standing.occupant != OCCUPANT_NONE) ||
           error_set(error, "nobody has seat %d at that moment of %s", seat, run->resume);
}

Resumption *resumption_open(const Run *run, Error *error)
{
    Resumption *resumption = calloc(1, sizeof *resumption);
    if (resumption == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }

    resumption->recording = recording_open(run->resume, error);
    if (resumption->recording == NULL || !find_moment(resumption, run, error) ||
        !find_seat(resumption, run, error)) {
        resumption_close(resumption);
        return NULL;
    }
    return resumption;
}

void resumption_close(Resumption *resumption)
{
    if (resumption != NULL) {
        recording_close(resumption->recording);
        free(resumption);
    }
}
