/* Ratings, and the database that keeps them. */
#include <stdio.h>
#include <stdlib.h>

#include "common/sys/files.h"
#include "common/world/rng.h"
#include "server/career/rating.h"
#include "server/store/bans.h"
#include "server/store/careers.h"
#include "server/store/habit_table.h"
#include "tests/support/flying.h"

#define HOSTILE_NAME "x'); DROP TABLE pilots; --"

TEST(a_rating_finds_the_true_strength_and_grows_sure)
{
    Rng rng = {1};
    const float truth = 1600;
    Rating rating = RATING_AT_FIRST;
    for (int bout = 0; bout < 400; bout++) {
        const SkillId level = (SkillId)rng_below(&rng, SKILL_LEVELS);
        const float chance =
            1 / (1 + powf(10, (rating_of_level((Level)level).value - truth) / 400));
        rating = rating_after_bout_with_bot(rating, (Level)level, rng_between(&rng, 0, 1) < chance);
    }
    ASSERT_NEAR(rating.deviation, 50, 1);
    ASSERT_NEAR(rating.value, truth, 2 * rating.deviation);
    ASSERT_BETWEEN(rating_after_absence(rating, 30).deviation, 100, 120);
    ASSERT_NEAR(rating_after_absence(rating, 1000).deviation, RATING_AT_FIRST.deviation, 0);
}

TEST(rookies_cannot_be_farmed)
{
    Rating rating = RATING_AT_FIRST;
    for (int bout = 0; bout < 100000; bout++) {
        rating = rating_after_bout_with_bot(rating, SKILL_ROOKIE, true);
    }
    ASSERT_NEAR(rating.value, rating_of_level(SKILL_ROOKIE).value + RATING_FARMING_GAP, 0);
    assert_true(rating_after_bout_with_bot(rating, SKILL_ROOKIE, false).value < rating.value);
    assert_true(rating_after_bout_with_bot(rating, SKILL_VETERAN, true).value > rating.value);
}

static void add_match(sqlite3 *database)
{
    Record *record = calloc(1, sizeof *record);
    assert_non_null(record);
    record->has_result = true;
    record->result = (Result){MODE_CTF, {"open"}, {HOSTILE_NAME}, 300};
    record->entries[0] = (Entry){{{1}}, {"Loser"}, 9000, .deaths = 2, .has_finished = true};
    record->entries[1] =
        (Entry){{{2}}, {HOSTILE_NAME}, 9000, 3, 0, 200, 50, 1, true, .has_won = true};
    record->entries[2] = (Entry){{{3}}, {"Passer-by"}, .ticks_seated = 10};
    record->entry_count = 3;
    record->bouts[0] = (Bout){.winner = 1, .loser = 0};
    record->bouts[1] = (Bout){.winner = 1, .loser = 0};
    record->bouts[2] = (Bout){1, NO_ENTRY, SKILL_ACE};
    record->bout_count = 3;

    Error error;
    assert_true(careers_add(database, record, 1800000000, &error));
    free(record);
}

static void assert_has_two_matches(sqlite3 *database)
{
    Leaders leaders;
    Error error;
    assert_true(careers_lead(database, &leaders, &error));
    assert_int_equal(leaders.count, 2);

    const Career *best = &leaders.careers[0];
    assert_string_equal(best->name.text, HOSTILE_NAME);
    assert_true(best->rank == 1 && best->matches == 2 && best->wins == 2 && best->kills == 6 &&
                best->captures == 2);
    ASSERT_NEAR(career_accuracy(best), 0.25F, 0);
    assert_true(best->rating.value > 1500 && best->rating.deviation < 300);

    Career career;
    assert_true(careers_find(database, &(PublicKey){{1}}, &career, &error));
    assert_true(career.rank == 2 && career.deaths == 4 && career.rating.value < 1100);
    assert_true(careers_find(database, &(PublicKey){{3}}, &career, &error));
    assert_true(career.rank == 0 && career.rating.value == RATING_AT_FIRST.value);
}

