#include "proto/pipe/view_line.h"

#include <cJSON.h>

/* Numbers are rounded to so many steps in one, which keeps the line short. */
#define METRE_STEPS 1e3
#define FINE_STEPS 1e6

#define GROUND_SPACING_M 250.0F
#define GROUND_SIDE_RAD (30 * RADIANS_PER_DEGREE)

enum {
    GROUND_SAMPLES = 12,
};

static const char *const FLAG_STATES[TEAM_FLAG_STATE_COUNT] = {
    [TEAM_FLAG_HOME] = "home",
    [TEAM_FLAG_CARRIED] = "carried",
    [TEAM_FLAG_DROPPED] = "dropped",
};

static double rounded(double value, double steps)
{
    return round(value * steps) / steps;
}

static void add_number(cJSON *object, const char *key, float value)
{
    cJSON_AddNumberToObject(object, key, rounded((double)value, METRE_STEPS));
}

static void add_vector(cJSON *object, const char *key, vec3s vector, double steps)
{
    const double axes[] = {rounded((double)vector.x, steps), rounded((double)vector.y, steps),
                           rounded((double)vector.z, steps)};
    cJSON_AddItemToObject(object, key, cJSON_CreateDoubleArray(axes, 3));
}

static void add_seat(cJSON *object, const char *key, SeatId seat)
{
    cJSON_AddItemToObject(object, key,
                          seat == NO_SEAT ? cJSON_CreateNull() : cJSON_CreateNumber(seat));
}

static void add_bearing(cJSON *object, int8_t bearing)
{
    if (bearing == NO_BEARING) {
        cJSON_AddNullToObject(object, "bearing");
    } else {
        add_vector(object, "bearing", view_bearing_direction(bearing), FINE_STEPS);
    }
}

static cJSON *append_object(cJSON *list)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(list, object);
    return object;
}

static void add_jet(cJSON *object, const Contact *jet, const View *view)
{
    const Axes axes = attitude_axes(jet->attitude);
    add_seat(object, "id", jet->seat);
    add_vector(object, "pos", jet->position_m, METRE_STEPS);
    add_vector(object, "vel", jet->velocity_mps, METRE_STEPS);
    add_vector(object, "fwd", axes.forward, FINE_STEPS);
    add_vector(object, "up", axes.up, FINE_STEPS);
    add_number(object, "health", jet->health);
    cJSON_AddStringToObject(object, "aircraft", view->catalog->aircraft[jet->aircraft].id.text);
    cJSON_AddStringToObject(object, "team", TEAM_NAMES[jet->team]);
    add_number(object, "power", jet->power);
    add_number(object, "ground_m",
               terrain_height_m(view->terrain, jet->position_m.x, jet->position_m.y));
    cJSON_AddBoolToObject(object, "firing", jet->firing);
    cJSON_AddBoolToObject(object, "shielded", jet->shielded);
    cJSON_AddNumberToObject(object, "life", jet->life);
    cJSON_AddNumberToObject(object, "hits_taken", jet->hits_taken);
    cJSON_AddNumberToObject(object, "flares_dropped", jet->flares_dropped);
}

static void add_weapons(cJSON *object, const OwnJet *jet)
{
    add_number(object, "gun_heat", jet->cannon.heat);
    cJSON_AddBoolToObject(object, "overheated", jet->cannon.overheated);
    cJSON_AddNumberToObject(object, "rounds_fired", jet->rounds_fired);
    cJSON_AddNumberToObject(object, "hits_scored", jet->hits_scored);
    cJSON_AddNumberToObject(object, "missiles", jet->missiles.count);
    add_number(object, "missile_refill", jet->missiles.refill);
    cJSON_AddNumberToObject(object, "flares", jet->flares.count);
    add_number(object, "flare_refill", jet->flares.refill);
    add_number(object, "lock_warning", jet->lock_warning);

    cJSON *lock = cJSON_AddObjectToObject(object, "lock");
    add_seat(lock, "target", jet->lock.target);
    add_number(lock, "progress", jet->lock.progress);
}

static void add_self(cJSON *root, const View *view)
{
    const OwnJet *jet = &view->self;
    const Contact seen = jet_contact(jet, view->seat);
    cJSON *self = cJSON_AddObjectToObject(root, "self");
    add_jet(self, &seen, view);
    add_number(self, "roll_rate_radps", jet->flight.roll_rate_radps);
    add_number(self, "shield_s", jet->shield_s);
    add_number(self, "outside_s", jet->outside_s);
    add_weapons(self, jet);

    cJSON *damage = cJSON_AddObjectToObject(self, "damage");
    add_number(damage, "engine", jet->flight.damage.engine);
    add_number(damage, "wings", jet->flight.damage.wings);
    add_number(damage, "controls", jet->flight.damage.controls);
}

