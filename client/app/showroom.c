#include "client/app/showroom.h"

#define SPEED_MPS 180.0F
#define LAP_S 150.0
#define LAP_RADIUS_M (SPEED_MPS * (float)LAP_S / (2 * GLM_PIf))
#define BANK_RAD 0.2F
#define HEIGHT_MIN_M 420.0F
#define CLEARANCE_M 220.0F

/* The camera flies ahead and to the right, looks in on the arena, and drifts to and fro. */
#define VIEW_TURN_RAD 2.4F
#define VIEW_DIP_RAD 0.12F
#define VIEW_SWAY_RAD 0.14F
#define SWAYS_PER_LAP 6.0F
#define VIEW_DISTANCE_M 20.0F
#define VIEW_SHIFT_M 6.0F /* so that the jet stands clear of the page */

enum {
    LAND_SEED = 4, /* which also sets the hour */
    LAND_HALF_WIDTH_M = 6000,
    SOUNDINGS = 256,
};

/* Ahead of the player's jet, to its left, and above it. */
static const vec3s ESCORT_PLACES_M[] = {{{-24, 36, 8}}, {{-70, 72, 26}}};

void showroom_furnish(Showroom *showroom, const Catalog *catalog, const MatchPlan *plan)
{
    const int map = SDL_max(catalog_find_map(catalog, plan->map.text), 0);
    const TerrainRecipe recipe = {(uint8_t)map, LAND_SEED, LAND_HALF_WIDTH_M};
    if (!terrain_recipes_match(showroom->land.recipe, recipe)) {
        terrain_generate(&showroom->land, &catalog->maps[map], recipe);
    }
}

static vec3s on_lap_m(float lap_rad, float height_m)
{
    return vec3_of(LAP_RADIUS_M * sinf(lap_rad), -LAP_RADIUS_M * cosf(lap_rad), height_m);
}

static float safe_height_m(const Terrain *terrain)
{
    float height_m = HEIGHT_MIN_M;
    for (int i = 0; i < SOUNDINGS; i++) {
        const vec3s below_m = on_lap_m(2 * GLM_PIf * (float)i / SOUNDINGS, 0);
        height_m = greater(height_m, terrain_height_m(terrain, below_m.x, below_m.y) + CLEARANCE_M);
    }
    return height_m;
}

static FlightState circle(float lap_rad, float height_m)
{
    FlightState flight = flight_level(on_lap_m(lap_rad, height_m), lap_rad, SPEED_MPS);
    flight.attitude = attitude_turn(flight.attitude, vec3_of(-BANK_RAD, 0, 0));
    return flight;
}

/* Each flies another of the catalog's aircraft. */
static void add_escort(View *view, float lap_rad)
{
    view->contact_count = sizeof ESCORT_PLACES_M / sizeof ESCORT_PLACES_M[0];
    for (int i = 0; i < view->contact_count; i++) {
        Contact *jet = &view->contacts[i];
        *jet = jet_contact(&view->self, (SeatId)(i + 1));
        jet->aircraft = (uint8_t)((view->self.aircraft + i + 1) % view->catalog->aircraft_count);
        jet->power = 1;
        jet->position_m = glms_vec3_add(
            jet->position_m, glms_vec3_rotate(ESCORT_PLACES_M[i], lap_rad, vec3_of(0, 0, 1)));
    }
}

static Camera admire(vec3s jet_m, float lap_rad, float field_of_view_deg)
{
    const float look_rad = lap_rad + VIEW_TURN_RAD + VIEW_SWAY_RAD * sinf(SWAYS_PER_LAP * lap_rad);
    const vec3s forward = vec3_unit(vec3_of(cosf(look_rad), sinf(look_rad), -VIEW_DIP_RAD));
    const vec3s left = vec3_of(-forward.y, forward.x, 0);
    const vec3s beside_m = vec3_along(jet_m, left, VIEW_SHIFT_M);

    Camera camera = camera_cut((Shot){beside_m, forward, vec3_of(0, 0, 1), VIEW_DISTANCE_M});
    camera.half_height = tanf(field_of_view_deg * RADIANS_PER_DEGREE / 2);
    return camera;
}

void showroom_update(Showroom *showroom, const Surroundings *around, double now_s)
{
    const float lap_rad = (float)(fmod(now_s, LAP_S) / LAP_S) * 2 * GLM_PIf;
    const Scene *match = around->scene;

    Scene *scene = &showroom->scene;
    View *view = &scene->view;
    scene->time_s = now_s;
    scene->standings[0].paint = (uint8_t)around->preferences->paint;
    view->catalog = around->catalog;
    view->terrain = match != NULL ? match->view.terrain : &showroom->land;
    view->self = (OwnJet){
        .flight = circle(lap_rad, safe_height_m(view->terrain)),
        .status = JET_FLYING,
        .team = match != NULL ? scene_own_standing(match).team : TEAM_NONE,
        .aircraft = (uint8_t)surroundings_aircraft(around),
        .health = 1,
    };
    add_escort(view, lap_rad);
    showroom->camera =
        admire(view->self.flight.position_m, lap_rad, around->preferences->field_of_view_deg);
}
