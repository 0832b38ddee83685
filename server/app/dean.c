#include "server/app/dean.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/child.h"
#include "common/sys/power.h"
#include "server/files/learned.h"

/* While it may have a study to follow, and otherwise. */
#define WATCHFUL_REST_S 0.5
#define IDLE_REST_S 3600.0

enum {
    BACKLOG_MAX = 16,
    LINE_BYTES_MAX = 2 * ERROR_BYTES_MAX,
};

struct Dean {
    DeanSetup setup;
    Worker *worker;
    atomic_bool is_closing;

    /* The thread's, once it has had a letter. */
    bool owes_study;
    bool awaits_mains;
    int version;   /* that the server was last given */
    Error refusal; /* that it was last told of */
    Child student;
    size_t heard_size;
    char heard[LINE_BYTES_MAX + 1];
};

static void tell(const Dean *dean, const char *event, bool is_trouble, const char *words)
{
    Memo *memo = calloc(1, sizeof *memo);
    if (memo != NULL) {
        memo->kind = MEMO_NEWS;
        memo->event = event;
        memo->is_trouble = is_trouble;
        error_set(&memo->words, "%s", words);
        worker_hand_back(dean->worker, &memo->letter);
    }
}

/* Hands the server the experience that the history has in use, if it is another. */
static void review(Dean *dean)
{
    Memo *memo = calloc(1, sizeof *memo);
    if (memo == NULL) {
        return;
    }

    const char *folder = dean->setup.learned.text;
    ExperienceFile file = {.experience = *dean->setup.shipped};
    Error why;
    Error refusal = {0};
    if (lineage_read(folder, &memo->lineage, &why) &&
        learned_read(folder, lineage_version(&memo->lineage), &file, &why)) {
        memo->version = lineage_version(&memo->lineage);
    } else {
        error_set(&refusal, "the bots fly with the shipped experience: %s", why.text);
    }
    if (refusal.text[0] != '\0' && strcmp(refusal.text, dean->refusal.text) != 0) {
        tell(dean, "experience_refused", true, refusal.text);
    }
    dean->refusal = refusal;

    if (memo->version == dean->version) {
        free(memo);
        return;
    }
    dean->version = memo->version;
    memo->kind = MEMO_EXPERIENCE;
    memo->experience = file.experience;
    worker_hand_back(dean->worker, &memo->letter);
}

static bool start_student(Dean *dean, Error *error)
{
    Path folder;
    Path program;
    if (!folder_of_programs(&folder, error) ||
        !path_join(&program, folder.text, "furball-server", error)) {
        return false;
    }

    const DeanSetup *setup = &dean->setup;
    const Curriculum *curriculum = &setup->curriculum;
    char minutes[sizeof "--learn-after=-2147483648"];
    char fights[sizeof "--trial-fights=-2147483648"];
    char seed[sizeof "--seed=18446744073709551615"];
    char first[sizeof "--experience=" + sizeof(Path)];
    snprintf(minutes, sizeof minutes, "--learn-after=%d", curriculum->new_minutes_min);
    snprintf(fights, sizeof fights, "--trial-fights=%d", curriculum->trial_fights);
    snprintf(seed, sizeof seed, "--seed=%" PRIu64, setup->seed);
    snprintf(first, sizeof first, "--experience=%s", curriculum->experience.text);

    const char *priority = curriculum->yields ? "--learn-priority=idle" : "--learn-priority=normal";
    const bool names_first = curriculum->experience.text[0] != '\0';
    const char *const arguments[] = {
        program.text,
        "study",
        setup->recordings.text,
        setup->learned.text,
        minutes,
        fights,
        seed,
        priority,
        names_first ? first : NULL,
        NULL,
    };
    dean->heard_size = 0;
    return child_start(&dean->student, arguments, error);
}

static bool begins_with(const char *line, const char *opening)
{
    return strncmp(line, opening, strlen(opening)) == 0;
}

static void pass_on(const Dean *dean, const char *line)
{
    if (begins_with(line, STUDY_TROUBLE " ")) {
        tell(dean, "not_learned", true, line + sizeof STUDY_TROUBLE);
    } else if (begins_with(line, STUDY_TRIED " ")) {
        Error words;
        error_set(&words, "trial of a new experience: %s", line + sizeof STUDY_TRIED);
        tell(dean, "tried", false, words.text);
    } else if (begins_with(line, STUDY_BEGUN " ")) {
        tell(dean, "studying", false, line);
    }
}

