#include "server/store/vault.h"

#include <stdlib.h>

#include "common/sys/clock.h"
#include "server/store/folder.h"
#include "server/store/habit_table.h"

#define RETRY_S 5.0

enum {
    /* Questions are turned away first, so that there is room left for changes. */
    QUESTIONS_BACKLOG_MAX = 512,
    BACKLOG_MAX = QUESTIONS_BACKLOG_MAX + UNSAVED_MAX,
};

static const size_t LOAD_BYTES[CHORE_KIND_COUNT] = {
    [CHORE_SAVE_RECORD] = sizeof(Record),  [CHORE_BAN] = sizeof(Ban),
    [CHORE_UNBAN] = sizeof(Ban),           [CHORE_ERASE_HABITS] = sizeof(PublicKey),
    [CHORE_FIND_CAREER] = sizeof(Inquiry), [CHORE_FIND_LEADERS] = sizeof(Leaders),
    [CHORE_BACK_UP] = sizeof(Path),
};

/* All but the worker belongs to its thread, while that runs. */
struct Vault {
    Worker *worker;
    sqlite3 *database;
    KeyPair keys;
    int unsaved_count;
    Chore *unsaved[UNSAVED_MAX]; /* oldest first */
    bool is_finished;
};

bool chore_is_change(ChoreKind kind)
{
    return kind == CHORE_SAVE_RECORD || kind == CHORE_BAN || kind == CHORE_UNBAN ||
           kind == CHORE_ERASE_HABITS;
}

static bool attempt(const Vault *vault, Chore *chore)
{
    sqlite3 *database = vault->database;
    Error *error = &chore->error;
    switch (chore->kind) {
    case CHORE_SAVE_RECORD:
        return careers_add(database, chore->record, chore->date_s, error);
    case CHORE_BAN:
        return bans_store(database, chore->ban, error);
    case CHORE_UNBAN:
        return bans_erase(database, chore->ban, error);
    case CHORE_ERASE_HABITS:
        return habit_table_erase(database, chore->key, error);
    case CHORE_FIND_CAREER:
        return careers_find(database, &chore->inquiry->key, &chore->inquiry->career, error) &&
               habit_table_find(database, &chore->inquiry->key, &chore->inquiry->habits, error);
    case CHORE_FIND_LEADERS:
        return careers_lead(database, chore->leaders, error);
    default:
        return data_folder_back_up(database, &vault->keys, chore->backup->text, error);
    }
}

static void report(Worker *worker, Chore *chore, Fate fate)
{
    chore->fate = fate;
    worker_hand_back(worker, &chore->letter);
}

static void settle_oldest(Vault *vault, Worker *worker, Fate fate)
{
    report(worker, vault->unsaved[0], fate);
    vault->unsaved_count--;
    for (int i = 0; i < vault->unsaved_count; i++) {
        vault->unsaved[i] = vault->unsaved[i + 1];
    }
}

static bool catch_up(Vault *vault, Worker *worker)
{
    while (vault->unsaved_count > 0 && attempt(vault, vault->unsaved[0])) {
        settle_oldest(vault, worker, FATE_DONE_LATE);
    }
    return vault->unsaved_count == 0;
}

static void put_off(Vault *vault, Worker *worker, Chore *change)
{
    if (vault->unsaved_count == UNSAVED_MAX) {
        settle_oldest(vault, worker, FATE_FAILED);
    }
    vault->unsaved[vault->unsaved_count++] = change;

    Chore *news = malloc(sizeof *news);
    if (news != NULL) {
        *news = *change;
        news->load = NULL;
        report(worker, news, FATE_PUT_OFF);
    }
}

/* Changes keep their order, or else an unban could overtake its ban. */
static void work(void *context, Worker *worker, Letter *letter)
{
    Vault *vault = context;
    Chore *chore = (Chore *)letter;
    if (chore == NULL) {
        catch_up(vault, worker);
    } else if (!chore_is_change(chore->kind)) {
        report(worker, chore, attempt(vault, chore) ? FATE_DONE : FATE_FAILED);
    } else if (!catch_up(vault, worker)) {
        chore->error = vault->unsaved[0]->error;
        put_off(vault, worker, chore);
    } else if (!attempt(vault, chore)) {
        put_off(vault, worker, chore);
    } else {
        report(worker, chore, FATE_DONE);
    }
}

Vault *vault_open(const char *folder, KeyPair *keys, Bans *bans, Error *error)
{
    sqlite3 *database = data_folder_open(folder, keys, error);
    if (database == NULL || !bans_load(database, bans, error)) {
        sqlite3_close(database);
        return NULL;
    }

    Vault *vault = malloc(sizeof *vault);
    if (vault != NULL) {
        *vault = (Vault){.database = database, .keys = *keys};
        vault->worker = worker_start(work, vault, RETRY_S);
    }
    if (vault == NULL || vault->worker == NULL) {
        error_set(error, "out of memory or threads");
        sqlite3_close(database);
        free(vault);
        return NULL;
    }
    return vault;
}

void vault_finish(Vault *vault)
{
    worker_finish(vault->worker);
    vault->is_finished = true;
    while (vault->unsaved_count > 0) {
        settle_oldest(vault, vault->worker, FATE_FAILED);
    }
}

void vault_close(Vault *vault)
{
    worker_destroy(vault->worker);
    sqlite3_close(vault->database);
    free(vault);
}

Chore *vault_prepare(Vault *vault, ChoreKind kind, uint64_t ticket)
{
    const int backlog_max = chore_is_change(kind) ? BACKLOG_MAX : QUESTIONS_BACKLOG_MAX;
    if (vault->is_finished || worker_backlog(vault->worker) >= backlog_max) {
        return NULL;
    }

    Chore *chore = calloc(1, sizeof *chore + LOAD_BYTES[kind]);
    if (chore != NULL) {
        *chore = (Chore){.kind = kind, .ticket = ticket, .date_s = clock_date_s()};
        chore->load = chore + 1;
    }
    return chore;
}

void vault_post(Vault *vault, Chore *chore)
{
    worker_post(vault->worker, &chore->letter);
}

Chore *vault_collect(Vault *vault)
{
    return (Chore *)worker_collect(vault->worker);
}
