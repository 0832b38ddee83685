/* Habits follow a key from seat to seat, reach its debrief, and can be erased. */
#include "server/host/management.h"
#include "tests/harness/rig.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/flying.h"
#include "tests/support/matches.h"

static const Habits STORED = {{[ENCOUNTER_CHASED] = {[RESPONSE_LEFT] = 7}}};
static const Habits FRESH = {{[ENCOUNTER_MERGE] = {[RESPONSE_UP] = 4}}};
static const Habits BLANK = {0};

static Client *pilot_of(Rig *rig, Name name, int key)
{
    Client *client = rig_connect_as(rig, WEATHER_PERFECT, stand_in_cruising(), name, rig_key(key));
    rig_run(rig, 1);
    return client;
}

static Habits *known_of(const Client *client)
{
    return &rig_match(client->rig)->habits[client_seat(client)];
}

static void assert_same(const Habits *found, const Habits *expected)
{
    assert_memory_equal(found, expected, sizeof *found);
}

static void end_the_match(Rig *rig)
{
    rig_match(rig)->status.phase_end = rig_match(rig)->world.tick;
    rig_run(rig, 2);
}

TEST(bots_count_what_a_person_does_and_it_reaches_the_debrief_and_the_record)
{
    MatchSettings settings = settings_for(MODE_FFA, 3, 3);
    settings.skill = SKILL_REGULAR;
    Rig *rig = rig_create(settings);
    const Client *ada = pilot_of(rig, (Name){"Ada"}, 1);
    for (int second = 0; second < 240 && habits_are_blank(known_of(ada)); second++) {
        rig_run(rig, 1);
    }
    assert_false(habits_are_blank(known_of(ada)));

    end_the_match(rig);
    assert_false(habits_are_blank(&session_scene(ada->session)->counsel.habits));
    assert_false(habits_are_blank(&host_take_record(rig->host)->entries[0].habits));
    rig_destroy(rig);
}

TEST(stored_habits_fill_a_seat_but_never_replace_newer_ones_or_pass_to_its_next_pilot)
{
    Rig *rig = rig_create(rig_empty_match(2, 1));
    pilot_of(rig, (Name){"Keeper"}, 9);
    Client *ada = pilot_of(rig, (Name){"Ada"}, 1);
    host_recall_habits(rig->host, 1, &STORED);
    assert_same(known_of(ada), &STORED);

    *known_of(ada) = FRESH;
    host_recall_habits(rig->host, 1, &STORED);
    assert_same(known_of(ada), &FRESH);

    rig_run(rig, WARM_UP_S);
    client_leave(ada);
    rig_run(rig, 1);
    Client *bo = pilot_of(rig, (Name){"Bo"}, 2);
    assert_same(known_of(bo), &BLANK);

    client_leave(bo);
    rig_run(rig, 1);
    assert_same(known_of(pilot_of(rig, (Name){"Renamed"}, 1)), &FRESH);
    rig_destroy(rig);
}

TEST(a_pilot_erases_their_own_habits_and_nobody_elses)
{
    Rig *rig = rig_create(rig_empty_match(2, 1));
    const Client *ada = pilot_of(rig, (Name){"Ada"}, 1);
    const Client *bo = pilot_of(rig, (Name){"Bo"}, 2);
    host_recall_habits(rig->host, 0, &STORED);
    host_recall_habits(rig->host, 1, &STORED);
    rig_run(rig, WARM_UP_S);
    end_the_match(rig);
    assert_same(&session_scene(ada->session)->counsel.habits, &STORED);

    session_erase_habits(ada->session);
    rig_run(rig, 0.5);
    assert_same(known_of(ada), &BLANK);
    assert_same(&session_scene(ada->session)->counsel.habits, &BLANK);
    assert_same(known_of(bo), &STORED);

    int erasures = 0;
    for (Notice notice; host_next_notice(rig->host, &notice);) {
        erasures += notice.kind == NOTICE_HABITS_ERASED && keys_match(&notice.key, &ada->key);
    }
    assert_int_equal(erasures, 1);
    rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_count_what_a_person_does_and_it_reaches_the_debrief_and_the_record),
        cmocka_unit_test(
            stored_habits_fill_a_seat_but_never_replace_newer_ones_or_pass_to_its_next_pilot),
        cmocka_unit_test(a_pilot_erases_their_own_habits_and_nobody_elses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
