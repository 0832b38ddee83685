/* What an airframe can do at one altitude, found by flying it. docs/flight.md defines each row. */
#ifndef SERVER_LAB_ENVELOPE_H
#define SERVER_LAB_ENVELOPE_H

#include "common/flight/airframe.h"

enum {
    ENVELOPE_ALTITUDE_MAX_M = 18000,
    ENVELOPE_ROWS_MAX = 40,
};

typedef struct EnvelopeRow {
    const char *quantity;
    int speed_mps; /* 0 where the quantity belongs to no one speed */
    float value;
    const char *unit;
} EnvelopeRow;

typedef struct Envelope {
    EnvelopeRow rows[ENVELOPE_ROWS_MAX];
    int row_count;
} Envelope;

/* What the jet cannot do, such as a level turn in air too thin for it, has no row. */
Envelope envelope_measure(const Airframe *airframe, float altitude_m);

#endif
