/* Between a match and its moments. */
#ifndef SERVER_MATCH_MOMENTS_H
#define SERVER_MATCH_MOMENTS_H

#include "common/world/moment.h"
#include "server/match/match.h"

/* Not in the lobby. */
void match_moment(const Match *match, Moment *moment);

/* Puts a match with the same seats and catalog back to this moment. Its own ticks go on. Whoever
 * sits in a seat now stays there, and bots think afresh. Rounds in the air are lost. */
void match_return_to(Match *match, const Moment *moment, const Catalog *catalog);

/* Those of the moment's match, with the seed and the time limit of `given`. */
MatchSettings match_settings_at(const Moment *moment, const MatchSettings *given,
                                const Catalog *catalog);

/* In place of match_start: bots fly every seat that was taken, as well as those before them did.
 * It takes match_settings_at of the settings. */
void match_start_from(Match *match, const Moment *moment, const MatchSettings *settings,
                      const Academy *academy, const Catalog *catalog);

#endif
