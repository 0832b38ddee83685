#include "client/app/countdown.h"

#define FIRST_COUNT_S 3.0F
#define LATER_COUNT_S 2.0F
#define JUMP_PATIENCE_S 3.0F
#define SETTLING_S 0.15F

/* A frame that took longer, as the first does, was of no use to the pilot. */
#define FRAME_MAX_S 0.5F

Countdown countdown_at_once(void)
{
    return (Countdown){.stage = COUNTDOWN_RUNNING, .left_s = FIRST_COUNT_S};
}

Countdown countdown_after_jump(const Scene *scene)
{
    return (Countdown){COUNTDOWN_AWAITING, JUMP_PATIENCE_S, scene->view.self.life};
}

bool countdown_update(Countdown *countdown, const Scene *scene, float elapsed_s)
{
    if (countdown->stage == COUNTDOWN_AWAITING && scene->view.self.life != countdown->life) {
        *countdown = (Countdown){.stage = COUNTDOWN_SETTLING, .left_s = SETTLING_S};
        return true;
    }

    countdown->left_s -= lesser(elapsed_s, FRAME_MAX_S);
    if (countdown->left_s <= 0) {
        *countdown = countdown->stage == COUNTDOWN_SETTLING
                         ? (Countdown){.stage = COUNTDOWN_RUNNING, .left_s = LATER_COUNT_S}
                         : (Countdown){0};
    }
    return false;
}