/* Wrecks stand apart, so that the simplest pilot does not chase them. */
static void add_contacts(cJSON *root, const View *view)
{
    cJSON *flying = cJSON_AddArrayToObject(root, "contacts");
    cJSON *wrecks = cJSON_AddArrayToObject(root, "wrecks");
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        cJSON *object = append_object(contact->status == JET_FLYING ? flying : wrecks);
        add_jet(object, contact, view);
        cJSON_AddBoolToObject(object, "foe", contact->foe);
        cJSON_AddBoolToObject(object, "person", contact->is_person);
        if (contact->status == JET_FLYING) {
            const GunSolution lead = view_lead(view, contact);
            add_vector(object, "acc", contact->acceleration_mps2, METRE_STEPS);
            add_vector(object, "lead", lead.direction, FINE_STEPS);
            cJSON_AddBoolToObject(object, "in_range", lead.in_range);
        }
    }
}

static void add_missiles(cJSON *root, const View *view)
{
    cJSON *list = cJSON_AddArrayToObject(root, "missiles");
    for (int i = 0; i < view->missile_count; i++) {
        const MissileContact *missile = &view->missiles[i];
        cJSON *object = append_object(list);
        add_seat(object, "shooter", missile->shooter);
        cJSON_AddNumberToObject(object, "rail", missile->rail);
        cJSON_AddNumberToObject(object, "serial", missile->serial);
        add_seat(object, "target", missile->target);
        add_vector(object, "pos", missile->motion.position_m, METRE_STEPS);
        add_vector(object, "vel", missile->motion.velocity_mps, METRE_STEPS);
        add_vector(object, "acc", missile->motion.acceleration_mps2, METRE_STEPS);
        cJSON_AddBoolToObject(object, "burning", missile->is_burning);
        cJSON_AddBoolToObject(object, "ended", missile->has_ended);
    }
}

static void add_flags(cJSON *root, const View *view)
{
    cJSON *list = cJSON_AddArrayToObject(root, "flags");
    for (int i = 0; i < view->flag_count; i++) {
        const FlagSighting *sighting = &view->flags[i];
        const TeamFlag *flag = &sighting->flag;
        cJSON *object = append_object(list);
        cJSON_AddStringToObject(object, "team", TEAM_NAMES[flag->team]);
        cJSON_AddStringToObject(object, "state", FLAG_STATES[flag->state]);
        add_seat(object, "carrier", flag->carrier);
        if (sighting->bearing == NO_BEARING) {
            add_vector(object, "pos", flag->position_m, METRE_STEPS);
        } else {
            cJSON_AddNullToObject(object, "pos");
        }
        add_bearing(object, sighting->bearing);
        add_vector(object, "base", sighting->base_m, METRE_STEPS);
        add_number(object, "returns_in_s", flag->returns_in_s);
    }
}

/* The heights along a line that lies this far left of the jet's track. */
static void add_profile(cJSON *ground, const char *key, const View *view, float left_rad)
{
    const FlightState *jet = &view->self.flight;
    const float heading_rad = atan2f(jet->velocity_mps.y, jet->velocity_mps.x) + left_rad;
    const vec3s way = vec3_of(cosf(heading_rad), sinf(heading_rad), 0);

    int heights_m[GROUND_SAMPLES];
    for (int i = 0; i < GROUND_SAMPLES; i++) {
        const vec3s point_m = vec3_along(jet->position_m, way, (float)(i + 1) * GROUND_SPACING_M);
        heights_m[i] = (int)ceilf(terrain_height_m(view->terrain, point_m.x, point_m.y));
    }
    cJSON_AddItemToObject(ground, key, cJSON_CreateIntArray(heights_m, GROUND_SAMPLES));
}

static void add_surroundings(cJSON *root, const View *view)
{
    cJSON *arena = cJSON_AddObjectToObject(root, "arena");
    add_number(arena, "half_width_m", view->arena.half_width_m);
    add_number(arena, "ceiling_m", view->arena.ceiling_m);

    cJSON *ground = cJSON_AddObjectToObject(root, "ground");
    add_number(ground, "highest_m", view->terrain->highest_m);
    add_number(ground, "spacing_m", GROUND_SPACING_M);
    add_profile(ground, "ahead_m", view, 0);
    add_profile(ground, "left_m", view, GROUND_SIDE_RAD);
    add_profile(ground, "right_m", view, -GROUND_SIDE_RAD);
}

char *view_line(const View *view, double time_s)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "t", rounded(time_s, METRE_STEPS));
    add_surroundings(root, view);
    cJSON_AddStringToObject(root, "mode", MODE_NAMES[view->mode]);
    cJSON_AddBoolToObject(root, "weapons_hot", view->weapons_hot);
    cJSON_AddBoolToObject(root, "has_missiles", view->has_missiles);
    add_self(root, view);
    add_contacts(root, view);
    add_bearing(root, view->bearing);
    add_missiles(root, view);
    add_flags(root, view);

    char *line = cJSON_PrintUnformatted(root);
    cJSON_Delete(root);
    return line;
}
