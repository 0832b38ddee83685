/* The data folder on a thread of its own, so that no tick waits for the disk. */
#ifndef SERVER_STORE_VAULT_H
#define SERVER_STORE_VAULT_H

#include "common/sys/files.h"
#include "common/sys/worker.h"
#include "server/store/bans.h"
#include "server/store/careers.h"

enum {
    /* Changes that could not be saved wait in memory and are tried again. Beyond this many, the
     * oldest is lost. */
    UNSAVED_MAX = 64,
};

typedef struct Vault Vault;

typedef enum ChoreKind {
    CHORE_SAVE_RECORD,
    CHORE_BAN,
    CHORE_UNBAN,
    CHORE_ERASE_HABITS,
    CHORE_FIND_CAREER,
    CHORE_FIND_LEADERS,
    CHORE_BACK_UP,
    CHORE_KIND_COUNT,
} ChoreKind;

typedef enum Fate {
    FATE_DONE,
    FATE_DONE_LATE, /* after it was put off */
    FATE_PUT_OFF,   /* a change that will be tried again, and reported again; it has no load */
    FATE_FAILED,
} Fate;

typedef struct Inquiry {
    PublicKey key;

    /* The answer. */
    Career career;
    Habits habits;
} Inquiry;

typedef struct Chore {
    Letter letter;
    ChoreKind kind;
    uint64_t ticket;  /* the sender's, by which it knows the answer */
    ChatText subject; /* the sender's words for it, such as "the ban of 192.0.2.7" */
    int64_t date_s;
    Fate fate;
    Error error; /* unless it is done */

    /* What the kind needs, in the chore's own memory. */
    union {
        void *load;
        Record *record;
        Ban *ban;
        PublicKey *key;
        Inquiry *inquiry;
        Leaders *leaders; /* the answer */
        Path *backup;
    };
} Chore;

/* Whether it writes to the database. */
bool chore_is_change(ChoreKind kind);

/* Takes the folder as data_folder_open does, and reads the key and the bans. */
Vault *vault_open(const char *folder, KeyPair *keys, Bans *bans, Error *error);

/* Waits for all chores, and tries once more those that were put off. Collect them, then close. */
void vault_finish(Vault *vault);
void vault_close(Vault *vault);

/* With a zeroed load. NULL when memory runs out, or the thread is too far behind or finished. */
Chore *vault_prepare(Vault *vault, ChoreKind kind, uint64_t ticket);
void vault_post(Vault *vault, Chore *chore);

/* One that has met its fate, or NULL. Release it with free. */
Chore *vault_collect(Vault *vault);

#endif
