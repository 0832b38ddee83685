/* Hints and debriefs on their way into the scene, and the wishes for them. */
#include "tests/harness/rig.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/debriefs.h"
#include "tests/support/flying.h"
#include "tests/support/layouts.h"

static void send_down(void *context, PeerId peer, Packet packet)
{
    (void)peer;
    Client *client = context;
    pipe_send(&client->down, packet, client->rig->now_s);
}

static Transport way_to(Client *client)
{
    return (Transport){.context = client, .send = send_down};
}

static Client *arrive(void)
{
    Rig *rig = rig_create(rig_empty_match(2, 1));
    Client *client = rig_connect(rig, WEATHER_ROUGH, stand_in_cruising());
    rig_run(rig, 2);
    return client;
}

static const Counsel *counsel_after_a_while(const Client *client)
{
    rig_run(client->rig, 1);
    return &session_scene(client->session)->counsel;
}

static void assert_same_point(const TurningPoint *heard, const TurningPoint *sent)
{
    assert_int_equal(heard->tick, sent->tick);
    assert_string_equal(heard->foe.text, sent->foe.text);
    assert_string_equal(heard->what_happened.text, sent->what_happened.text);
    assert_string_equal(heard->what_was_better.text, sent->what_was_better.text);
    for (int i = 0; i < TURN_PATH_POINTS; i++) {
        assert_true(glms_vec3_distance(heard->flown_m[i], sent->flown_m[i]) < 0.2F);
        assert_true(glms_vec3_distance(heard->better_m[i], sent->better_m[i]) < 0.2F);
        assert_true(sent->foe.text[0] == '\0' ||
                    glms_vec3_distance(heard->foe_m[i], sent->foe_m[i]) < 0.2F);
    }
}

static void assert_same(const PilotDebrief *heard, const PilotDebrief *sent)
{
    assert_string_equal(heard->name.text, sent->name.text);
    assert_int_equal(heard->last_tick, sent->last_tick);
    assert_int_equal(heard->hits, sent->hits);
    ASSERT_NEAR(heard->defending_s, sent->defending_s, 0.1F);
    for (int i = 0; i < PLOT_POINTS; i++) {
        assert_int_equal(heard->plot[i].was_flying, sent->plot[i].was_flying);
        if (sent->plot[i].was_flying) {
            ASSERT_NEAR(heard->plot[i].energy_m, sent->plot[i].energy_m, 0.5F);
            ASSERT_NEAR(heard->plot[i].advantage, sent->plot[i].advantage, 0.005F);
        }
    }
    assert_int_equal(heard->turning_point_count, sent->turning_point_count);
    for (int i = 0; i < sent->turning_point_count; i++) {
        assert_same_point(&heard->turning_points[i], &sent->turning_points[i]);
    }
}

TEST(a_debrief_arrives_whole_be_it_the_usual_the_largest_or_one_with_no_turning_point)
{
    Client *client = arrive();
    PilotDebrief sent[] = {debrief_of_a_match(), debrief_of_a_match(), debrief_of_a_match()};
    debrief_exaggerate(&sent[1], &AWKWARD_NAMES[0]);
    sent[2].turning_point_count = 0;
    for (int i = 0; i < 3; i++) {
        debrief_send(way_to(client), 0, &sent[i]);
        const Counsel *counsel = counsel_after_a_while(client);
        assert_int_equal(counsel->debrief_count, i + 1);
        assert_same(&counsel->debrief, &sent[i]);
    }
    rig_destroy(client->rig);
}

TEST(half_a_debrief_and_turning_points_with_no_head_leave_the_last_one_as_it_is)
{
    Client *client = arrive();
    const PilotDebrief first = debrief_of_a_match();
    debrief_send(way_to(client), 0, &first);

    Message stray = {MESSAGE_TURNING_POINT, .turning_point = first.turning_points[0]};
    for (int i = 0; i < 2 * TURNING_POINTS_MAX; i++) {
        message_send(way_to(client), 0, &stray);
    }
    Message head = {MESSAGE_DEBRIEF, .debrief = first};
    head.debrief.name = (Name){"Other"};
    message_send(way_to(client), 0, &head);
    message_send(way_to(client), 0, &stray);

    const Counsel *counsel = counsel_after_a_while(client);
    assert_int_equal(counsel->debrief_count, 1);
    assert_same(&counsel->debrief, &first);
    rig_destroy(client->rig);
}

