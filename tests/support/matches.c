#include "tests/support/matches.h"

#include <stdlib.h>

#include "tests/support/testing.h"

Match *match_of(MatchSettings settings)
{
    Match *match = calloc(1, sizeof *match);
    assert_non_null(match);
    match_start(match, &settings, test_catalog());
    return match;
}

MatchSettings settings_for(ModeId mode, int slots, int fill)
{
    MatchSettings settings = MATCH_SETTINGS_DEFAULT;
    settings.modes.ids[0] = mode;
    settings.slots = slots;
    settings.fill = fill;
    return settings;
}

void match_run(Match *match, float seconds)
{
    for (long tick = 0; tick < lroundf(seconds * TICKS_PER_S); tick++) {
        Order orders[SEATS_MAX];
        for (SeatId seat = 0; seat < match->settings.slots; seat++) {
            orders[seat] = (Order){.controls = controls_quantise(0, 0, 0, THROTTLE_FULL_DRY)};
        }
        match_tick(match, orders, test_catalog());
    }
}

void match_run_until(Match *match, Phase phase)
{
    for (int tick = 0; match->status.phase != phase; tick++) {
        assert_true(tick < 21 * 60 * TICKS_PER_S);
        match_run(match, TICK_S);
    }
}

SeatId join_somebody(Match *match)
{
    return seats_join(match, &(Name){"Stand-in"}, (Choice){0}, test_catalog());
}

void ditch(Match *match, SeatId seat)
{
    match->world.jets[seat].own.flight.position_m.z = -50;
    match_run(match, TICK_S);
}
