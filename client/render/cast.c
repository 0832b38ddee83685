#include "client/render/cast.h"

static Contact own_contact(const View *view)
{
    const OwnJet *self = &view->self;
    const Airframe *airframe = view_airframe(view);
    const FlightReadings readings = flight_read(&self->flight, airframe);
    const float pull_mps2 = flight_load_g(&readings, airframe) * GRAVITY_MPS2;

    Contact contact = jet_contact(self, view->seat);
    contact.acceleration_mps2 =
        vec3_along(vec3_of(0, 0, -GRAVITY_MPS2), readings.lift_axis, pull_mps2);
    return contact;
}

void cast_gather(Cast *cast, const View *view)
{
    cast->own_seat = view->seat;
    cast->count = 0;
    if (view->self.status == JET_FLYING) {
        cast->jets[cast->count++] = own_contact(view);
    }
    for (int i = 0; i < view->contact_count; i++) {
        if (view->contacts[i].status == JET_FLYING) {
            cast->jets[cast->count++] = view->contacts[i];
        }
    }
}

float cast_afterburner(const Contact *jet)
{
    return ramp(jet->power, THROTTLE_FULL_DRY, 1);
}

vec3s cast_place_m(const Contact *jet, vec3s on_jet_m)
{
    return glms_vec3_add(jet->position_m, glms_quat_rotatev(jet->attitude, on_jet_m));
}
