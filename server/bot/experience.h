/* What bots have learned from past fights. Plain data; all zero is none. */
#ifndef SERVER_BOT_EXPERIENCE_H
#define SERVER_BOT_EXPERIENCE_H

#include "server/bot/appraisal.h"
#include "server/bot/skill.h"

enum {
    SECTOR_COUNT = 2 * 2 * 2 * RANGE_BAND_COUNT * POINTING_COUNT,
};

typedef struct Experience {
    float trust; /* the appraisal's weight beside the evaluators */
    Appraisal appraisal;
    Fortune log[SECTOR_COUNT][MANOEUVRE_COUNT]; /* by where the foe was */
} Experience;

/* All that a bot judges by. */
typedef struct Wisdom {
    const Doctrine *doctrine;
    const Experience *experience; /* or NULL */
} Wisdom;

static inline bool wisdom_appraises(Wisdom wisdom)
{
    return wisdom.experience != NULL && wisdom.experience->trust > 0;
}

int sector_index(Sector sector);
Sector sector_at(int index);

/* The share of successes. A few tries leave it near a half. */
float fortune_promise(Fortune fortune);

#endif
