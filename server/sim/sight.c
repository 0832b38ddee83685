#include "server/sim/sight.h"

Contact sight_contact(const World *world, SeatId seat)
{
    Contact contact = jet_contact(&world->jets[seat].own, seat);
    contact.acceleration_mps2 = world->jets[seat].acceleration_mps2;
    return contact;
}

void sight_view(const World *world, SeatId seat, bool out_of_play, const Catalog *catalog,
                View *view)
{
    view->catalog = catalog;
    view->tick = world->tick;
    view->arena = world->arena;
    view->weapons_hot = world->weapons_hot;
    view->seat = seat;
    view->self = world->jets[seat].own;
    view->unrewound_s = 0;
    view->bearing = NO_BEARING;
    view->contact_count = 0;

    const float sight_m = catalog->aircraft[view->self.aircraft].sight_range_m;
    const vec3s eye_m = view->self.flight.position_m;
    vec3s to_nearest_m = glms_vec3_zero();
    float nearest_m = INFINITY;

    for (SeatId other = 0; other < world->seat_count; other++) {
        const OwnJet *jet = &world->jets[other].own;
        if (other == seat || jet->status == JET_ABSENT) {
            continue;
        }

        const vec3s offset_m = glms_vec3_sub(jet->flight.position_m, eye_m);
        const float range_m = glms_vec3_norm(offset_m);
        if (jet->status == JET_FLYING && range_m < nearest_m) {
            to_nearest_m = offset_m;
            nearest_m = range_m;
        }
        if (out_of_play || range_m <= sight_m) {
            Contact *contact = &view->contacts[view->contact_count++];
            *contact = sight_contact(world, other);
            contact->foe = true;
        }
    }

    if (!out_of_play && nearest_m > sight_m && isfinite(nearest_m)) {
        view->bearing = view_bearing_of(to_nearest_m);
    }
}
