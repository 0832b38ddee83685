#include "client/scene/counsel.h"

void counsel_hear_hint(Counsel *counsel, const Hint *hint, double now_s)
{
    counsel->hint = *hint;
    counsel->hinted_s = now_s;
}

static void publish_if_whole(Counsel *counsel)
{
    if (counsel->points_awaited == 0) {
        counsel->debrief = counsel->draft;
        counsel->debrief_count++;
    }
}

void counsel_hear_head(Counsel *counsel, const PilotDebrief *head)
{
    counsel->draft = *head;
    counsel->points_awaited = head->turning_point_count;
    publish_if_whole(counsel);
}

void counsel_hear_turning_point(Counsel *counsel, const TurningPoint *point)
{
    if (counsel->points_awaited == 0) {
        return;
    }
    PilotDebrief *draft = &counsel->draft;
    draft->turning_points[draft->turning_point_count - counsel->points_awaited] = *point;
    counsel->points_awaited--;
    publish_if_whole(counsel);
}
