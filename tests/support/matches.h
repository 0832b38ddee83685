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

/* Both ask for the default aircraft. */
SeatId join_somebody(Match *match);
SeatId join_side(Match *match, Team team);

/* Moves the jet there, level and facing east, with no path between. */
void put_at(Match *match, SeatId seat, vec3s position_m);

/* Takes this share of the victim's health, and runs one tick. */
void wound(Match *match, SeatId attacker, SeatId victim, float share);

/* Fails the test unless the last tick announced this. */
void assert_announced(const Match *match, AnnouncementKind kind, Team flag, SeatId seat);

/* Drops the jet into the sea, and runs one tick. */
void ditch(Match *match, SeatId seat);

#endif
