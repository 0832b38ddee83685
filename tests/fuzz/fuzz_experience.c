/* What a server has learned: a file of experience, and the history beside it. What is accepted
 * must be fit to be written again. */
#include "common/assets/lineage.h"
#include "server/files/experience_file.h"
#include "tests/fuzz/fuzz.h"

typedef enum Verb {
    VERB_EXPERIENCE,
    VERB_HISTORY,
    VERB_COUNT,
} Verb;

static void read_experience(Bytes bytes)
{
    static ExperienceFile file;
    const Path path = fuzz_file("experience.json", bytes);
    if (experience_file_read(path.text, &file, &(Error){0})) {
        assert_true(experience_file_write(path.text, &file, &(Error){0}));
    }
}

static void read_history(Bytes bytes)
{
    static Lineage lineage;
    fuzz_file(LINEAGE_FILE, bytes);
    if (lineage_read(fuzz_folder().text, &lineage, &(Error){0})) {
        assert_in_range(lineage_version(&lineage), VERSION_SHIPPED, VERSION_MAX);
        for (int i = 0; i < lineage.chapter_count; i++) {
            chapter_text(&lineage.chapters[i]);
        }
        assert_true(lineage_write(fuzz_folder().text, &lineage, &(Error){0}));
        assert_true(lineage_read(fuzz_folder().text, &lineage, &(Error){0}));
    }
}

void fuzz_play(Script *script)
{
    Step step;
    if (script_next(script, &step)) {
        (step.verb % VERB_COUNT == VERB_EXPERIENCE ? read_experience : read_history)(step.bytes);
    }
}

void fuzz_sow(void)
{
    sow_file(VERB_EXPERIENCE, TEST_FOLDER "/data/experience-1.json");
    sow_file(VERB_HISTORY, TEST_FOLDER "/data/history-1.json");
}
