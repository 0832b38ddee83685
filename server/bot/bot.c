#include "server/bot/bot.h"

void bot_start(Bot *bot, const Skill *skill, uint64_t seed)
{
    *bot = (Bot){.skill = *skill, .tactics = tactics_create(seed)};
}

Controls bot_fly(Bot *bot, const View *view, const Doctrine *doctrine)
{
    Intent intent = {.steering = {.aim = vec3_unit(view->self.flight.velocity_mps), .throttle = 1},
                     .pull = 1};
    if (view->contact_count > 0 && view->contacts[0].status == JET_FLYING) {
        intent = tactics_fight(&bot->tactics, view, &view->contacts[0], &bot->skill, doctrine);
    } else {
        tactics_rest(&bot->tactics);
        if (view->bearing != NO_BEARING) {
            intent.steering.aim = view_bearing_direction(view->bearing);
        }
    }
    return reflexes_fly(&bot->reflexes, intent, view, &bot->skill);
}

void bot_explain(const Bot *bot, const View *view, const Doctrine *doctrine, Thought *thought)
{
    *thought = (Thought){
        .agenda = {.goal = GOAL_KILL, .plan_count = 1, .plans = {PLAN_HUNT}},
        .action = bot->tactics.foe == NO_SEAT ? BOT_ACTION_LOOK_ROUND : BOT_ACTION_ATTACK,
        .subject.seat = bot->tactics.foe,
        .reflex = bot->reflexes.active,
    };
    thought->has_weighing =
        tactics_explain(&bot->tactics, doctrine, view->catalog, &thought->weighing);
}
