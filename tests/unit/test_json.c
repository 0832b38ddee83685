#include <stdlib.h>
#include <string.h>

#include "common/sys/json.h"
#include "tests/support/testing.h"

typedef struct Gun {
    float damage;
    int barrels;
    int kind;
    bool tracer;
    float first_offset;
} Gun;

static bool read_bytes(const char *bytes, size_t size, Gun *gun, Error *error)
{
    static const char *const KINDS[] = {"rotary", "revolver"};
    JsonDocument document;
    Json root = json_open(&document, (JsonSource){"gun.json", bytes, size}, error);

    *gun = (Gun){0};
    gun->damage = json_float(json_member(&root, "damage"), 0.1F, 100);
    if (json_has(&root, "barrels")) {
        gun->barrels = json_int(json_member(&root, "barrels"), 1, 8);
    }
    if (json_has(&root, "kind")) {
        gun->kind = json_choice(json_member(&root, "kind"), KINDS, 2);
    }
    if (json_has(&root, "mount")) {
        Json mount = json_member(&root, "mount");
        gun->tracer = json_bool(json_member(&mount, "tracer"));
        const Json offsets = json_member(&mount, "offsets");
        if (json_count(offsets, 1, 2) > 0) {
            gun->first_offset = json_float(json_item(offsets, 0), -5, 5);
        }
        json_end_object(&mount);
    }
    json_end_object(&root);
    return json_close(&document);
}

static Gun read_gun(const char *text)
{
    Gun gun;
    Error error;
    if (!read_bytes(text, strlen(text), &gun, &error)) {
        fail_msg("%s", error.text);
    }
    return gun;
}

static void assert_refused(const char *text, const char *reason)
{
    Gun gun;
    Error error;
    assert_false(read_bytes(text, strlen(text), &gun, &error));
    assert_contains(error.text, "gun.json");
    assert_contains(error.text, reason);
}

TEST(every_kind_of_value_is_read)
{
    const Gun gun = read_gun("{\"damage\": 2.5, \"barrels\": 6, \"kind\": \"revolver\","
                             " \"mount\": {\"tracer\": true, \"offsets\": [-1.5, 2]}}");
    assert_true(gun.damage == 2.5F && gun.tracer && gun.first_offset == -1.5F);
    assert_int_equal(gun.barrels, 6);
    assert_int_equal(gun.kind, 1);
}

TEST(a_byte_order_mark_crlf_and_capitals_change_nothing)
{
    const Gun gun =
        read_gun("\xEF\xBB\xBF{\r\n\"Damage\": 2.5,\r\n\"KIND\": \"Revolver\"\r\n}\r\n");
    assert_true(gun.damage == 2.5F);
    assert_int_equal(gun.kind, 1);
}

TEST(the_ends_of_a_range_are_allowed_and_nothing_beyond)
{
    assert_true(read_gun("{\"damage\": 0.1}").damage == 0.1F);
    assert_true(read_gun("{\"damage\": 100}").damage == 100);
    assert_refused("{\"damage\": 100.01}", "damage is 100.01; it must be a number from 0.1 to 100");
    assert_refused("{\"damage\": 1e999}", "damage is inf");
}

TEST(a_value_of_the_wrong_kind_is_described)
{
    assert_refused("{\"damage\": \"2.5\"}", "damage is the text \"2.5\"");
    assert_refused("{\"damage\": null}", "damage is null");
    assert_refused("{\"damage\": 1, \"barrels\": 1.5}", "barrels is 1.5; it must be a whole");
    assert_refused("{\"damage\": 1, \"kind\": \"laser\"}", "it must be rotary or revolver");
    assert_refused("[1, 2]", "the content is a list of 2");
}

TEST(a_fault_deep_inside_gives_its_whole_path)
{
    assert_refused("{\"damage\": 1, \"mount\": {\"tracer\": true, \"offsets\": [9]}}",
                   "mount.offsets[0] is 9");
    assert_refused("{\"damage\": 1, \"mount\": {\"tracer\": true, \"offsets\": []}}",
                   "mount.offsets is a list of 0; it must be a list of 1 to 2");
}

TEST(a_missing_misspelt_or_repeated_key_is_named)
{
    assert_refused("{}", "damage is missing");
    assert_refused("{\"damgae\": 1}", "damgae is an unknown key; it must be damage, barrels,");
    assert_refused("{\"damage\": 1, \"Damage\": 2}", "damage is given twice");
}

TEST(a_syntax_error_gives_its_line)
{
    assert_refused("{\n\"damage\": 1\n\"barrels\": 2\n}", "line 3");
    assert_refused("{\n// heavy\n\"damage\": 1}", "line 2");
    assert_refused("{\"damage\": 1}\n\n  }", "line 3, column 3: more text follows");
    assert_refused("{\"kind\": \"rotary\\u0000x\"}", "cannot hold \\u0000");
    assert_refused(" \n", "is empty");
}

TEST(utf16_is_named_as_the_cause)
{
    const char bytes[] = "\xFF\xFE{\0}";
    Gun gun;
    Error error;
    assert_false(read_bytes(bytes, sizeof bytes, &gun, &error));
    assert_contains(error.text, "save it as UTF-8");
}

TEST(every_truncation_is_refused_without_reading_past_it)
{
    const char *whole = "{\"damage\": 2.5, \"kind\": \"\\u0072otary\", \"barrels\": 6}";
    for (size_t size = 1; size < strlen(whole); size++) {
        char *cut = malloc(size);
        memcpy(cut, whole, size);
        Gun gun;
        Error error;
        assert_false(read_bytes(cut, size, &gun, &error));
        free(cut);
    }
}

TEST(input_too_large_or_too_deep_is_refused)
{
    char *text = calloc(JSON_BYTES_MAX + 2, 1);
    memset(text, '[', JSON_BYTES_MAX);
    assert_refused(text, "not valid JSON");
    text[JSON_BYTES_MAX] = '[';
    assert_refused(text, "larger than the limit");
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_value_is_read),
        cmocka_unit_test(a_byte_order_mark_crlf_and_capitals_change_nothing),
        cmocka_unit_test(the_ends_of_a_range_are_allowed_and_nothing_beyond),
        cmocka_unit_test(a_value_of_the_wrong_kind_is_described),
        cmocka_unit_test(a_fault_deep_inside_gives_its_whole_path),
        cmocka_unit_test(a_missing_misspelt_or_repeated_key_is_named),
        cmocka_unit_test(a_syntax_error_gives_its_line),
        cmocka_unit_test(utf16_is_named_as_the_cause),
        cmocka_unit_test(every_truncation_is_refused_without_reading_past_it),
        cmocka_unit_test(input_too_large_or_too_deep_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
