/* What bots have learned from past fights. Plain data; all zero is none. */
#ifndef SERVER_BOT_EXPERIENCE_H
#define SERVER_BOT_EXPERIENCE_H

#include "common/world/habits.h"
#include "common/world/view.h"
#include "server/bot/appraisal.h"
#include "server/bot/situation.h"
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
    Habits *habits;               /* of people, by seat, to which every bot adds; or NULL */
    bool is_sparing;              /* it looks ahead half as often as its skill would */
} Wisdom;

static inline bool wisdom_appraises(Wisdom wisdom)
{
    return wisdom.experience != NULL && wisdom.experience->trust > 0;
}

/* NULL where none are kept. */
static inline Habits *wisdom_habits_of(Wisdom wisdom, const Contact *pilot)
{
    return wisdom.habits != NULL && pilot->is_person ? &wisdom.habits[pilot->seat] : NULL;
}

/* What the appraisal counts for here, from nothing to the experience's trust. */
float experience_weight(const Experience *experience, const Situation *situation);

int sector_index(Sector sector);
Sector sector_at(int index);

/* The share of successes. A few tries leave it near a half. */
float fortune_promise(Fortune fortune);

#endif
