#include "tests/support/testing.h"

#include <string.h>

#include "common/assets/assets.h"
#include "server/files/academy_files.h"

const Catalog *test_catalog(void)
{
    static Catalog catalog;
    Error error;
    if (catalog.aircraft_count == 0 && !assets_load_from(TEST_ASSETS, &catalog, &error)) {
        fail_msg("%s", error.text);
    }
    return &catalog;
}

const Terrain *test_open_sea(void)
{
    static const Terrain sea = {0};
    return &sea;
}

const Academy *test_academy(void)
{
    static Academy academy;
    Error error;
    if (academy.skills[0].pull == 0 && !academy_load_from(TEST_ASSETS, &academy, &error)) {
        fail_msg("%s", error.text);
    }
    return &academy;
}

void assert_contains(const char *text, const char *part)
{
    if (strstr(text, part) == NULL) {
        fail_msg("'%s' does not contain '%s'", text, part);
    }
}