/* False once the student has said all. */
static bool listen_to_student(Dean *dean)
{
    for (;;) {
        const bool goes_on =
            child_gather(&dean->student, dean->heard, LINE_BYTES_MAX, &dean->heard_size);
        char *end = memchr(dean->heard, '\n', dean->heard_size);
        if (end == NULL) {
            return goes_on;
        }

        *end = '\0';
        pass_on(dean, dean->heard);
        dean->heard_size -= (size_t)(end + 1 - dean->heard);
        memmove(dean->heard, end + 1, dean->heard_size);
    }
}

static void see_student_off(Dean *dean)
{
    /* Of a failure it has told the reason itself. */
    const int exit_status = child_stop(&dean->student);
    if (exit_status > EXIT_FAILURE) {
        Error words;
        error_set(&words, "nothing is learned: the study ended with status %d", exit_status);
        tell(dean, "not_learned", true, words.text);
    }
    review(dean);
}

static void supervise(Dean *dean)
{
    if (dean->student.id != 0 && !listen_to_student(dean)) {
        see_student_off(dean);
    }
    const bool is_studying = dean->student.id != 0;
    if (!is_studying && !dean->owes_study) {
        return;
    }

    const bool was_waiting = dean->awaits_mains;
    dean->awaits_mains = power_is_from_battery();
    Error error;
    if (dean->awaits_mains && !was_waiting) {
        child_stop(&dean->student);
        dean->owes_study = true;
        tell(dean, "on_battery", false, "learning waits while this machine runs on battery");
    } else if (!dean->awaits_mains && !is_studying) {
        dean->owes_study = false;
        if (!start_student(dean, &error)) {
            tell(dean, "not_learned", true, error.text);
        }
    }
}

static const char *activity_of(const Dean *dean)
{
    if (!dean->setup.learns) {
        return "Learning is off.";
    }
    if (dean->awaits_mains) {
        return "Learning waits while this machine runs on battery.";
    }
    return dean->student.id != 0 ? "A study is in progress." : "Learning waits for more fights.";
}

static bool tell_history(const Dean *dean, Memo *memo)
{
    const char *folder = dean->setup.learned.text;
    if (!lineage_read(folder, &memo->lineage, &memo->words)) {
        return false;
    }
    for (int i = 0; i < memo->lineage.chapter_count; i++) {
        memo->is_kept[i] = lineage_keeps(folder, memo->lineage.chapters[i].version);
    }
    error_set(&memo->words, "%s", activity_of(dean));
    return true;
}

static bool go_back(const Dean *dean, Memo *memo)
{
    const char *folder = dean->setup.learned.text;
    ExperienceFile file;
    return learned_read(folder, memo->version, &file, &memo->words) &&
           lineage_go_back(folder, memo->version, &memo->words);
}

static void answer(Dean *dean, Memo *memo)
{
    if (memo->kind == MEMO_STUDY) {
        dean->owes_study = dean->setup.learns;
    } else {
        memo->is_trouble = !(memo->kind == MEMO_HISTORY ? tell_history : go_back)(dean, memo);
    }

    /* Another program may have changed the history too. */
    review(dean);
    memo->version = dean->version;
    worker_hand_back(dean->worker, &memo->letter);
}

static void work(void *context, Worker *worker, Letter *letter)
{
    (void)worker;
    Dean *dean = context;
    if (letter != NULL) {
        answer(dean, (Memo *)letter);
    }

    if (atomic_load(&dean->is_closing)) {
        child_abandon(&dean->student);
    } else {
        supervise(dean);
    }
}

Dean *dean_open(const DeanSetup *setup)
{
    Dean *dean = calloc(1, sizeof *dean);
    if (dean == NULL) {
        return NULL;
    }
    dean->setup = *setup;
    dean->worker = worker_start(work, dean, setup->learns ? WATCHFUL_REST_S : IDLE_REST_S);
    if (dean->worker == NULL) {
        free(dean);
        return NULL;
    }
    review(dean);
    return dean;
}

void dean_close(Dean *dean)
{
    if (dean == NULL) {
        return;
    }
    atomic_store(&dean->is_closing, true);
    worker_finish(dean->worker);
    for (Memo *memo = dean_collect(dean); memo != NULL; memo = dean_collect(dean)) {
        free(memo);
    }
    worker_destroy(dean->worker);
    free(dean);
}

bool dean_ask(Dean *dean, MemoKind kind, int version, uint64_t ticket)
{
    Memo *memo = worker_backlog(dean->worker) < BACKLOG_MAX ? calloc(1, sizeof *memo) : NULL;
    if (memo == NULL) {
        return false;
    }
    memo->kind = kind;
    memo->version = version;
    memo->ticket = ticket;
    worker_post(dean->worker, &memo->letter);
    return true;
}

Memo *dean_collect(Dean *dean)
{
    return (Memo *)worker_collect(dean->worker);
}
