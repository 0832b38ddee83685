/* Chat and votes. */
#include <string.h>

#include "server/host/management.h"
#include "tests/harness/rig.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/testing.h"

enum {
    PILOTS = 4,
    SPECTATOR = PILOTS,
    ADMIN = 3,
};

/* Even pilots are blue and odd ones red. */
static Rig *party(void)
{
    HostSettings settings = {{{"Rig"},
                              {"Be kind."},
                              .spectators_max = 1,
                              .allows_votes = true,
                              .admins = {1, {rig_key(ADMIN)}}},
                             .match = rig_empty_match(6, 1)};
    settings.match.modes.ids[0] = MODE_TEAMS;
    Rig *rig = rig_create_with(settings);
    for (int i = 0; i < PILOTS; i++) {
        rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
        rig_run(rig, 0.2);
    }
    rig_connect_spectator(rig, WEATHER_PERFECT);
    rig_run(rig, 0.2);
    return rig;
}

static const Society *society_of(const Rig *rig, int peer)
{
    return &session_scene(rig->clients[peer]->session)->society;
}

static const char *last_heard(const Rig *rig, int peer)
{
    return society_of(rig, peer)->lines[0].line.words.text;
}

static void say(Rig *rig, int peer, bool is_for_team, const char *text)
{
    session_say(rig->clients[peer]->session, is_for_team, text);
    rig_run(rig, 0.2);
}

static bool has_notice(const Rig *rig, NoticeKind kind, const char *detail)
{
    bool is_found = false;
    Notice notice;
    while (host_next_notice(rig->host, &notice)) {
        is_found = is_found || (notice.kind == kind && strcmp(notice.detail.text, detail) == 0);
    }
    return is_found;
}

TEST(all_chat_reaches_all_and_team_chat_only_the_team)
{
    Rig *rig = party();
    assert_string_equal(last_heard(rig, SPECTATOR), "Be kind.");
    say(rig, 0, false, "100%s 好");
    say(rig, 0, true, "blue only");
    say(rig, SPECTATOR, true, "they are behind you");

    assert_string_equal(last_heard(rig, 2), "blue only");
    assert_string_equal(last_heard(rig, 1), "100%s 好");
    assert_string_equal(society_of(rig, 1)->lines[0].line.speaker.text, "Stand-in 0");
    assert_string_equal(society_of(rig, SPECTATOR)->lines[1].line.words.text, "100%s 好");
    rig_destroy(rig);
}

TEST(a_flood_of_chat_gets_five_lines_through_and_then_one_in_two_seconds)
{
    Rig *rig = party();
    const int before = society_of(rig, 1)->line_count;
    for (int i = 0; i < 52; i++) {
        say(rig, 0, false, "spam");
    }
    assert_int_equal(society_of(rig, 1)->line_count - before, 5 + 5);
    assert_in_range(society_of(rig, 0)->line_count - before, 11, 16);
    rig_destroy(rig);
}

TEST(a_muted_pilot_is_unheard_by_the_one_who_muted_and_no_client_speaks_as_the_server)
{
    Rig *rig = party();
    say(rig, 0, false, "first");
    say(rig, 1, false, "/mute stand-in 0");
    say(rig, 0, false, "second");
    assert_string_equal(last_heard(rig, 1), "Stand-in 0 is muted.");
    assert_string_equal(society_of(rig, 1)->lines[1].line.words.text, "Be kind.");

    client_send(rig->clients[0],
                &(Message){MESSAGE_CHAT, .chat = {CHAT_SERVER, .words = {"fake"}}});
    say(rig, 1, false, "/unmute Stand-in 0");
    assert_string_equal(last_heard(rig, 2), "second");
    say(rig, 0, false, "third");
    assert_string_equal(last_heard(rig, 1), "third");
    rig_destroy(rig);
}

TEST(only_a_listed_key_can_command)
{
    Rig *rig = party();
    say(rig, 0, false, "/kick 2");
    assert_false(has_notice(rig, NOTICE_COMMANDED, "kick 2"));
    assert_contains(last_heard(rig, 0), "/vote");
    say(rig, ADMIN, false, "/kick 2");
    assert_true(has_notice(rig, NOTICE_COMMANDED, "kick 2"));
    assert_string_equal(last_heard(rig, 1), "Be kind.");
    rig_destroy(rig);
}

static void pass(Rig *rig, const char *motion)
{
    say(rig, 0, false, motion);
    say(rig, 1, false, "/yes");
    say(rig, 2, false, "/YES");
    rig_run(rig, 6);
}

