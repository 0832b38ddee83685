/* What an airframe can do at one altitude, found by flying it. docs/flight.md defines each row. */
#ifndef SERVER_LAB_ENVELOPE_H
#define SERVER_LAB_ENVELOPE_H

#include "server/lab/tunnel.h"

enum {
    ENVELOPE_ALTITUDE_MAX_M = 18000,
    ENVELOPE_SLOWEST_MPS = 150,
    ENVELOPE_FASTEST_MPS = 300,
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

/* Single rows, or NaN for what the jet cannot do. The last two ignore the tunnel's speed. */
float envelope_sustained_turn_degps(Tunnel tunnel);
float envelope_instant_turn_degps(Tunnel tunnel);
float envelope_top_speed_mps(Tunnel tunnel);
float envelope_acceleration_time_s(Tunnel tunnel);

#endif
