#include <string.h>

#include "proto/link/address.h"
#include "proto/wire/transport.h"
#include "tests/support/testing.h"

static void assert_reads_as(const char *text, const char *host, int port)
{
    Address address;
    assert_true(address_parse(text, &address));
    assert_string_equal(address.host, host);
    assert_int_equal(address.port, port);
}

TEST(an_address_is_a_host_and_perhaps_a_port)
{
    assert_reads_as("furball.example", "furball.example", DEFAULT_PORT);
    assert_reads_as("127.0.0.1:1", "127.0.0.1", 1);
    assert_reads_as("my-pc:65535", "my-pc", 65535);
}

TEST(blanks_around_a_pasted_address_are_ignored)
{
    assert_reads_as(" \tmy-pc:4000\r\n", "my-pc", 4000);
}

TEST(a_malformed_address_is_refused)
{
    const char *const texts[] = {
        "",        " ",           ":4000",   "pc:",    "pc:0",      "pc:65536",
        "pc:-1",   "pc:40x0",     "my pc",   "::1",    "[::1]:400", "27460",
        "127.0.0", "127.0.0.256", "pc: 400", "pc:1:2", "udp://pc",  "pc:99999999999999999999999",
    };
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++) {
        Address address;
        if (address_parse(texts[i], &address)) {
            fail_msg("'%s' was accepted", texts[i]);
        }
    }
}

TEST(a_host_name_may_be_as_long_as_dns_allows_and_no_longer)
{
    char text[HOST_NAME_BYTES_MAX + 2] = "";
    memset(text, 'a', HOST_NAME_BYTES_MAX);
    assert_reads_as(text, text, DEFAULT_PORT);

    text[HOST_NAME_BYTES_MAX] = 'a';
    Address address;
    assert_false(address_parse(text, &address));
}

TEST(a_dotted_address_resolves_to_itself_at_once)
{
    const Address address = {.host = "127.1.2.3", .port = 4000};
    Endpoint endpoint;
    Error error;
    assert_true(address_resolve(&address, 0, &endpoint, &error));
    assert_string_equal(endpoint_text(endpoint).text, "127.1.2.3:4000");
}

TEST(only_the_127_network_is_loopback)
{
    uint32_t ip = 0;
    assert_true(ip_parse("127.9.9.9", &ip) && ip_is_loopback(ip));
    assert_true(ip_parse("localhost", &ip) && ip_is_loopback(ip));
    assert_true(ip_parse("192.0.2.127", &ip) && !ip_is_loopback(ip));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_address_is_a_host_and_perhaps_a_port),
        cmocka_unit_test(blanks_around_a_pasted_address_are_ignored),
        cmocka_unit_test(a_malformed_address_is_refused),
        cmocka_unit_test(a_host_name_may_be_as_long_as_dns_allows_and_no_longer),
        cmocka_unit_test(a_dotted_address_resolves_to_itself_at_once),
        cmocka_unit_test(only_the_127_network_is_loopback),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
