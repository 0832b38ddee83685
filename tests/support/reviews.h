/* A match that a coach follows, for tests of the debrief. */
#ifndef TESTS_SUPPORT_REVIEWS_H
#define TESTS_SUPPORT_REVIEWS_H

#include "server/coach/coach.h"
#include "tests/support/matches.h"

typedef struct Review {
    Match *match;
    Coach *coach;
    Controls controls[SEATS_MAX]; /* that people hold; at first they fly straight on */
    Moment moment;                /* the last */
} Review;

/* The play has begun, with people in the first seats. */
Review *review_of(MatchSettings settings, int people);
void review_destroy(Review *review);

/* Gives the seat a fresh jet with no shield. */
void review_place(Review *review, SeatId seat, FlightState flight);

void review_run(Review *review, float seconds);

/* Fails the test unless the seat's jet is lost within a minute, to this cause. */
void review_run_to_death(Review *review, SeatId seat, DeathCause cause);

PilotDebrief review_debrief(const Review *review, SeatId seat);

#endif
