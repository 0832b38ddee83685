#include "client/ui/crowd.h"

#include <stdlib.h>

static int least_first(const void *left, const void *right)
{
    const float a = *(const float *)left;
    const float b = *(const float *)right;
    return (a > b) - (a < b);
}

static float range_of_nearest_m(const View *view, vec3s origin_m, bool are_foes, size_t wanted)
{
    float ranges_m[SEATS_MAX];
    size_t count = 0;
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        if (contact->status == JET_FLYING && contact->foe == are_foes) {
            ranges_m[count++] = glms_vec3_distance(contact->position_m, origin_m);
        }
    }
    if (count <= wanted) {
        return INFINITY;
    }

    qsort(ranges_m, count, sizeof ranges_m[0], least_first);
    return ranges_m[wanted - 1];
}

Crowd crowd_around(const View *view, vec3s origin_m)
{
    return (Crowd){
        .origin_m = origin_m,
        .foes_m = range_of_nearest_m(view, origin_m, true, FOES_MARKED),
        .friends_m = range_of_nearest_m(view, origin_m, false, FRIENDS_MARKED),
    };
}

bool crowd_marks(const Crowd *crowd, const Contact *contact)
{
    return glms_vec3_distance(contact->position_m, crowd->origin_m) <=
           (contact->foe ? crowd->foes_m : crowd->friends_m);
}
