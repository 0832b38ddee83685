#include "server/bot/goal.h"

#include "server/bot/briefing.h"

/* Whatever its part, a bot turns aside for a flag that is astray this near. */
#define FETCH_RANGE_M 2500.0F

enum {
    /* Of every three bots on a side the second defends, so that a side of one raids. */
    SECTION_SIZE = 3,
    DEFENDER_RANK = 1,
};

/* Teammates are always in sight, so all of them count alike. People do as they please. */
static bool is_defender(const View *view)
{
    int rank = 0;
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *other = &view->contacts[i];
        rank += !other->foe && !other->is_person && other->seat < view->seat;
    }
    return rank % SECTION_SIZE == DEFENDER_RANK;
}

static bool is_near(const View *view, const FlagSighting *sighting)
{
    return sighting->bearing == NO_BEARING &&
           range_to_m(view, sighting->flag.position_m) < FETCH_RANGE_M;
}

static Goal part_in_ctf(const View *view)
{
    const FlagSighting *ours = our_flag(view);
    const FlagSighting *theirs = their_flag(view);
    if (theirs->flag.carrier == view->seat ||
        (theirs->flag.state == TEAM_FLAG_DROPPED && is_near(view, theirs))) {
        return GOAL_CAPTURE;
    }
    if (is_defender(view) || (ours->flag.state != TEAM_FLAG_HOME && is_near(view, ours))) {
        return GOAL_DEFEND;
    }
    return theirs->flag.state == TEAM_FLAG_CARRIED ? GOAL_ESCORT : GOAL_CAPTURE;
}

Goal goal_of(const View *view)
{
    if (view->flag_count > 0 && view->self.team != TEAM_NONE) {
        return part_in_ctf(view);
    }
    return view->mode == MODE_ELIMINATION ? GOAL_SURVIVE : GOAL_KILL;
}
