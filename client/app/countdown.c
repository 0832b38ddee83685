#include "client/app/countdown.h"

#define JUMP_PATIENCE_S 2.0F
#define SETTLING_S 0.1F

/* A frame that took longer was of no use to the pilot. */
#define FRAME_MAX_S 0.5F

Countdown countdown_after_jump(const Scene *scene, float count_s)
{
    return (Countdown){COUNTDOWN_AWAITING, JUMP_PATIENCE_S, count_s, scene->view.self.life};
}

bool countdown_update(Countdown *countdown, const Scene *scene, float elapsed_s)
{
    if (countdown->stage == COUNTDOWN_AWAITING && scene->view.self.life != countdown->life) {
        countdown->stage = COUNTDOWN_SETTLING;
        countdown->left_s = SETTLING_S;
        return true;
    }

    countdown->left_s -= lesser(elapsed_s, FRAME_MAX_S);
    if (countdown->left_s <= 0 && countdown->stage == COUNTDOWN_SETTLING) {
        countdown->stage = COUNTDOWN_RUNNING;
        countdown->left_s = countdown->count_s;
    } else if (countdown->left_s <= 0) {
        *countdown = (Countdown){0};
    }
    return false;
}
