/* furball-server study: one round of a server's learning. It is a process of its own so that it
 * shares no lock with the ticks, ends at once, and gives all of its memory back. */
#include <stdlib.h>

#include "common/assets/assets.h"
#include "common/sys/child.h"
#include "common/sys/clock.h"
#include "common/sys/power.h"
#include "server/app/curriculum.h"
#include "server/app/subcommands.h"
#include "server/files/academy_files.h"
#include "server/files/homework.h"
#include "server/files/learned.h"
#include "server/files/recorded_fights.h"
#include "server/learn/probation.h"

typedef struct Student {
    Curriculum curriculum;
    const char *learned;
    uint64_t seed;

    Catalog catalog;
    Academy academy; /* with the experience in use */
    ExperienceFile candidate;
    Lineage lineage;
    Homework homework;
} Student;

static void tell(const char *event, Error words)
{
    text_make_plain(words.text);
    printf("%s %s\n", event, words.text);
    fflush(stdout);
}

static void tell_of_skipped(const Error *why)
{
    Error words;
    error_set(&words, "a recording is skipped: %s", why->text);
    tell(STUDY_TROUBLE, words);
}

static bool prepare(Student *student, Error *error)
{
    Academy *academy = &student->academy;
    const char *first = student->curriculum.experience.text;
    if ((student->curriculum.yields && !power_yield_to_all(error)) ||
        !assets_load(&student->catalog, error) || !academy_load(academy, error) ||
        (first[0] != '\0' && !experience_load(first, &academy->experience, error)) ||
        !lineage_read(student->learned, &student->lineage, error)) {
        return false;
    }

    /* No two trials share their fights, or one lucky draw would pass again and again. */
    student->seed = contest_fight_seed(student->seed, student->lineage.written);

    /* Past a version that is refused it goes on from the shipped one, as the bots do. */
    student->candidate.experience = academy->experience;
    learned_read(student->learned, lineage_version(&student->lineage), &student->candidate,
                 &(Error){0});
    academy->experience = student->candidate.experience;

    student->homework.doctrine = &academy->doctrine;
    student->homework.new_minutes_min = student->curriculum.new_minutes_min;
    student->homework.on_skipped = tell_of_skipped;
    return homework_read(&student->homework, &student->lineage, error);
}

static bool hold_trial(const Student *student, Chapter *chapter, Error *error)
{
    static const ChapterKind KINDS[] = {
        [RULING_PASSED] = CHAPTER_PASSED,
        [RULING_NO_BETTER] = CHAPTER_NO_BETTER,
        [RULING_WORSE_OUTSIDE] = CHAPTER_WORSE_OUTSIDE,
    };

    const Probation probation = {
        .catalog = &student->catalog,
        .academy = &student->academy,
        .candidate = &student->candidate.experience,
        .fights = student->curriculum.trial_fights,
        .seed = student->seed,
        .threads = 1,
    };
    Judgement judgement;
    if (!probation_hold(&probation, &judgement, error)) {
        return false;
    }
    *chapter = (Chapter){
        .kind = KINDS[judgement.ruling],
        .minutes = student->homework.minutes,
        .wins = judgement.wins,
        .losses = judgement.losses,
        .candidate_points = judgement.candidate_points,
        .incumbent_points = judgement.incumbent_points,
    };
    return true;
}

static bool learn(Student *student, Error *error)
{
    Homework *homework = &student->homework;
    Error words;
    if (!homework_is_enough(homework)) {
        error_set(&words, "for more fights: %d of %d minutes are new", homework->minutes,
                  homework->new_minutes_min);
        tell(STUDY_WAITS, words);
        return true;
    }

    error_set(&words, "%d minutes of fighting", homework->minutes);
    tell(STUDY_BEGUN, words);
    if (!recorded_fights_study(&student->candidate, &homework->diary, student->seed, error)) {
        return false;
    }
    diary_free(&homework->diary);

    Thesis thesis = {.begun = &student->lineage, .candidate = &student->candidate};
    if (!hold_trial(student, &thesis.chapter, error) ||
        !learned_record(student->learned, &thesis, error)) {
        return false;
    }
    tell(STUDY_TRIED, chapter_text(&thesis.chapter));
    return true;
}

static bool parse(Student *student, int argc, char *const *argv, int *exit_status)
{
    Command command = {
        .name = "furball-server study",
        .summary = "Does once what a server with --learn on does after a match.",
    };
    student->seed = clock_seed();
    const Flag flags[] = {
        flag_operand("RECORDINGS", &student->homework.recordings, "the folder to learn from"),
        flag_operand("LEARNED", &student->learned, "the folder of what has been learned"),
        flag_seed("seed", &student->seed,
                  "from which each study and trial draws its own; default a fresh one"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    curriculum_flags_add(&command, &student->curriculum);
    return command_parse(&command, argc, argv, exit_status);
}

int study_command(int argc, char *const *argv)
{
    /* Or a server that was killed could not have its port back until this had noticed. */
    child_close_inherited();

    Student *student = calloc(1, sizeof *student);
    if (student == NULL) {
        return EXIT_FAILURE;
    }

    int exit_status = EXIT_SUCCESS;
    Error error;
    if (parse(student, argc, argv, &exit_status) &&
        (!prepare(student, &error) || !learn(student, &error))) {
        Error words;
        error_set(&words, "nothing is learned: %s", error.text);
        tell(STUDY_TROUBLE, words);
        exit_status = EXIT_FAILURE;
    }
    diary_free(&student->homework.diary);
    free(student);
    return exit_status;
}
