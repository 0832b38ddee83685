#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/scratch.h"

#define MARK "|~~|"

enum {
    MARK_BYTES = sizeof MARK - 1,
    SEED_BYTES_MAX = 1024 * 1024,
};

static size_t distance_to_mark(Bytes bytes)
{
    const uint8_t *mark = memmem(bytes.data, bytes.size, MARK, MARK_BYTES);
    return mark == NULL ? bytes.size : (size_t)(mark - bytes.data);
}

bool script_next(Script *script, Step *step)
{
    free(script->copy);
    script->copy = NULL;
    const Bytes rest = script->rest;
    if (rest.size == 0) {
        return false;
    }

    const size_t size = distance_to_mark((Bytes){rest.data + 1, rest.size - 1});
    script->copy = malloc(size); /* NOLINT(clang-analyzer-optin.portability.UnixAPI) */
    memcpy(script->copy, rest.data + 1, size);
    *step = (Step){rest.data[0], {script->copy, size}};

    const size_t used = 1 + size == rest.size ? rest.size : 1 + size + MARK_BYTES;
    script->rest = (Bytes){rest.data + used, rest.size - used};
    return true;
}

JsonSource step_json(Step step)
{
    return (JsonSource){"fuzzed", (const char *)step.bytes.data, step.bytes.size};
}

char *step_text(Step step)
{
    return strndup((const char *)step.bytes.data, step.bytes.size);
}

static const Path *scratch(void)
{
    static Path file;
    if (file.text[0] == '\0') {
        file = scratch_file("fuzzed");
    }
    return &file;
}

static void remove_scratch(void)
{
    scratch_remove(scratch());
}

Path fuzz_folder(void)
{
    return scratch_folder_of(scratch());
}

Path fuzz_path(const char *name)
{
    Path path;
    assert_true(path_join(&path, fuzz_folder().text, name, &(Error){0}));
    return path;
}

Path fuzz_file(const char *name, Bytes content)
{
    const Path path = fuzz_path(name);
    remove(path.text);
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(content.data, 1, content.size, file), content.size);
    assert_int_equal(fclose(file), 0);
    return path;
}

const Catalog *fuzz_catalog(void)
{
    static Catalog catalog;
    if (catalog.map_count == 0) {
        catalog = *test_catalog();
        for (int map = 0; map < catalog.map_count; map++) {
            catalog.maps[map].land.profile_count = 0;
        }
    }
    return &catalog;
}

FILE *seed_open(void)
{
    static int count = 0;
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%d", getenv("FUZZ_SEEDS"), count++);
    FILE *seed = fopen(path.text, "wb");
    assert_non_null(seed);
    return seed;
}

void seed_add(FILE *seed, unsigned verb, Bytes bytes)
{
    fputc((int)verb, seed);
    if (bytes.size > 0) {
        fwrite(bytes.data, 1, bytes.size, seed);
    }
    fputs(MARK, seed);
}

void seed_add_file(FILE *seed, unsigned verb, const char *path)
{
    FileText text;
    assert_true(file_read(path, SEED_BYTES_MAX, &text, &(Error){0}));
    seed_add(seed, verb, (Bytes){(const uint8_t *)text.bytes, text.size});
    file_text_free(&text);
}

void seed_close(FILE *seed)
{
    assert_int_equal(fclose(seed), 0);
}

void sow(unsigned verb, Bytes bytes)
{
    FILE *seed = seed_open();
    seed_add(seed, verb, bytes);
    seed_close(seed);
}

void sow_text(unsigned verb, const char *text)
{
    sow(verb, (Bytes){(const uint8_t *)text, strlen(text)});
}

void sow_file(unsigned verb, const char *path)
{
    FILE *seed = seed_open();
    seed_add_file(seed, verb, path);
    seed_close(seed);
}

/* NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer's own */
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(int *argc __attribute__((unused)), char ***argv __attribute__((unused)))
{
    /* Outside a test, cmocka otherwise exits without a word. */
    setenv("CMOCKA_TEST_ABORT", "1", true);
    atexit(remove_scratch);
    if (getenv("FUZZ_SEEDS") != NULL) {
        fuzz_sow();
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Script script = {.rest = {data, size}};
    fuzz_play(&script);
    free(script.copy);
    return 0;
}
/* NOLINTEND(readability-identifier-naming,readability-non-const-parameter) */
