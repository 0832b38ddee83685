/* What the fuzzing targets share. Each fuzz_NAME.c defines the first two functions.
 *
 * An input is a script of steps with a mark between them. A step's first byte tells the target what
 * to do with the rest, so that one input can hold a whole conversation or several files. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stdio.h>

#include "common/sys/files.h"
#include "common/sys/json.h"
#include "proto/secure/cipher.h"
#include "tests/support/testing.h"

typedef struct Step {
    uint8_t verb;
    Bytes bytes; /* in memory of exactly that size, so that ASan sees any overrun */
} Step;

typedef struct Script {
    Bytes rest;
    uint8_t *copy; /* of the current step */
} Script;

/* Fails, as a test does, on anything that must not happen. */
void fuzz_play(Script *script);

/* Writes well-formed scripts to start from, with the functions further down. */
void fuzz_sow(void);

/* The step lasts until the next call. */
bool script_next(Script *script, Step *step);

JsonSource step_json(Step step);

/* The caller frees it. */
char *step_text(Step step);

/* A path in a folder that lasts as long as the process. */
Path fuzz_folder(void);
Path fuzz_path(const char *name);
Path fuzz_file(const char *name, Bytes content);

/* The shipped one, but every map is open sea, since land is slow to make. */
const Catalog *fuzz_catalog(void);

FILE *seed_open(void);
void seed_add(FILE *seed, unsigned verb, Bytes bytes);
void seed_add_file(FILE *seed, unsigned verb, const char *path);
void seed_close(FILE *seed);

/* Each is a seed of one step. */
void sow(unsigned verb, Bytes bytes);
void sow_text(unsigned verb, const char *text);
void sow_file(unsigned verb, const char *path);

#endif
