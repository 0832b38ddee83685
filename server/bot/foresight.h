/* Flies pairs of manoeuvres ahead with the real flight equations, several side by side. */
#ifndef SERVER_BOT_FORESIGHT_H
#define SERVER_BOT_FORESIGHT_H

#include "server/bot/experience.h"
#include "server/bot/manoeuvre.h"
#include "server/bot/situation.h"

enum {
    FORESIGHT_STEPS = 18,
};

#define FORESIGHT_STEP_S 0.2F

/* What the bot does, and what its foe does meanwhile. */
typedef struct Gambit {
    Course own;
    Course foe;
} Gambit;

typedef struct Outcome {
    float marks[EVALUATOR_COUNT]; /* before weighting; more is better */
    float worth;                  /* by experience, and weighted */
    vec3s path_m[WEIGHED_PATH_POINTS];
    vec3s foe_pull_mps2; /* on average, while a round that is fired soon would fly */
} Outcome;

/* Takes and gives LANES of each. */
void foresight_fly(const Situation *situation, const Gambit *gambits, Wisdom wisdom,
                   const Catalog *catalog, Outcome *outcomes);

/* The same with no experience, and how each lane stands at its end, from where it can be flown on.
 */
void foresight_fly_on(const Situation *situation, const Gambit *gambits, const Doctrine *doctrine,
                      const Catalog *catalog, Outcome *outcomes, Situation *sequels);

/* As the look-ahead describes its own positions. */
Position foresight_position(const Situation *situation, const Catalog *catalog);

float outcome_score(const Outcome *outcome, const Doctrine *doctrine);

#endif
