/* People come, go, change their minds and meet mishaps at random, and the rules must always hold.
 */
#include <stdlib.h>

#include "tests/support/flying.h"
#include "tests/support/invariants.h"
#include "tests/support/matches.h"

enum {
    SEEDS = 12,
    TICKS = 100 * TICKS_PER_S,
};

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
            assert_match_is_sound(match);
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
