#include "client/scene/ribbons.h"

#include <string.h>

RibbonMark ribbon_mark_of(const Contact *jet, Tick tick)
{
    return (RibbonMark){tick, jet->position_m, attitude_axes(jet->attitude).left};
}

static void extend(Ribbon *ribbon, const Contact *jet, Tick tick)
{
    memmove(&ribbon->marks[1], &ribbon->marks[0], (RIBBON_MARKS - 1) * sizeof(RibbonMark));
    ribbon->count += ribbon->count < RIBBON_MARKS;
    ribbon->marks[0] = ribbon_mark_of(jet, tick);
}

void ribbons_extend(Ribbons *ribbons, const View *view)
{
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *jet = &view->contacts[i];
        Ribbon *ribbon = &ribbons->by_seat[jet->seat];
        if (ribbon->life != jet->life) {
            ribbon->life = jet->life;
            ribbon->count = 0;
        }
        if (jet->status == JET_FLYING && view->tick % RIBBON_MARK_TICKS == 0) {
            extend(ribbon, jet, view->tick);
        }
    }
}
