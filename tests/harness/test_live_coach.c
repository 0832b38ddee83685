/* Who is sent hints and debriefs, and when. */
#include "server/host/management.h"
#include "tests/harness/rig.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/flying.h"
#include "tests/support/matches.h"

enum {
    MATCH_S = 15,
};

static Rig *short_match(bool forbids_hints)
{
    MatchSettings match = settings_for(MODE_FFA, 4, 0);
    match.time_limit_s = MATCH_S;
    const HouseRules house = {.name = {"Rig"}, .spectators_max = 1, .forbids_hints = forbids_hints};
    return rig_create_with((HostSettings){house, .match = match});
}

static Client *pilot_of(Rig *rig, Name name, int key)
{
    return rig_connect_as(rig, WEATHER_PERFECT, stand_in_cruising(), name, rig_key(key));
}

static const Counsel *counsel_of(const Client *client)
{
    return &session_scene(client->session)->counsel;
}

/* It hits the sea about 6 s later. */
static void send_into_a_dive(const Client *client)
{
    FlightState jet = flight_level(vec3_of(0, 500 * (float)client_seat(client), 700), 0, 230);
    jet.attitude = glms_quatv(0.5F, vec3_of(0, 1, 0));
    jet.velocity_mps = glms_vec3_scale(attitude_axes(jet.attitude).forward, 230);
    client_place(client, jet);
}

TEST(each_pilot_gets_their_own_debrief_when_the_match_ends_and_a_spectator_none)
{
    Rig *rig = short_match(true);
    const Client *ada = pilot_of(rig, (Name){"Ada"}, 1);
    const Client *bo = pilot_of(rig, (Name){"Bo"}, 2);
    const Client *watcher = rig_connect_spectator(rig, WEATHER_PERFECT);
    rig_run(rig, WARM_UP_S + 1);
    send_into_a_dive(ada);
    rig_run(rig, MATCH_S - 2);
    assert_int_equal(counsel_of(ada)->debrief_count, 0);

    rig_run(rig, 2);
    const PilotDebrief *debrief = &counsel_of(ada)->debrief;
    assert_string_equal(debrief->name.text, "Ada");
    assert_true(debrief->deaths == 1 && debrief->turning_point_count == 1);
    assert_contains(debrief->turning_points[0].what_was_better.text, "pull up");

    debrief = &counsel_of(bo)->debrief;
    assert_string_equal(debrief->name.text, "Bo");
    assert_int_equal(debrief->turning_point_count, 0);
    ASSERT_NEAR(debrief->flying_s, MATCH_S, 1);

    rig_run(rig, RESULTS_S + WARM_UP_S + MATCH_S);
    assert_int_equal(counsel_of(ada)->debrief_count, 2);
    assert_int_equal(counsel_of(ada)->debrief.turning_point_count, 0);
    assert_int_equal(counsel_of(watcher)->debrief_count, 0);
    rig_destroy(rig);
}

TEST(a_debrief_of_the_match_so_far_is_given_only_in_a_pause)
{
    Rig *rig = short_match(false);
    const Client *owner = rig_connect_owner(rig, WEATHER_PERFECT, stand_in_cruising());
    rig_run(rig, WARM_UP_S + 1);
    send_into_a_dive(owner);
    rig_run(rig, 7);
    session_ask_for_debrief(owner->session);
    rig_run(rig, 0.5);
    assert_int_equal(counsel_of(owner)->debrief_count, 0);

    session_pause(owner->session);
    session_ask_for_debrief(owner->session);
    rig_run(rig, 0.5);
    assert_int_equal(counsel_of(owner)->debrief_count, 1);
    assert_int_equal(counsel_of(owner)->debrief.turning_point_count, 1);

    session_restart(owner->session);
    session_pause(owner->session);
    session_ask_for_debrief(owner->session);
    rig_run(rig, 0.5);
    assert_int_equal(counsel_of(owner)->debrief_count, 2);
    assert_int_equal(counsel_of(owner)->debrief.turning_point_count, 0);
    rig_destroy(rig);
}

TEST(hints_go_only_to_those_who_ask)
{
    Rig *rig = short_match(false);
    const Client *asker = pilot_of(rig, (Name){"Ada"}, 1);
    const Client *other = pilot_of(rig, (Name){"Bo"}, 2);
    session_want_hints(asker->session, true);
    rig_run(rig, WARM_UP_S + 1);
    send_into_a_dive(asker);
    send_into_a_dive(other);
    rig_run(rig, 5);
    assert_string_equal(counsel_of(asker)->hint.words.text, "Pull up");
    assert_string_equal(counsel_of(other)->hint.words.text, "");
    assert_false(counsel_of(asker)->forbids_hints);
    rig_destroy(rig);
}

TEST(a_host_that_forbids_hints_says_so_and_sends_none_until_it_relents)
{
    Rig *rig = short_match(true);
    const Client *asker = pilot_of(rig, (Name){"Ada"}, 1);
    session_want_hints(asker->session, true);
    rig_run(rig, WARM_UP_S + 1);
    send_into_a_dive(asker);
    rig_run(rig, 4);
    assert_true(counsel_of(asker)->forbids_hints);
    assert_string_equal(counsel_of(asker)->hint.words.text, "");

    host_set_house_rules(rig->host, &(HouseRules){.name = {"Rig"}});
    rig_run(rig, 0.5);
    assert_false(counsel_of(asker)->forbids_hints);
    assert_string_equal(counsel_of(asker)->hint.words.text, "Pull up");
    rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            each_pilot_gets_their_own_debrief_when_the_match_ends_and_a_spectator_none),
        cmocka_unit_test(a_debrief_of_the_match_so_far_is_given_only_in_a_pause),
        cmocka_unit_test(hints_go_only_to_those_who_ask),
        cmocka_unit_test(a_host_that_forbids_hints_says_so_and_sends_none_until_it_relents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
