#include "server/bot/awareness.h"

/* Within 45 degrees. */
#define POINTING_COSINE 0.7F

static RangeBand range_band(float range_m, const Catalog *catalog)
{
    if (range_m < catalog->cannon.effective_range_m) {
        return RANGE_GUNS;
    }
    return range_m < catalog->missile.lock_range_m ? RANGE_MISSILES : RANGE_FAR;
}

static Pointing pointing_of(float facing)
{
    if (facing > POINTING_COSINE) {
        return POINTING_AT_US;
    }
    return facing < -POINTING_COSINE ? POINTING_AWAY : POINTING_ACROSS;
}

Sector awareness_sector(const View *view, vec3s position_m, vec3s velocity_mps)
{
    const Axes axes = attitude_axes(view->self.flight.attitude);
    const vec3s offset_m = glms_vec3_sub(position_m, view->self.flight.position_m);
    return (Sector){
        .is_behind = glms_vec3_dot(offset_m, axes.forward) < 0,
        .is_right = glms_vec3_dot(offset_m, axes.left) < 0,
        .is_below = glms_vec3_dot(offset_m, axes.up) < 0,
        .range = range_band(glms_vec3_norm(offset_m), view->catalog),
        .pointing = pointing_of(-glms_vec3_dot(vec3_unit(offset_m), vec3_unit(velocity_mps))),
    };
}

bool awareness_is_carrier(const View *view, SeatId seat)
{
    for (int side = 0; side < view->flag_count; side++) {
        if (view->flags[side].flag.carrier == seat) {
            return true;
        }
    }
    return false;
}

static float unseen_s(const Foe *foe, Tick now)
{
    return (float)ticks_between(foe->seen, now) * TICK_S;
}

Contact awareness_reckon(const Foe *foe, Tick now)
{
    Contact contact = foe->contact;
    contact.position_m = vec3_along(contact.position_m, contact.velocity_mps, unseen_s(foe, now));
    contact.acceleration_mps2 = glms_vec3_zero();
    return contact;
}

static bool matters_more(const View *view, const Foe *foe, const Foe *other)
{
    const bool carries = awareness_is_carrier(view, foe->contact.seat);
    if (carries != awareness_is_carrier(view, other->contact.seat)) {
        return carries;
    }
    return foe->range_m < other->range_m;
}

/* A full mind drops the foe that matters least. */
static void keep(Awareness *awareness, const View *view, Foe foe)
{
    foe.position_m = awareness_reckon(&foe, view->tick).position_m;
    foe.range_m = glms_vec3_distance(foe.position_m, view->self.flight.position_m);

    int place = awareness->foe_count;
    for (; place > 0 && matters_more(view, &foe, &awareness->foes[place - 1]); place--) {
        if (place < FOES_IN_MIND) {
            awareness->foes[place] = awareness->foes[place - 1];
        }
    }
    if (place < FOES_IN_MIND) {
        awareness->foes[place] = foe;
        awareness->foe_count += awareness->foe_count < FOES_IN_MIND;
    }
}

static void size_up(Foe *foe, const View *view)
{
    const FlightState *jet = &view->self.flight;
    const vec3s sight = vec3_unit(glms_vec3_sub(foe->position_m, jet->position_m));
    foe->ahead = glms_vec3_dot(sight, vec3_unit(jet->velocity_mps));
    foe->facing = -glms_vec3_dot(sight, vec3_unit(foe->contact.velocity_mps));
    foe->sector = awareness_sector(view, foe->position_m, foe->contact.velocity_mps);
}

void awareness_gather(Awareness *awareness, const View *view)
{
    const Awareness before = *awareness;
    awareness->foe_count = 0;

    for (int i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        if (contact->foe && contact->status == JET_FLYING) {
            keep(awareness, view,
                 (Foe){.contact = *contact, .seen = view->tick, .is_in_sight = true});
        }
    }
    for (int i = 0; i < before.foe_count; i++) {
        Foe lost = before.foes[i];
        if (view_contact(view, lost.contact.seat) == NULL &&
            unseen_s(&lost, view->tick) < MEMORY_S) {
            lost.is_in_sight = false;
            keep(awareness, view, lost);
        }
    }

    for (int i = 0; i < awareness->foe_count; i++) {
        size_up(&awareness->foes[i], view);
    }
}

const Foe *awareness_foe(const Awareness *awareness, SeatId seat)
{
    for (int i = 0; i < awareness->foe_count; i++) {
        if (awareness->foes[i].contact.seat == seat) {
            return &awareness->foes[i];
        }
    }
    return NULL;
}
