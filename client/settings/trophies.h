/* The best medal that the player has won in each lesson. */
#ifndef CLIENT_SETTINGS_TROPHIES_H
#define CLIENT_SETTINGS_TROPHIES_H

#include "common/sys/json.h"
#include "common/world/training.h"

typedef struct Trophy {
    Name lesson; /* an id */
    Medal medal;
} Trophy;

typedef struct Trophies {
    int count;
    Trophy won[LESSONS_MAX]; /* oldest first, which gives way in a full list */
} Trophies;

Medal trophies_medal(const Trophies *trophies, const Name *lesson);

/* Returns whether it is better than the one held, and so is kept. */
bool trophies_award(Trophies *trophies, const Name *lesson, Medal medal);

void trophies_read(Json list, Trophies *trophies);
struct cJSON *trophies_write(const Trophies *trophies);

#endif
