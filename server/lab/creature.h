/* A stand-in for a creature of habit. It shoots at a foe that is ahead, and breaks whenever guns
 * come to bear on it. One thing it always does the same way. */
#ifndef SERVER_LAB_CREATURE_H
#define SERVER_LAB_CREATURE_H

#include "server/learn/pilot.h"

/* Those that are about flares break any way at random. */
typedef enum Quirk {
    QUIRK_LEFT,
    QUIRK_RIGHT,
    QUIRK_UP,
    QUIRK_DOWN,
    QUIRK_NO_FLARES,
    QUIRK_FLARES,
    QUIRK_COUNT,
} Quirk;

extern const char *const QUIRK_NAMES[QUIRK_COUNT];

static inline bool quirk_is_about_flares(Quirk quirk)
{
    return quirk >= QUIRK_NO_FLARES;
}

/* `quirk` outlives the pilot. */
LabPilot creature_of(const Quirk *quirk);

#endif
