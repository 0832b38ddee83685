/* Holds a solo match still after it has jumped to another moment, until the pilot is ready. */
#ifndef CLIENT_APP_COUNTDOWN_H
#define CLIENT_APP_COUNTDOWN_H

#include "client/scene/scene.h"

typedef enum CountdownStage {
    COUNTDOWN_OVER,
    COUNTDOWN_AWAITING, /* the jump, which gives the jet a new life */
    COUNTDOWN_SETTLING, /* until the other jets, which are shown a little late, have jumped too */
    COUNTDOWN_RUNNING,
} CountdownStage;

/* All zero is over. */
typedef struct Countdown {
    CountdownStage stage;
    float left_s; /* of the stage */
    float count_s;
    uint8_t life;
} Countdown;

/* For a jump that has just been asked for. If none comes, there is no countdown. */
Countdown countdown_after_jump(const Scene *scene, float count_s);

/* Returns whether the jump has just come. */
bool countdown_update(Countdown *countdown, const Scene *scene, float elapsed_s);

static inline bool countdown_is_near(const Countdown *countdown)
{
    return countdown->stage == COUNTDOWN_AWAITING || countdown->stage == COUNTDOWN_SETTLING;
}

static inline bool countdown_holds(const Countdown *countdown)
{
    return countdown->stage == COUNTDOWN_RUNNING;
}

#endif
