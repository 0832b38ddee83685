#include "server/bot/mercy.h"

#define EASY_PULL_SHARE 0.75F
#define EASY_EXTRA_BLUNDERS 0.35F

static bool is_novice(const View *view, SeatId seat)
{
    const Contact *contact = view_contact(view, seat);
    return contact != NULL && contact->is_novice;
}

Skill mercy_temper(Skill skill, const View *view, SeatId opponent)
{
    const MissileContact *missile = view_incoming(view);
    if (is_novice(view, opponent) || (missile != NULL && is_novice(view, missile->shooter))) {
        skill.pull *= EASY_PULL_SHARE;
        skill.blunder_chance += EASY_EXTRA_BLUNDERS;
    }
    return skill;
}
