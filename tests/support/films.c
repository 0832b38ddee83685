#include "tests/support/films.h"

#include <stdlib.h>
#include <string.h>

#include "server/match/moments.h"
#include "tests/support/bundles.h"
#include "tests/support/testing.h"

enum {
    DATE_S = 1800000000,
};

Scribe *film_begin(const char *path, const Match *match)
{
    Bundle bundle = bundle_shipped();
    const Provenance provenance = {DATE_S, {"Test"}, &bundle, test_catalog()};
    Moment *first = calloc(1, sizeof *first);
    match_moment(match, first);
    first->tick++;

    Scribe *scribe = scribe_open(path, &provenance, first, &(Error){0});
    assert_non_null(scribe);
    free(first);
    bundle_free(&bundle);
    return scribe;
}

void film_tick(Scribe *scribe, Match *match, Moment *moment)
{
    Order orders[SEATS_MAX];
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        orders[seat] = (Order){.controls = controls_quantise(0, 0, 0, THROTTLE_FULL_DRY)};
    }
    match_tick(match, orders, test_catalog());
    match_moment(match, moment);
    assert_true(scribe_add(scribe, moment, &(Error){0}));
}

void film(const char *path, Match *match, float seconds)
{
    Scribe *scribe = film_begin(path, match);
    Moment *moment = calloc(1, sizeof *moment);
    for (int tick = 0; tick < (int)(seconds * TICKS_PER_S); tick++) {
        film_tick(scribe, match, moment);
    }
    free(moment);
    assert_true(scribe_close(scribe, &(Error){0}));
}

Recording *film_open(const char *path)
{
    Error error;
    Recording *recording = recording_open(path, &error);
    if (recording == NULL) {
        fail_msg("%s", error.text);
    }
    return recording;
}
