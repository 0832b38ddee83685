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

static void show_jets(const World *world, bool sees_all, View *view)
{
    bool sees_a_foe = sees_all;
    const OwnJet *nearest = NULL;
    float least_m2 = INFINITY;

    view->contact_count = 0;
    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        const OwnJet *jet = &world->jets[seat].own;
        if (seat == view->seat || jet->status == JET_ABSENT) {
            continue;
        }

        const bool is_foe = teams_are_foes(view->self.team, jet->team);
        const bool is_threat = is_foe && jet->status == JET_FLYING;
        if (sees_all || sight_has_jet(world, view->seat, seat)) {
            Contact *contact = &view->contacts[view->contact_count++];
            *contact = world_contact(world, seat);
            contact->foe = is_foe;
            sees_a_foe = sees_a_foe || is_threat;
        } else if (is_threat) {
            const float range_m2 =
                glms_vec3_distance2(jet->flight.position_m, view->self.flight.position_m);
            nearest = range_m2 < least_m2 ? jet : nearest;
            least_m2 = lesser(least_m2, range_m2);
        }
    }

    view->bearing = NO_BEARING;
    if (!sees_a_foe && nearest != NULL) {
        view->bearing = bearing_to(view, nearest->flight.position_m);
    }
}

static void show_missiles(const World *world, bool sees_all, View *view)
{
    view->missile_count = 0;
    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        for (int i = 0; i < MISSILES_PER_SEAT; i++) {
            const Rail *rail = &world->rails[seat][i];
            if (rail->is_launched && (sees_all || sight_has_missile(world, view->seat, seat, i))) {
                view->missiles[view->missile_count++] = rail->missile;
            }
        }
    }
}

static void show_flags(const World *world, View *view)
{
    view->flag_count = world->flag_count;
    for (int side = 0; side < world->flag_count; side++) {
        const TeamFlag *flag = &world->flags[side];
        FlagSighting *sighting = &view->flags[side];
        *sighting = (FlagSighting){*flag, NO_BEARING,
                                   team_base_m(flag->team, &world->arena, &world->terrain)};

        if (flag->state == TEAM_FLAG_CARRIED && flag->carrier != view->seat &&
            view_contact(view, flag->carrier) == NULL) {
            sighting->bearing = bearing_to(view, flag->position_m);
            sighting->flag.position_m = glms_vec3_zero();
        }
    }
}

void world_view(const World *world, SeatId seat, bool out_of_play, const Catalog *catalog,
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

    show_jets(world, out_of_play, view);
    show_missiles(world, out_of_play, view);
    show_flags(world, view);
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
