#include "tests/support/matches.h"

#include <stdlib.h>

#include "server/sim/damage.h"
#include "tests/support/testing.h"

Match *match_of(MatchSettings settings)
{
    Match *match = calloc(1, sizeof *match);
    assert_non_null(match);
    match_start(match, &settings, test_academy(), test_catalog());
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
    return join_side(match, TEAM_NONE);
}

SeatId join_side(Match *match, Team team)
{
    const Choice choice = {.aircraft = catalog_default_aircraft(test_catalog()), .team = team};
    return seats_join(match, &(Name){"Stand-in"}, choice, test_catalog());
}

void put_at(Match *match, SeatId seat, vec3s position_m)
{
    Jet *jet = &match->world.jets[seat];
    jet->own.flight = flight_level(position_m, 0, 230);
    jet->trail_m[match->world.tick % TRAIL_TICKS] = position_m;
}

void wound(Match *match, SeatId attacker, SeatId victim, float share)
{
    const Aircraft *aircraft = &test_catalog()->aircraft[match->world.jets[victim].own.aircraft];
    const Blow blow = {
        .attacker = attacker, .cause = DEATH_GUNS, .points = share * aircraft->hit_points};
    damage_strike(&match->world, victim, blow, test_catalog());
    match_run(match, TICK_S);
}

void assert_announced(const Match *match, AnnouncementKind kind, Team flag, SeatId seat)
{
    assert_int_equal(match->announcement_count, 1);
    assert_int_equal(match->announcements[0].kind, kind);
    assert_int_equal(match->announcements[0].flag, flag);
    assert_int_equal(match->announcements[0].seat, seat);
}

void ditch(Match *match, SeatId seat)
{
    match->world.jets[seat].own.flight.position_m.z = -50;
    match_run(match, TICK_S);
}
