#include "client/app/showroom.h"

#define HEIGHT_M 700.0F
#define SPEED_MPS 180.0F
#define LAP_S 150.0
#define BANK_RAD 0.3F

/* The camera flies ahead and to the left, and drifts to and fro. */
#define VIEW_TURN_RAD (-2.35F)
#define VIEW_SWAY_RAD 0.3F
#define SWAYS_PER_LAP 6.0F
#define VIEW_DISTANCE_M 19.0F
#define VIEW_SHIFT_M 7.5F /* so that the jet stands clear of the page */

static FlightState circle(float lap_rad)
{
    const float radius_m = SPEED_MPS * (float)LAP_S / (2 * GLM_PIf);
    const vec3s position_m = vec3_of(radius_m * sinf(lap_rad), -radius_m * cosf(lap_rad), HEIGHT_M);
    FlightState flight = flight_level(position_m, lap_rad, SPEED_MPS);
    flight.attitude = attitude_turn(flight.attitude, vec3_of(-BANK_RAD, 0, 0));
    return flight;
}

static Camera admire(vec3s jet_m, float lap_rad, float field_of_view_deg)
{
    const float look_rad = lap_rad + VIEW_TURN_RAD + VIEW_SWAY_RAD * sinf(SWAYS_PER_LAP * lap_rad);
    const vec3s forward = vec3_of(cosf(look_rad), sinf(look_rad), 0);
    const vec3s left = vec3_of(-forward.y, forward.x, 0);
    const vec3s beside_m = vec3_along(jet_m, left, VIEW_SHIFT_M);

    Camera camera = camera_cut((Shot){beside_m, forward, vec3_of(0, 0, 1), VIEW_DISTANCE_M});
    camera.half_height = tanf(field_of_view_deg * RADIANS_PER_DEGREE / 2);
    return camera;
}

void showroom_update(Showroom *showroom, const Surroundings *around, double now_s)
{
    const float lap_rad = (float)(fmod(now_s, LAP_S) / LAP_S) * 2 * GLM_PIf;
    const uint8_t aircraft = (uint8_t)surroundings_aircraft(around);

    Scene *scene = &showroom->scene;
    scene->time_s = now_s;
    scene->view.catalog = around->catalog;
    scene->view.terrain = &showroom->sea;
    scene->view.self = (OwnJet){
        .flight = circle(lap_rad), .status = JET_FLYING, .aircraft = aircraft, .health = 1};
    scene->standings[0].paint = (uint8_t)around->preferences->paint;
    showroom->camera =
        admire(scene->view.self.flight.position_m, lap_rad, around->preferences->field_of_view_deg);
}
