/* People come, go, change their minds and meet mishaps at random, and the rules must always hold.
 */
#include <stdlib.h>

#include "tests/support/flying.h"
#include "tests/support/matches.h"

enum {
    SEEDS = 12,
    TICKS = 100 * TICKS_PER_S,
};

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
        bots[standing->team] += standing->occupant == OCCUPANT_BOT;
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
            people_duelling += standing->occupant == OCCUPANT_PERSON;
        } else if (standing->occupant != OCCUPANT_NONE) {
            assert_true(standing->eliminated);
            queue[standing->queue_place] = standing->occupant;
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

static void assert_sound(const Match *match)
{
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        assert_seat_is_sound(match, seat);
    }
    const int missing = match->settings.fill - match_count(match, OCCUPANT_PERSON);
    assert_int_equal(match_count(match, OCCUPANT_BOT), missing > 0 ? missing : 0);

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

static Choice random_choice(Rng *rng)
{
    const uint8_t aircraft = (uint8_t)rng_below(rng, AIRCRAFT_MAX);
    return (Choice){.aircraft = aircraft, .team = (Team)rng_below(rng, TEAM_COUNT)};
}

static void send_everybody_away(Match *match)
{
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        if (match->seats[seat].standing.occupant == OCCUPANT_PERSON) {
            seats_leave(match, seat, test_catalog());
        }
    }
}

static void stir(Match *match, Rng *rng)
{
    const SeatId seat = (SeatId)rng_below(rng, match->settings.slots);
    const bool is_person = match->seats[seat].standing.occupant == OCCUPANT_PERSON;
    const bool is_flying = match->world.jets[seat].own.status == JET_FLYING;
    const int event = rng_below(rng, 20);

    if (event < 3) {
        seats_join(match, &(Name){"Stand-in"}, random_choice(rng), test_catalog());
    } else if (event < 7 && is_person) {
        seats_leave(match, seat, test_catalog());
    } else if (event < 10 && is_person) {
        seats_choose(match, seat, random_choice(rng), test_catalog());
    } else if (event == 10) {
        send_everybody_away(match);
    } else if (event > 10 && event < 14 && is_flying) {
        put_at(match, seat, vec3_of(0, 0, -50));
    } else if (event >= 14 && is_flying) {
        const Team team = team_of_side(rng_below(rng, SIDES));
        put_at(match, seat, team_base_m(team, &match->world.arena, &match->world.terrain));
    }
}

static void churn(ModeRotation modes)
{
    int matches_ended = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Rng rng = {seed};
        const int slots = SEATS_MIN + rng_below(&rng, 6);
        MatchSettings settings = settings_for(MODE_FFA, slots, rng_below(&rng, slots + 1));
        settings.modes = modes;
        settings.friendly_fire = (FriendlyFire)(seed % FRIENDLY_FIRE_COUNT);
        settings.time_limit_s = 20;
        settings.seed = seed;
        Match *match = match_of(settings);

        for (int tick = 0; tick < TICKS; tick++) {
            /* Some of them fall between the same two ticks. */
            for (int odds = 40; rng_below(&rng, odds) == 0; odds = 3) {
                stir(match, &rng);
            }
            match_run(match, TICK_S);
            assert_sound(match);
        }
        matches_ended += match->number - 1;
        free(match);
    }
    assert_true(matches_ended >= SEEDS);
}

TEST(every_mode_survives_anybody_coming_going_or_dying_at_any_moment)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        churn((ModeRotation){1, {mode}});
    }
}

TEST(a_rotation_leaves_nothing_of_one_mode_in_the_next)
{
    churn((ModeRotation){5, {MODE_CTF, MODE_DUEL, MODE_TEAMS, MODE_ELIMINATION, MODE_FFA}});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_survives_anybody_coming_going_or_dying_at_any_moment),
        cmocka_unit_test(a_rotation_leaves_nothing_of_one_mode_in_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
