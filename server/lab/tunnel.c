#include "server/lab/tunnel.h"

#include "common/world/limits.h"

/* In response times of the nose, after which a part in 20,000 of its swing is left. */
#define SETTLING_RESPONSES 10

static FlightState mounted(Tunnel tunnel, float alpha_rad, Controls controls)
{
    FlightState jet = flight_level(vec3_of(0, 0, tunnel.altitude_m), 0, tunnel.speed_mps);
    jet.attitude = glms_quatv(-alpha_rad, vec3_of(0, 1, 0));
    jet.power = (float)controls.throttle / THROTTLE_MAX;
    return jet;
}

TunnelRun tunnel_run(Tunnel tunnel, Controls controls)
{
    const int ticks = (int)(SETTLING_RESPONSES * tunnel.airframe->pitch_response_s * TICKS_PER_S);

    FlightState jet = mounted(tunnel, 0, controls);
    for (int tick = 0; tick < ticks; tick++) {
        const FlightState next = flight_step(jet, controls, tunnel.airframe, TICK_S);
        jet = mounted(tunnel, flight_read(&next, tunnel.airframe).alpha_rad, controls);
    }

    const vec3s velocity_mps = flight_step(jet, controls, tunnel.airframe, TICK_S).velocity_mps;
    return (TunnelRun){
        .jet = jet,
        .load_g = 1 + velocity_mps.z / TICK_S / GRAVITY_MPS2,
        .gain_mps2 = (glms_vec3_norm(velocity_mps) - tunnel.speed_mps) / TICK_S,
    };
}
