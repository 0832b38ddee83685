/* Sees to a server's learning on a thread of its own, so that no tick waits for a disk, a fork or
 * a battery: it runs `furball-server study`, and reads and changes the folder of what is learned.
 */
#ifndef SERVER_APP_DEAN_H
#define SERVER_APP_DEAN_H

#include "common/assets/lineage.h"
#include "common/sys/worker.h"
#include "server/app/curriculum.h"
#include "server/bot/experience.h"

typedef struct Dean Dean;

typedef struct DeanSetup {
    Path learned;
    Path recordings;
    Curriculum curriculum;
    bool learns;
    uint64_t seed;
    const Experience *shipped; /* outlives the dean */
} DeanSetup;

typedef enum MemoKind {
    /* To the dean. The last two come back, answered. */
    MEMO_STUDY,
    MEMO_HISTORY,
    MEMO_GO_BACK,

    /* From it. */
    MEMO_NEWS,
    MEMO_EXPERIENCE,
} MemoKind;

typedef struct Memo {
    Letter letter;
    MemoKind kind;
    int version;       /* to go back to, or of the experience */
    uint64_t ticket;   /* of whoever awaits the answer */
    const char *event; /* of news, for the log */
    bool is_trouble;
    Error words; /* the news, why it was refused, or what the study is doing */

    Experience experience;
    Lineage lineage;
    bool is_kept[CHAPTERS_MAX]; /* the version of each chapter */
} Memo;

/* NULL when memory or threads run out. The experience in use can be collected at once. */
Dean *dean_open(const DeanSetup *setup);

/* Abandons a study in progress. Takes NULL. */
void dean_close(Dean *dean);

/* False when too many wait already. */
bool dean_ask(Dean *dean, MemoKind kind, int version, uint64_t ticket);

/* NULL when there is none. The caller frees it. */
Memo *dean_collect(Dean *dean);

#endif
