/* Recordings that a test makes. */
#ifndef TESTS_SUPPORT_FILMS_H
#define TESTS_SUPPORT_FILMS_H

#include "proto/record/scribe.h"
#include "server/match/match.h"
#include "tests/support/scratch.h"

/* With the shipped files. */
Scribe *film_begin(const char *path, const Match *match);

/* Plays one tick in which people fly straight on, and records it. `moment` is left as that. */
void film_tick(Scribe *scribe, Match *match, Moment *moment);

/* Plays on for so long, and records that from its first tick. */
void film(const char *path, Match *match, float seconds);

/* Fails the test unless it opens. */
Recording *film_open(const char *path);

#endif
