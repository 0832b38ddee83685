#include "tests/support/invariants.h"

#include "tests/support/testing.h"

static bool is_finite(vec3s vector)
{
    return isfinite(vector.x) && isfinite(vector.y) && isfinite(vector.z);
}

static bool is_an_attitude(versors attitude)
{
    return fabsf(glms_quat_norm(attitude) - 1) < 0.05F;
}

static void assert_jet_is_sound(const OwnJet *jet)
{
    if (jet->status != JET_ABSENT) {
        assert_true(is_finite(jet->flight.position_m) && is_finite(jet->flight.velocity_mps));
        assert_true(is_an_attitude(jet->flight.attitude));
        assert_true(jet->health >= 0 && jet->health <= 1);
    }
}

void assert_world_is_sound(const World *world)
{
    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        assert_jet_is_sound(&world->jets[seat].own);
    }
    assert_in_range(world->round_count, 0, ROUNDS_MAX);
    for (int i = 0; i < world->round_count; i++) {
        assert_true(is_finite(world->rounds[i].position_m));
        assert_in_range(world->rounds[i].shooter, 0, world->seat_count - 1);
    }
}

static void assert_seat_is_sound(const Match *match, SeatId seat)
{
    const Standing *standing = &match->seats[seat].standing;
    const OwnJet *jet = &match->world.jets[seat].own;
    if (standing->occupant == OCCUPANT_NONE) {
        assert_true(jet->status == JET_ABSENT && standing->team == TEAM_NONE);
        return;
    }

    const bool has_sides = match->status.mode == MODE_TEAMS || match->status.mode == MODE_CTF;
    assert_int_equal(standing->team != TEAM_NONE, has_sides);
    assert_true(standing->aircraft < test_catalog()->aircraft_count);

    if (jet->status == JET_FLYING) {
        assert_false(standing->eliminated);
        assert_true(jet->team == standing->team && jet->aircraft == standing->aircraft);
    } else if (!standing->eliminated) {
        assert_int_equal(jet->status, JET_WRECKED);
        assert_in_range(ticks_between(match->world.tick, match->seats[seat].respawn), 1,
                        RESPAWN_S * TICKS_PER_S);
    }
}

static void assert_bots_keep_sides_even(const Match *match)
{
    int pilots[TEAM_COUNT] = {0};
    int bots[TEAM_COUNT] = {0};
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const Standing *standing = &match->seats[seat].standing;
        pilots[standing->team]++;
        bots[standing->team] += standing->occupant == OCCUPANT_BOT && !standing->is_away;
    }

    /* A bot that carries the flag is left where it is. */
    const Team larger = pilots[TEAM_BLUE] > pilots[TEAM_RED] ? TEAM_BLUE : TEAM_RED;
    if (pilots[larger] > pilots[team_opposite(larger)] + 1) {
        assert_in_range(bots[larger], 0, match->status.mode == MODE_CTF);
    }
}

static void assert_flags_are_sound(const Match *match)
{
    assert_int_equal(match->world.flag_count, match->status.mode == MODE_CTF ? SIDES : 0);
    for (int side = 0; side < match->world.flag_count; side++) {
        const TeamFlag *flag = &match->world.flags[side];
        assert_int_equal(flag->carrier != NO_SEAT, flag->state == TEAM_FLAG_CARRIED);
        if (flag->carrier != NO_SEAT) {
            const OwnJet *jet = &match->world.jets[flag->carrier].own;
            assert_true(jet->status == JET_FLYING && jet->team == team_opposite(flag->team));
        }
        if (flag->state != TEAM_FLAG_HOME) {
            assert_true(flag->returns_in_s > 0 && match->status.phase == PHASE_PLAY);
        }
    }
}

static void assert_queue_is_sound(const Match *match)
{
    Occupant queue[SEATS_MAX + 1] = {0};
    int waiting = 0;
    int people_duelling = 0;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const Standing *standing = &match->seats[seat].standing;
        if (seat == match->status.duellists[0] || seat == match->status.duellists[1]) {
            assert_true(standing->occupant != OCCUPANT_NONE && !standing->eliminated);
            people_duelling += standing_is_a_persons(standing);
        } else if (standing->occupant != OCCUPANT_NONE) {
            assert_true(standing->eliminated);
            queue[standing->queue_place] =
                standing_is_a_persons(standing) ? OCCUPANT_PERSON : OCCUPANT_BOT;
            waiting++;
        }
    }

    for (int place = 1; place <= waiting; place++) {
        assert_int_not_equal(queue[place], OCCUPANT_NONE);
        assert_false(queue[place] == OCCUPANT_BOT && queue[place + 1] == OCCUPANT_PERSON);
    }
    if (queue[1] == OCCUPANT_PERSON && match->status.phase != PHASE_RESULTS) {
        assert_int_equal(people_duelling, 2);
    }
}

static void assert_bots_fill_the_seats(const Match *match)
{
    int people = 0;
    int bots = 0;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const Standing *standing = &match->seats[seat].standing;
        people += standing_is_a_persons(standing);
        bots += standing->occupant == OCCUPANT_BOT && !standing->is_away;
    }
    assert_int_equal(bots, match->settings.fill > people ? match->settings.fill - people : 0);
}

void assert_match_is_sound(const Match *match)
{
    assert_world_is_sound(&match->world);
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        assert_seat_is_sound(match, seat);
    }
    assert_bots_fill_the_seats(match);

    assert_true(ticks_between(match->world.tick, match->status.phase_end) > 0);
    if (match->status.winner != NO_SEAT) {
        assert_int_not_equal(match->seats[match->status.winner].standing.occupant, OCCUPANT_NONE);
    }

    assert_bots_keep_sides_even(match);
    assert_flags_are_sound(match);
    if (match->status.mode == MODE_DUEL) {
        assert_queue_is_sound(match);
    }
}

void assert_scene_is_sound(const Scene *scene)
{
    const View *view = &scene->view;
    assert_true(isfinite(scene->time_s) && isfinite(scene->phase_left_s));
    assert_true(view->self.aircraft < view->catalog->aircraft_count);
    assert_true(scene->match.terrain.map < view->catalog->map_count);
    assert_jet_is_sound(&view->self);

    for (int i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        assert_true(contact->seat != view->seat && contact->seat < SEATS_MAX);
        assert_true(contact->seat > (i == 0 ? NO_SEAT : view->contacts[i - 1].seat));
        assert_true(contact->aircraft < view->catalog->aircraft_count);
        assert_true(is_finite(contact->position_m) && is_finite(contact->velocity_mps));
        assert_true(is_an_attitude(contact->attitude));
    }
    for (int i = 0; i < view->missile_count; i++) {
        assert_true(is_finite(view->missiles[i].motion.position_m));
    }
    for (SeatId seat = 0; seat < SEATS_MAX; seat++) {
        assert_true(scene->standings[seat].aircraft < view->catalog->aircraft_count);
    }
}
