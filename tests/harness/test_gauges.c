/* What a pilot finds on joining, and what the scene tells of the network and of incoming fire. */
#include "server/sim/damage.h"
#include "tests/harness/rig.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/flying.h"
#include "tests/support/matches.h"

#define TERRAIN_STALL_S 0.1

static NetworkFigures network_of(const Client *client)
{
    return session_scene(client->session)->network;
}

TEST(the_ping_shown_is_the_round_trip_and_at_most_two_frames_more)
{
    Rig *rig = rig_create_for_spectators(rig_empty_match(2, 1), 1, false);
    const Client *near = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    const Client *far = rig_connect_spectator(rig, WEATHER_ROUGH);
    rig_run(rig, 5);
    ASSERT_BETWEEN(network_of(near).ping_s, 0, 2 * TICK_S);
    ASSERT_BETWEEN(network_of(far).ping_s, 0.14F, 0.15F + 2 * TICK_S);
    rig_destroy(rig);
}

TEST(a_correction_is_shown_and_fades)
{
    Rig *rig = rig_create(rig_empty_match(2, 1));
    const Client *client = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    rig_run(rig, 2);
    client_true_jet(client)->own.flight.position_m.z += 10;
    rig_run(rig, 0.1);
    ASSERT_BETWEEN(network_of(client).correction_m, 9, 10.1F);
    rig_run(rig, 10);
    ASSERT_BETWEEN(network_of(client).correction_m, 0, 0.1F);
    rig_destroy(rig);
}

TEST(a_hit_tells_roughly_where_it_came_from_until_the_next_life)
{
    Rig *rig = rig_create(rig_empty_match(2, 1));
    const Client *client = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    rig_run(rig, 1);
    const OwnJet *shown = &session_scene(client->session)->view.self;

    for (int i = 0; i < 20; i++) {
        const float angle_rad = rng_between(&rig->rng, -GLM_PIf, GLM_PIf);
        const vec3s from = vec3_of(cosf(angle_rad), sinf(angle_rad), 0);
        const Blow graze = {.attacker = 1, .points = 0.1F, .direction = glms_vec3_negate(from)};
        damage_strike(&rig_match(rig)->world, client_seat(client), graze, test_catalog());
        rig_run(rig, 0.1);
        session_scene(client->session);
        assert_true(glms_vec3_dot(view_bearing_direction(shown->hit_bearing), from) >
                    cosf(GLM_PIf / BEARING_POINTS) - 1e-4F);
    }

    client_place(client, jet_level_at(2000, 200));
    rig_run(rig, 0.1);
    assert_int_equal(session_scene(client->session)->view.self.hit_bearing, NO_BEARING);
    rig_destroy(rig);
}

static void run_until_playing(const Client *client)
{
    for (int tick = 0; tick < TICKS_PER_S && session_state(client->session) != SESSION_PLAYING;
         tick++) {
        rig_run(client->rig, 1.0 / TICKS_PER_S);
    }
}

TEST(a_newcomer_gets_a_fresh_level_jet_unless_lives_are_already_at_stake)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        Rig *rig = rig_create(settings_for(mode, 4, 4));
        match_run(rig_match(rig), mode == MODE_ELIMINATION ? WARM_UP_S - 1 : 15);
        const Client *client = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
        run_until_playing(client);

        const OwnJet *jet = &client_true_jet(client)->own;
        ASSERT_BETWEEN(jet->shield_s, SHIELD_S - 0.2F, SHIELD_S);
        ASSERT_BETWEEN(attitude_axes(jet->flight.attitude).up.z, 0.99F, 1.01F);
        rig_destroy(rig);
    }
}

/* The longest that the others are shown behind the own jet, in the first second. */
static float worst_age_ticks(double stall_s)
{
    MatchSettings settings = rig_empty_match(2, 1);
    settings.maps.ids[0] = (Name){"islands"};
    Rig *rig = rig_create(settings);
    Client *client = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    rig_run(rig, 2.0 / TICKS_PER_S);
    client->next_frame_s += stall_s;
    run_until_playing(client);

    float worst_ticks = 0;
    for (int tick = 0; tick < TICKS_PER_S; tick++) {
        rig_run(rig, 1.0 / TICKS_PER_S);
        worst_ticks = greater(worst_ticks, network_of(client).contacts_age_ticks);
    }
    rig_destroy(rig);
    return worst_ticks;
}

TEST(the_time_that_making_the_land_takes_is_not_mistaken_for_jitter)
{
    const float unstalled_ticks = worst_age_ticks(0);
    ASSERT_NEAR(worst_age_ticks(TERRAIN_STALL_S), unstalled_ticks, 0.5F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ping_shown_is_the_round_trip_and_at_most_two_frames_more),
        cmocka_unit_test(a_correction_is_shown_and_fades),
        cmocka_unit_test(a_hit_tells_roughly_where_it_came_from_until_the_next_life),
        cmocka_unit_test(a_newcomer_gets_a_fresh_level_jet_unless_lives_are_already_at_stake),
        cmocka_unit_test(the_time_that_making_the_land_takes_is_not_mistaken_for_jitter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