TEST(a_majority_of_the_pilots_changes_the_map_and_each_counts_once)
{
    Rig *rig = party();
    say(rig, 0, false, "/vote map Canyons");
    say(rig, 1, false, "/yes");
    say(rig, 1, false, "/yes");
    say(rig, SPECTATOR, false, "/yes");
    const Poll *poll = &society_of(rig, 2)->poll;
    assert_true(poll->kind == MOTION_MAP && poll->yes == 2 && poll->needed == 3 &&
                poll->awaits_ballot);
    assert_string_equal(host_status(rig->host).map, "open");

    say(rig, 2, false, "/yes");
    assert_string_equal(host_status(rig->host).map, "canyons");
    assert_int_equal(host_status(rig->host).mode, MODE_TEAMS);
    assert_int_equal(poll->kind, MOTION_NONE);
    rig_destroy(rig);
}

TEST(what_was_voted_for_lapses_with_the_match_or_with_the_voters)
{
    Rig *rig = party();
    Match *match = rig_match(rig);
    pass(rig, "/vote mode ctf");
    pass(rig, "/vote skill ace");
    assert_true(match->status.mode == MODE_CTF && match->status.skill == SKILL_ACE);

    match_open_next(match, test_catalog());
    assert_true(match->status.mode == MODE_TEAMS && match->status.skill == SKILL_ACE);
    for (int peer = 0; peer < rig->client_count; peer++) {
        client_leave(rig->clients[peer]);
    }
    rig_run(rig, 0.2);
    assert_int_equal(match->status.skill, SKILL_ADAPTIVE);
    rig_destroy(rig);
}

TEST(a_vote_fails_by_noes_or_by_time_and_its_caller_must_then_wait)
{
    Rig *rig = party();
    say(rig, 0, false, "/vote mode duel");
    say(rig, 1, false, "/no");
    say(rig, 2, false, "/no");
    assert_string_equal(last_heard(rig, 3), "The vote has failed: mode duel");

    rig_run(rig, 4.5);
    say(rig, 3, false, "/vote mode duel");
    assert_contains(last_heard(rig, 3), "You can call a vote in 1");
    rig_run(rig, 0.3);
    say(rig, 0, false, "/vote mode duel");
    assert_contains(last_heard(rig, 0), "You can call a vote in 5");
    say(rig, 1, false, "/vote mode ffa");
    rig_run(rig, 30);
    assert_string_equal(last_heard(rig, 3), "The vote has failed: mode ffa");

    rig_run(rig, 24);
    say(rig, 0, false, "/vote mode duel");
    assert_contains(last_heard(rig, 0), "You can call a vote in 1");
    rig_run(rig, 0.6);
    say(rig, 0, false, "/vote mode duel");
    assert_int_equal(society_of(rig, 0)->poll.kind, MOTION_MODE);
    rig_destroy(rig);
}

TEST(pilots_can_vote_out_a_pilot_but_no_administrator)
{
    Rig *rig = party();
    say(rig, 0, false, "/vote kick Stand-in 3");
    assert_contains(last_heard(rig, 0), "runs this server");
    say(rig, 0, false, "/vote map atlantis");
    assert_contains(last_heard(rig, 0), "islands");

    say(rig, 0, false, "/vote kick Stand-in 1");
    assert_false(society_of(rig, 1)->poll.awaits_ballot);
    say(rig, 2, false, "/yes");
    assert_contains(session_end_reason(rig->clients[1]->session), "kicked: the pilots voted");
    assert_true(has_notice(rig, NOTICE_VOTED_OUT, ""));
    rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_chat_reaches_all_and_team_chat_only_the_team),
        cmocka_unit_test(a_flood_of_chat_gets_five_lines_through_and_then_one_in_two_seconds),
        cmocka_unit_test(
            a_muted_pilot_is_unheard_by_the_one_who_muted_and_no_client_speaks_as_the_server),
        cmocka_unit_test(only_a_listed_key_can_command),
        cmocka_unit_test(a_majority_of_the_pilots_changes_the_map_and_each_counts_once),
        cmocka_unit_test(what_was_voted_for_lapses_with_the_match_or_with_the_voters),
        cmocka_unit_test(a_vote_fails_by_noes_or_by_time_and_its_caller_must_then_wait),
        cmocka_unit_test(pilots_can_vote_out_a_pilot_but_no_administrator),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