TEST(matches_add_up_and_a_name_stays_a_name)
{
    Error error;
    sqlite3 *database = database_open(":memory:", SCHEMA, &error);
    add_match(database);
    add_match(database);
    assert_has_two_matches(database);
    sqlite3_close(database);
}

/* tests/data/leaderboard-1.db holds those two matches and a ban, as version 1 wrote them. */
static Path copy_of_version_1(void)
{
    Path copy;
    Error error;
    assert_true(file_draft(P_tmpdir "/furball-test", &copy, &error));
    assert_true(file_copy(TEST_FOLDER "/data/leaderboard-1.db", copy.text, &error));
    return copy;
}

TEST(a_database_of_version_1_opens_whole)
{
    const Path path = copy_of_version_1();
    Error error;
    sqlite3 *database = database_open(path.text, SCHEMA, &error);
    assert_has_two_matches(database);

    Bans *bans = calloc(1, sizeof *bans);
    assert_true(bans != NULL && bans_load(database, bans, &error));
    assert_non_null(bans_find(bans, "192.0.2.7", 0));
    free(bans);
    sqlite3_close(database);
    remove(path.text);
}

static void add_habits(sqlite3 *database, PublicKey key, Habits habits)
{
    Record *record = calloc(1, sizeof *record);
    assert_non_null(record);
    record->entries[record->entry_count++] = (Entry){key, {"Tern"}, 9000, .habits = habits};
    assert_true(careers_add(database, record, 1800000000, &(Error){0}));
    free(record);
}

static void assert_habits(sqlite3 *database, PublicKey key, Habits expected)
{
    Habits found;
    assert_true(habit_table_find(database, &key, &found, &(Error){0}));
    assert_memory_equal(&found, &expected, sizeof found);
}

TEST(a_migrated_database_keeps_the_newest_habits_of_each_key_until_they_are_erased)
{
    const PublicKey own = {{1}};
    const PublicKey other = {{2}};
    const Habits first = {{[ENCOUNTER_CHASED] = {1, 9}}};
    const Habits later = {{[ENCOUNTER_HEAD_ON] = {4}, [ENCOUNTER_MISSILE] = {0, 0, 2}}};
    const Path path = copy_of_version_1();
    Error error;
    sqlite3 *database = database_open(path.text, SCHEMA, &error);

    add_habits(database, own, first);
    add_habits(database, other, first);
    add_habits(database, own, later);
    add_habits(database, own, (Habits){0});
    assert_habits(database, own, later);

    assert_true(habit_table_erase(database, &own, &error));
    assert_habits(database, own, (Habits){0});
    assert_habits(database, other, first);

    assert_true(database_run(database, "UPDATE habits SET times = 300 WHERE times = 9", &error));
    assert_habits(database, other, (Habits){{[ENCOUNTER_CHASED] = {1}}});
    sqlite3_close(database);
    remove(path.text);
}

TEST(migrations_run_all_or_not_at_all_and_the_older_server_then_refuses_the_file)
{
    const char *steps[] = {"", "ALTER TABLE pilots ADD COLUMN motto TEXT", "not SQL"};
    const Path path = copy_of_version_1();
    Error error;
    assert_null(database_open(path.text, (Schema){steps, 3}, &error));

    sqlite3 *database = database_open(path.text, (Schema){steps, 2}, &error);
    assert_non_null(database);
    assert_true(database_run(database, "SELECT motto FROM pilots", &error));
    assert_has_two_matches(database);
    sqlite3_close(database);

    assert_null(database_open(path.text, (Schema){steps, 1}, &error));
    assert_contains(error.text, "version 2");
    remove(path.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rating_finds_the_true_strength_and_grows_sure),
        cmocka_unit_test(rookies_cannot_be_farmed),
        cmocka_unit_test(matches_add_up_and_a_name_stays_a_name),
        cmocka_unit_test(a_database_of_version_1_opens_whole),
        cmocka_unit_test(
            a_migrated_database_keeps_the_newest_habits_of_each_key_until_they_are_erased),
        cmocka_unit_test(
            migrations_run_all_or_not_at_all_and_the_older_server_then_refuses_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
