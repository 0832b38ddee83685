#include <string.h>

#include "common/world/chat.h"
#include "server/host/names.h"
#include "tests/support/testing.h"

static void assert_becomes(const char *wanted, const char *expected)
{
    const Name taken[] = {{"Maverick"}, {"Maverick (2)"}, {"Zoë"}, {"田中"}};
    Name name;
    assert_true(name_set(&name, wanted));
    assert_string_equal(name_made_distinct(&name, taken, 4).text, expected);
}

TEST(a_name_that_looks_like_a_taken_one_gets_the_next_free_number)
{
    assert_becomes("Maverick", "Maverick (3)");
    assert_becomes("MAVERICK ", "MAVERICK  (3)");
    assert_becomes("Mаvеrісk", "Mаvеrісk (3)"); /* four letters are Cyrillic */
    assert_becomes("Maver1ck", "Maver1ck (3)");
    assert_becomes("Zoe", "Zoe (2)");
    assert_becomes("田中", "田中 (2)");
    assert_becomes("Goose", "Goose");
}

TEST(nobody_passes_for_a_bot_or_the_server)
{
    assert_becomes("Kestrel", "Kestrel (human)");
    assert_becomes("magpie 2", "magpie 2 (human)");
    assert_becomes("Viper [B0T]", "Viper [B0T] (human)");
    assert_becomes("Ｓｅｒｖｅｒ:", "Ｓｅｒｖｅｒ: (human)");
    assert_becomes("Abbott", "Abbott");
    assert_becomes("Observer", "Observer");
}

TEST(a_crowd_with_one_long_name_is_told_apart_in_whole_letters)
{
    const Name wanted = {"ﷺﷺﷺﷺﷺﷺﷺﷺﷺﷺﷺﷺﷺﷺﷺ"};
    Name taken[40];
    for (int count = 0; count < 40; count++) {
        taken[count] = name_made_distinct(&wanted, taken, count);
        assert_true(name_is_valid(taken[count].text));
        for (int other = 0; other < count; other++) {
            assert_string_not_equal(taken[count].text, taken[other].text);
        }
    }
}

TEST(chat_holds_any_language_and_no_control)
{
    ChatText words;
    assert_true(chat_text_set(&words, "می\u200cخواهم 👩\u200d🚀"));
    const char *const refused[] = {"",        " \u200d", "a\nb",
                                   "\x1b[2J", "\xff",    "a\xe2\x80\xae\xe2\x80\xac"};
    for (size_t i = 0; i < sizeof refused / sizeof refused[0]; i++) {
        assert_false(chat_text_set(&words, refused[i]));
    }

    char text[CHAT_BYTES_MAX + 2] = {0};
    memset(text, 'x', CHAT_BYTES_MAX);
    assert_true(chat_text_set(&words, text));
    memcpy(text + CHAT_BYTES_MAX - 1, "é", sizeof "é");
    assert_false(chat_text_set(&words, text));
    assert_int_equal(strlen(chat_text_of(text).text), CHAT_BYTES_MAX - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_that_looks_like_a_taken_one_gets_the_next_free_number),
        cmocka_unit_test(nobody_passes_for_a_bot_or_the_server),
        cmocka_unit_test(a_crowd_with_one_long_name_is_told_apart_in_whole_letters),
        cmocka_unit_test(chat_holds_any_language_and_no_control),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
