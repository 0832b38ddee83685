/* The few figures by which a pilot chooses an aircraft. docs/aircraft.md defines each. */
#ifndef SERVER_LAB_ASSESSMENT_H
#define SERVER_LAB_ASSESSMENT_H

#include "common/sys/error.h"
#include "common/world/catalog.h"

typedef enum Merit {
    MERIT_ACCELERATION,
    MERIT_TOP_SPEED,
    MERIT_SUSTAINED_TURN,
    MERIT_INSTANT_TURN,
    MERIT_SLOW_TURN,
    MERIT_ROLL,
    MERIT_TOUGHNESS,
    MERIT_SIGHT,
    MERIT_COUNT,
} Merit;

/* As JSON spells them, with their units. */
extern const char *const MERIT_KEYS[MERIT_COUNT];

/* More is better in each, and 0 means that the jet cannot do it. */
typedef struct Assessment {
    float merits[MERIT_COUNT];
} Assessment;

bool assessment_measure(const Catalog *catalog, uint8_t aircraft, float altitude_m,
                        Assessment *assessment, Error *error);

#endif
