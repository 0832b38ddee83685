#include "server/sim/viewpoint.h"

#include <string.h>

#include "server/sim/sight.h"

Contact world_contact(const World *world, SeatId seat)
{
    Contact contact = jet_contact(&world->jets[seat].own, seat);
    contact.acceleration_mps2 = world->jets[seat].acceleration_mps2;
    return contact;
}

static int8_t bearing_to(const View *view, vec3s position_m)
{
    return view_bearing_of(glms_vec3_sub(position_m, view->self.flight.position_m));
}

static BodySet everything(const World *world)
{
    BodySet bodies = {0};
    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        for (int place = 0; place < BODIES_PER_SEAT; place++) {
            body_set_add(&bodies, body_at(seat, place));
        }
    }
    return bodies;
}

static BodySet bodies_in_view(const World *world, SeatId viewer, bool sees_all)
{
    BodySet bodies = sees_all ? everything(world) : sight_of(world, viewer);
    if (viewer != NO_SEAT) {
        body_set_remove(&bodies, body_of_jet(viewer));
    }
    return bodies;
}

static bool is_threat(const World *world, SeatId seat, const View *view)
{
    const OwnJet *jet = &world->jets[seat].own;
    return seat != view->seat && jet->status == JET_FLYING &&
           teams_are_foes(view->self.team, jet->team);
}

static bool holds_a_threat(const World *world, SeatSet jets, const View *view)
{
    SeatId seat = NO_SEAT;
    while (seat_set_take(&jets, &seat)) {
        if (is_threat(world, seat, view)) {
            return true;
        }
    }
    return false;
}

static int8_t bearing_of_nearest_threat(const World *world, const View *view)
{
    const vec3s *nearest_m = NULL;
    float least_m2 = INFINITY;
    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        const vec3s *position_m = &world->jets[seat].own.flight.position_m;
        const float range_m2 = glms_vec3_distance2(*position_m, view->self.flight.position_m);
        if (range_m2 < least_m2 && is_threat(world, seat, view)) {
            nearest_m = position_m;
            least_m2 = range_m2;
        }
    }
    return (int8_t)(nearest_m == NULL ? NO_BEARING : bearing_to(view, *nearest_m));
}

static void show_flags(const World *world, const SeatSet *jets, View *view)
{
    view->flag_count = world->flag_count;
    for (int side = 0; side < world->flag_count; side++) {
        const TeamFlag *flag = &world->flags[side];
        FlagSighting *sighting = &view->flags[side];
        *sighting = (FlagSighting){*flag, NO_BEARING,
                                   team_base_m(flag->team, &world->arena, &world->terrain)};

        if (flag->state == TEAM_FLAG_CARRIED && flag->carrier != view->seat &&
            !seat_set_has(jets, flag->carrier)) {
            sighting->bearing = bearing_to(view, flag->position_m);
            sighting->flag.position_m = glms_vec3_zero();
        }
    }
}

BodySet world_outlook(const World *world, SeatId seat, bool out_of_play, const Catalog *catalog,
                      View *view)
{
    view->catalog = catalog;
    view->terrain = &world->terrain;
    view->tick = world->tick;
    view->mode = MODE_FFA;
    view->arena = world->arena;
    view->weapons_hot = world->weapons_hot;
    view->has_missiles = world->has_missiles;
    view->seat = seat;
    view->self = seat == NO_SEAT ? (OwnJet){.status = JET_ABSENT} : world->jets[seat].own;
    view->unrewound_s = 0;
    view->contact_count = 0;
    view->missile_count = 0;

    const BodySet bodies = bodies_in_view(world, seat, out_of_play);
    const SeatSet *jets = &bodies.by_place[PLACE_OF_JET];
    view->bearing = NO_BEARING;
    if (!out_of_play && !holds_a_threat(world, *jets, view)) {
        view->bearing = bearing_of_nearest_threat(world, view);
    }
    show_flags(world, jets, view);
    return bodies;
}

static void show_jets(const World *world, SeatSet jets, View *view)
{
    SeatId seat = NO_SEAT;
    while (seat_set_take(&jets, &seat)) {
        if (world->jets[seat].own.status != JET_ABSENT) {
            Contact *contact = &view->contacts[view->contact_count++];
            *contact = world_contact(world, seat);
            contact->foe = teams_are_foes(view->self.team, contact->team);
        }
    }
}

static void show_missiles(const World *world, const BodySet *bodies, View *view)
{
    SeatSet shooters = body_set_shooters(bodies);
    SeatId seat = NO_SEAT;
    while (seat_set_take(&shooters, &seat)) {
        for (int i = 0; i < MISSILES_PER_SEAT; i++) {
            const Rail *rail = &world->rails[seat][i];
            if (rail->is_launched && body_set_has(bodies, body_of_missile(seat, i))) {
                view->missiles[view->missile_count++] = rail->missile;
            }
        }
    }
}

void world_view(const World *world, SeatId seat, bool out_of_play, const Catalog *catalog,
                View *view)
{
    const BodySet bodies = world_outlook(world, seat, out_of_play, catalog, view);
    show_jets(world, bodies.by_place[PLACE_OF_JET], view);
    show_missiles(world, &bodies, view);
}

static void capture_jet(const World *world, SeatId seat, SeatMoment *captured)
{
    captured->jet = world->jets[seat].own;
    captured->acceleration_mps2 = world->jets[seat].acceleration_mps2;
    for (int i = 0; i < MISSILES_PER_SEAT; i++) {
        const Rail *rail = &world->rails[seat][i];
        captured->rails[i].is_launched = rail->is_launched;
        if (rail->is_launched) {
            captured->rails[i] = (RailMoment){true, rail->missile, rail->age_s};
        }
    }
}

void world_moment(const World *world, Moment *moment)
{
    moment->tick = world->tick;
    moment->status.slots = (uint16_t)world->seat_count;
    moment->arena = world->arena;
    moment->weapons_hot = world->weapons_hot;
    moment->has_missiles = world->has_missiles;
    moment->flag_count = world->flag_count;
    memcpy(moment->flags, world->flags, sizeof moment->flags);
    moment->kill_count = world->kill_count;
    memcpy(moment->kills, world->kills, (size_t)world->kill_count * sizeof(Kill));
    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        capture_jet(world, seat, &moment->seats[seat]);
    }
}
