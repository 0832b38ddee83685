#include "server/match/mode.h"

static const Mode *const MODES[MODE_COUNT] = {
    [MODE_FFA] = &FFA,   [MODE_ELIMINATION] = &ELIMINATION,
    [MODE_DUEL] = &DUEL, [MODE_TEAMS] = &TEAMS,
    [MODE_CTF] = &CTF,
};

const Mode *mode_of(const Match *match)
{
    return MODES[match->status.mode];
}
