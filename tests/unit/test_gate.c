#include <math.h>
#include <stdlib.h>

#include "server/app/gate.h"
#include "tests/support/testing.h"

enum {
    ADMITTED = -1,
    HOME = 0x070200C0, /* 192.0.2.7 */
    ELSEWHERE = 0x080200C0,
    LOOPBACK = 0x0100007F,
};

static Gate *gate_with(Password password)
{
    Gate *gate = calloc(1, sizeof *gate);
    assert_non_null(gate);
    gate_set(gate, &password, 8);
    return gate;
}

static int verdict(Gate *gate, uint8_t key, Password password, Applicant applicant, double now_s)
{
    const Credentials credentials = {.key = {{key}}, .password = password};
    applicant.credentials = &credentials;
    Goodbye refusal;
    return gate_admits(gate, applicant, now_s, &refusal) ? ADMITTED : (int)refusal.reason;
}

#define RIGHT ((Password){"right"})
#define WRONG ((Password){"righ"})
#define NONE ((Password){""})
#define FROM(address) ((Applicant){.ip = (address)})

TEST(a_household_of_eight_may_each_mistype_the_password_once)
{
    Gate *gate = gate_with(RIGHT);
    for (uint8_t member = 0; member < 8; member++) {
        const Applicant applicant = {.ip = HOME, .neighbours = member};
        assert_int_equal(verdict(gate, member, NONE, applicant, 1), GOODBYE_NEEDS_PASSWORD);
        assert_int_equal(verdict(gate, member, WRONG, applicant, 1), GOODBYE_WRONG_PASSWORD);
        assert_int_equal(verdict(gate, member, RIGHT, applicant, 1), ADMITTED);
    }
    assert_int_equal(verdict(gate, 8, RIGHT, (Applicant){.ip = HOME, .neighbours = 8}, 1),
                     GOODBYE_CROWDED);
    assert_int_equal(verdict(gate, 8, RIGHT, (Applicant){.ip = LOOPBACK, .neighbours = 200}, 1),
                     ADMITTED);
    free(gate);
}

TEST(a_guesser_learns_of_six_guesses_a_minute_and_shuts_out_nobody_who_has_been_in)
{
    Gate *gate = gate_with(RIGHT);
    assert_int_equal(verdict(gate, 1, RIGHT, FROM(HOME), 0), ADMITTED);

    int answered = 0;
    for (int guess = 0; guess < 6000; guess++) {
        answered += verdict(gate, 2, WRONG, FROM(HOME), guess / 10.0) == GOODBYE_WRONG_PASSWORD;
    }
    assert_in_range(answered, 69, 70);
    assert_int_equal(verdict(gate, 2, RIGHT, FROM(HOME), 599.95), GOODBYE_GUESSING);
    assert_int_equal(verdict(gate, 1, RIGHT, FROM(HOME), 599.95), ADMITTED);
    assert_int_equal(verdict(gate, 3, RIGHT, FROM(ELSEWHERE), 599.95), ADMITTED);
    assert_int_equal(verdict(gate, 2, RIGHT, FROM(HOME), 611), ADMITTED);
    free(gate);
}

TEST(a_new_password_is_asked_of_everybody)
{
    Gate *gate = gate_with(WRONG);
    assert_int_equal(verdict(gate, 1, WRONG, FROM(HOME), 0), ADMITTED);
    gate_set(gate, &RIGHT, 8);
    assert_int_equal(verdict(gate, 1, WRONG, FROM(HOME), 0), GOODBYE_WRONG_PASSWORD);
    free(gate);
}

TEST(a_ban_of_a_key_holds_anywhere_and_one_of_an_address_spares_only_administrators)
{
    Gate *gate = gate_with(NONE);
    assert_true(bans_add(&gate->bans, &(Ban){key_text(&(PublicKey){{1}}), .until_s = 600}, 0));
    assert_true(bans_add(&gate->bans, &(Ban){{"192.0.2.7"}, .until_s = HUGE_VAL}, 0));

    assert_int_equal(verdict(gate, 1, NONE, FROM(ELSEWHERE), 599), GOODBYE_BANNED);
    assert_int_equal(verdict(gate, 1, NONE, FROM(ELSEWHERE), 601), ADMITTED);
    assert_int_equal(verdict(gate, 2, NONE, FROM(HOME), 601), GOODBYE_BANNED);
    assert_int_equal(verdict(gate, 2, NONE, (Applicant){.ip = HOME, .is_admin = true}, 601),
                     ADMITTED);
    bans_lift(&gate->bans, "192.0.2.7");
    assert_int_equal(verdict(gate, 2, NONE, FROM(HOME), 601), ADMITTED);
    free(gate);
}

TEST(a_flood_of_other_keys_does_not_wipe_a_spent_meter)
{
    const Rate rate = {.burst = 3, .per_s = 1};
    Meters *meters = calloc(1, sizeof *meters);
    assert_non_null(meters);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(meter_spend(meters_find(meters, 7), rate, 10), i < 3);
    }
    for (uint64_t key = 8; key < 100000; key++) {
        assert_true(meter_spend(meters_find(meters, key), rate, 10));
    }
    assert_false(meter_spend(meters_find(meters, 7), rate, 10));
    assert_true(meter_spend(meters_find(meters, 7), rate, 11));
    free(meters);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_household_of_eight_may_each_mistype_the_password_once),
        cmocka_unit_test(
            a_guesser_learns_of_six_guesses_a_minute_and_shuts_out_nobody_who_has_been_in),
        cmocka_unit_test(a_new_password_is_asked_of_everybody),
        cmocka_unit_test(
            a_ban_of_a_key_holds_anywhere_and_one_of_an_address_spares_only_administrators),
        cmocka_unit_test(a_flood_of_other_keys_does_not_wipe_a_spent_meter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
