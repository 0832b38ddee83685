/* Which jet a playback follows. playback.h declares the ways to change that. */
#ifndef CLIENT_REPLAY_FOLLOWING_H
#define CLIENT_REPLAY_FOLLOWING_H

#include "client/replay/playback.h"

/* The chosen jet while it is in the match, and else one that is. */
SeatId following_choose(const Playback *playback);

#endif
