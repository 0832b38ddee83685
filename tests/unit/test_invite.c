#include <stdio.h>
#include <string.h>

#include "proto/meeting/invite.h"
#include "tests/support/testing.h"

#define PRINT "00112233445566778899aabbccddeeff"
#define FULL                                                                                       \
    "furball://example.org:27460/" PRINT "?lan=192.168.1.20:27461&via=list.example.org:27450"

static void assert_reads_as(const char *typed, const char *expected)
{
    Invite invite;
    Error error = {0};
    invite_parse(typed, &invite, &error);
    assert_string_equal(error.text, "");
    assert_string_equal(invite_text(&invite).text, expected);
}

static void assert_refused(const char *typed, const char *words)
{
    Error error;
    assert_false(invite_parse(typed, &(Invite){0}, &error));
    if (strstr(error.text, words) == NULL) {
        fail_msg("'%s' got: %s", typed, error.text);
    }
}

TEST(an_invite_survives_being_pasted_and_clicked)
{
    assert_reads_as(FULL, FULL);
    assert_reads_as(" \t\r\n" FULL "\r\n \n", FULL);
    assert_reads_as("FURBALL://example.org/00112233445566778899AABBCCDDEEFF/"
                    "?via=list.example.org&later=version&lan=192.168.1.20:27461",
                    FULL);
}

TEST(a_bare_address_is_an_invite_with_no_fingerprint)
{
    assert_reads_as(" example.org\n", "example.org:27460");
}

TEST(a_malformed_invite_is_told_by_its_fault)
{
    assert_refused("", "begins with furball://");
    assert_refused("https://example.org/" PRINT, "begins with furball://");
    assert_refused("furball://", "names no server");
    assert_refused("furball://example.org:0/" PRINT, "names no server");
    assert_refused("furball://example.org", "cut short");
    assert_refused("furball://example.org/0011", "cut short");
    assert_refused("furball://example.org/" PRINT ".", "not 32 hexadecimal digits");
    assert_refused("furball://example.org/zz112233445566778899aabbccddeeff", "hexadecimal");
    assert_refused("furball://example.org/" PRINT "/more", "stray");
    assert_refused("furball://example.org/" PRINT "?via=", "directory is no address");
    assert_refused("furball://example.org/" PRINT "?lan=1.2.3", "'lan' is no address");
    assert_refused("furball://example.org/0011223344\n5566778899aabbccddeeff", "line break");
}

TEST(the_longest_invite_fits_and_a_longer_one_is_refused)
{
    Invite invite = {.server.port = PORT_MAX, .lan = {"255.255.255.255", PORT_MAX}};
    memset(invite.server.host, 'a', HOST_NAME_BYTES_MAX);
    invite.directory = invite.server;
    invite.has_fingerprint = true;
    const InviteText longest = invite_text(&invite);
    assert_in_range(strlen(longest.text), 2 * HOST_NAME_BYTES_MAX, INVITE_BYTES_MAX - 1);
    assert_reads_as(longest.text, longest.text);

    char longer[2 * sizeof longest.text];
    snprintf(longer, sizeof longer, "%s&x=%0100d", longest.text, 0);
    assert_refused(longer, "longer than");
}

TEST(a_host_is_told_who_can_come_and_what_to_do_for_the_rest)
{
    Publicity publicity = {.port = 27460, .has_network = true};
    for (publicity.router = 0; publicity.router < ROUTER_STATE_COUNT; publicity.router++) {
        for (Registration told = 0; told < REGISTRATION_COUNT; told++) {
            publicity.registration = told;
            const bool is_open = publicity.router == ROUTER_OPEN || told == REGISTRATION_OPEN ||
                                 told == REGISTRATION_RELAYS;
            assert_int_equal(publicity_catchment(&publicity) == CATCHMENT_ALL, is_open);
            assert_int_equal(publicity_advice(&publicity).text[0] == '\0', is_open);
            assert_null(strstr(publicity_advice(&publicity).text, "null"));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_invite_survives_being_pasted_and_clicked),
        cmocka_unit_test(a_bare_address_is_an_invite_with_no_fingerprint),
        cmocka_unit_test(a_malformed_invite_is_told_by_its_fault),
        cmocka_unit_test(the_longest_invite_fits_and_a_longer_one_is_refused),
        cmocka_unit_test(a_host_is_told_who_can_come_and_what_to_do_for_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
