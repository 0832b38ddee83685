#include "common/world/moment.h"

#include <stddef.h>
#include <string.h>

size_t moment_size(const Moment *moment)
{
    return offsetof(Moment, seats) + moment->status.slots * sizeof(SeatMoment);
}

void moment_copy(Moment *copy, const Moment *moment)
{
    memcpy(copy, moment, offsetof(Moment, kills));
    memcpy(copy->kills, moment->kills, (size_t)moment->kill_count * sizeof(Kill));
    memcpy(copy->seats, moment->seats, moment->status.slots * sizeof(SeatMoment));
}

static void show_seat(const SeatMoment *shown, SeatId seat, View *view)
{
    if (seat != view->seat && shown->jet.status != JET_ABSENT) {
        Contact *contact = &view->contacts[view->contact_count++];
        *contact = jet_contact(&shown->jet, seat);
        contact->acceleration_mps2 = shown->acceleration_mps2;
        contact->foe = teams_are_foes(view->self.team, shown->jet.team);
        contact->is_person = shown->standing.occupant == OCCUPANT_PERSON;
    }
    for (int i = 0; i < MISSILES_PER_SEAT; i++) {
        if (shown->rails[i].is_launched) {
            view->missiles[view->missile_count++] = shown->rails[i].missile;
        }
    }
}

void moment_view(const Moment *moment, SeatId seat, const Catalog *catalog, const Terrain *terrain,
                 View *view)
{
    view->catalog = catalog;
    view->terrain = terrain;
    view->tick = moment->tick;
    view->mode = moment->status.mode;
    view->arena = moment->arena;
    view->weapons_hot = moment->weapons_hot;
    view->has_missiles = moment->has_missiles;
    view->seat = seat;
    view->self = seat == NO_SEAT ? (OwnJet){.status = JET_ABSENT} : moment->seats[seat].jet;
    view->unrewound_s = 0;
    view->bearing = NO_BEARING;

    view->contact_count = 0;
    view->missile_count = 0;
    for (SeatId other = 0; other < moment->status.slots; other++) {
        show_seat(&moment->seats[other], other, view);
    }

    view->flag_count = moment->flag_count;
    for (int side = 0; side < moment->flag_count; side++) {
        const TeamFlag *flag = &moment->flags[side];
        view->flags[side] =
            (FlagSighting){*flag, NO_BEARING, team_base_m(flag->team, &moment->arena, terrain)};
    }
}

static void blend_jet(OwnJet *jet, const OwnJet *next, float share)
{
    if (jet->status != JET_FLYING || next->status == JET_ABSENT || jet->life != next->life) {
        return;
    }
    FlightState *flight = &jet->flight;
    flight->position_m = glms_vec3_lerp(flight->position_m, next->flight.position_m, share);
    flight->velocity_mps = glms_vec3_lerp(flight->velocity_mps, next->flight.velocity_mps, share);
    flight->attitude = glms_quat_nlerp(flight->attitude, next->flight.attitude, share);
}

static void blend_rail(RailMoment *rail, const RailMoment *next, float share)
{
    if (rail->is_launched && next->is_launched && rail->missile.serial == next->missile.serial) {
        Motion *motion = &rail->missile.motion;
        motion->position_m =
            glms_vec3_lerp(motion->position_m, next->missile.motion.position_m, share);
    }
}

void moment_blend(Moment *moment, const Moment *next, float share)
{
    for (SeatId seat = 0; seat < moment->status.slots; seat++) {
        blend_jet(&moment->seats[seat].jet, &next->seats[seat].jet, share);
        for (int i = 0; i < MISSILES_PER_SEAT; i++) {
            blend_rail(&moment->seats[seat].rails[i], &next->seats[seat].rails[i], share);
        }
    }
    for (int side = 0; side < moment->flag_count; side++) {
        TeamFlag *flag = &moment->flags[side];
        if (side < next->flag_count && flag->state == next->flags[side].state) {
            flag->position_m =
                glms_vec3_lerp(flag->position_m, next->flags[side].position_m, share);
        }
    }
}
