#include "server/bot/character.h"

#include <stdio.h>

#include "common/world/rng.h"

static const char *const CALLSIGNS[] = {
    "Kestrel", "Magpie", "Osprey", "Shrike",  "Petrel", "Harrier", "Merlin", "Skua",
    "Raven",   "Swift",  "Gannet", "Goshawk", "Tern",   "Condor",  "Heron",  "Kite",
    "Jackdaw", "Fulmar", "Egret",  "Buzzard", "Plover", "Saker",   "Wren",   "Curlew",
};

enum {
    CALLSIGN_COUNT = sizeof CALLSIGNS / sizeof CALLSIGNS[0],
};

Name character_callsign(SeatId seat)
{
    Name name = {0};
    const char *callsign = CALLSIGNS[seat % CALLSIGN_COUNT];
    if (seat < CALLSIGN_COUNT) {
        snprintf(name.text, sizeof name.text, "%s", callsign);
    } else {
        snprintf(name.text, sizeof name.text, "%s %d", callsign, seat / CALLSIGN_COUNT + 1);
    }
    return name;
}

Temperament character_temperament(SeatId seat)
{
    Rng rng = {(uint64_t)seat};
    Temperament temperament;
    temperament.boldness = rng_between(&rng, -1, 1);
    temperament.tenacity = rng_between(&rng, -1, 1);
    temperament.patience = rng_between(&rng, -1, 1);
    return temperament;
}
