/* A wind tunnel: holds a jet at one speed and height, runs the real flight step on it, and
 * measures what the step does to its velocity. */
#ifndef SERVER_LAB_TUNNEL_H
#define SERVER_LAB_TUNNEL_H

#include "common/flight/flight.h"

typedef struct Tunnel {
    const Airframe *airframe;
    float altitude_m;
    float speed_mps;
} Tunnel;

typedef struct TunnelRun {
    FlightState jet; /* on a level path with its wings level, ready to be let go */
    float load_g;    /* across the path */
    float gain_mps2; /* along the path */
} TunnelRun;

/* The jet once its nose has settled under these controls, with the engine spooled. */
TunnelRun tunnel_run(Tunnel tunnel, Controls controls);

#endif
