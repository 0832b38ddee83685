/* cmocka, the headers that it needs first, and what most tests share. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "common/world/catalog.h"
#include "common/world/terrain.h"
#include "server/bot/academy.h"

/* Opens a test that needs no fixture. Its name states the behaviour that it checks. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* The aircraft and weapons that the game ships with. */
const Catalog *test_catalog(void);
const Academy *test_academy(void);

/* A terrain with no land. */
const Terrain *test_open_sea(void);

void assert_contains(const char *text, const char *part);

#endif
