/* Matches with no network, for tests of the rules. */
#ifndef TESTS_SUPPORT_MATCHES_H
#define TESTS_SUPPORT_MATCHES_H

#include "server/match/match.h"
#include "server/match/seats.h"

/* Release it with free. */
Match *match_of(MatchSettings settings);

MatchSettings settings_for(ModeId mode, int slots, int fill);

/* People fly straight on. */
void match_run(Match *match, float seconds);

/* Fails the test if the phase does not come within 21 minutes. */
void match_run_until(Match *match, Phase phase);

SeatId join_somebody(Match *match);

/* Drops the jet into the sea, and runs one tick. */
void ditch(Match *match, SeatId seat);

#endif
