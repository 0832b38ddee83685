#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/sys/clock.h"
#include "server/store/vault.h"
#include "tests/support/scratch.h"
#include "tests/support/testing.h"

static void execute(const Path *file, const char *statement)
{
    sqlite3 *database = NULL;
    assert_int_equal(sqlite3_open(file->text, &database), SQLITE_OK);
    assert_int_equal(sqlite3_exec(database, statement, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
}

static Fate await_fate(Vault *vault)
{
    Chore *chore = NULL;
    while ((chore = vault_collect(vault)) == NULL) {
        clock_sleep_until(clock_now_s() + 0.001);
    }
    const Fate fate = chore->fate;
    free(chore);
    return fate;
}

static void post_ban(Vault *vault, int number)
{
    Chore *chore = vault_prepare(vault, CHORE_BAN, (uint64_t)number);
    snprintf(chore->ban->target.text, sizeof chore->ban->target.text, "192.0.2.%d", number);
    vault_post(vault, chore);
}

TEST(of_changes_that_cannot_be_saved_the_newest_64_wait_and_are_saved_later)
{
    static Bans bans;
    const Path file = scratch_file("furball.db");
    Vault *vault = vault_open(scratch_folder_of(&file).text, &(KeyPair){0}, &bans, &(Error){0});
    assert_non_null(vault);
    execute(&file, "ALTER TABLE bans RENAME TO away");

    for (int number = 1; number <= 64; number++) {
        post_ban(vault, number);
        assert_int_equal(await_fate(vault), FATE_PUT_OFF);
    }
    post_ban(vault, 65);
    assert_int_equal(await_fate(vault), FATE_FAILED);
    assert_int_equal(await_fate(vault), FATE_PUT_OFF);

    execute(&file, "ALTER TABLE away RENAME TO bans");
    vault_finish(vault);
    for (int number = 2; number <= 65; number++) {
        assert_int_equal(await_fate(vault), FATE_DONE_LATE);
    }
    vault_close(vault);
    scratch_remove(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(of_changes_that_cannot_be_saved_the_newest_64_wait_and_are_saved_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