TEST(no_damage_to_a_debriefs_packet_yields_a_value_out_of_range)
{
    const PilotDebrief debrief = debrief_of_a_match();
    Message messages[] = {{MESSAGE_DEBRIEF, .debrief = debrief},
                          {MESSAGE_TURNING_POINT, .turning_point = debrief.turning_points[0]}};
    int refused = 0;
    for (int kind = 0; kind < 2; kind++) {
        Encoded encoded;
        message_encode(&messages[kind], &encoded);
        for (size_t byte = 1; byte < encoded.size; byte++) {
            Encoded damaged = encoded;
            damaged.bytes[byte] = UINT8_MAX;
            Message heard;
            if (!message_decode(encoded_packet(&damaged), &heard)) {
                refused++;
            } else if (kind == 0) {
                assert_true(ticks_between(heard.debrief.first_tick, heard.debrief.last_tick) >= 0);
                assert_true(fabsf(heard.debrief.plot[0].advantage) <= 1);
            } else {
                const TurningPoint *point = &heard.turning_point;
                assert_true(text_is_plain(point->what_happened.text, CHAT_BYTES_MAX));
                assert_true(glms_vec3_max(glms_vec3_abs(point->foe_m[0])) <= WORLD_REACH_M);
            }
        }
    }
    assert_true(refused > 0);
}

static void count_wishes(void *context, Client *client, Message *message)
{
    int *wishes = context;
    if (message->kind == MESSAGE_HINT_WISH) {
        wishes[message->wants_hints]++;
    }
    client_send(client, message);
}

TEST(a_wish_for_hints_is_sent_when_it_changes_and_on_each_new_connection)
{
    int wishes[2] = {0};
    const Hooks hooks = {.context = wishes, .tamper = count_wishes};
    Client *client = arrive();
    client->hooks = hooks;
    session_want_hints(client->session, false);
    session_want_hints(client->session, true);
    session_want_hints(client->session, true);
    assert_true(wishes[false] == 0 && wishes[true] == 1);

    client = rig_reconnect(client);
    client->hooks = hooks;
    rig_run(client->rig, 2);
    session_want_hints(client->session, false);
    assert_true(wishes[false] == 1 && wishes[true] == 2);
    rig_destroy(client->rig);
}

TEST(a_hint_and_a_ban_reach_the_scene_and_a_ban_ends_with_its_connection)
{
    Client *client = arrive();
    const double before_s = session_scene(client->session)->time_s;
    message_send(way_to(client), 0, &(Message){MESSAGE_HINT, .hint = {{"Break left"}, true}});
    message_send(way_to(client), 0, &(Message){MESSAGE_HINT_BAN, .forbids_hints = true});

    const Counsel *counsel = counsel_after_a_while(client);
    assert_string_equal(counsel->hint.words.text, "Break left");
    assert_true(counsel->hint.is_urgent && counsel->hinted_s > before_s && counsel->forbids_hints);

    client = rig_reconnect(client);
    assert_false(counsel_after_a_while(client)->forbids_hints);
    rig_destroy(client->rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_debrief_arrives_whole_be_it_the_usual_the_largest_or_one_with_no_turning_point),
        cmocka_unit_test(
            half_a_debrief_and_turning_points_with_no_head_leave_the_last_one_as_it_is),
        cmocka_unit_test(no_damage_to_a_debriefs_packet_yields_a_value_out_of_range),
        cmocka_unit_test(a_wish_for_hints_is_sent_when_it_changes_and_on_each_new_connection),
        cmocka_unit_test(a_hint_and_a_ban_reach_the_scene_and_a_ban_ends_with_its_connection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
