#include "client/scene/footage.h"

#include <stddef.h>
#include <string.h>

/* An instant between two stills. */
typedef struct Between {
    const View *earlier;
    const View *later;
    float share;
} Between;

static void copy_view(View *copy, const View *view)
{
    memcpy(copy, view, offsetof(View, contacts));
    memcpy(copy->contacts, view->contacts, (size_t)view->contact_count * sizeof(Contact));
    copy->flag_count = view->flag_count;
    memcpy(copy->flags, view->flags, sizeof copy->flags);
    copy->missile_count = view->missile_count;
    memcpy(copy->missiles, view->missiles, (size_t)view->missile_count * sizeof(MissileContact));
}

const Still *footage_still(const Footage *footage, int index)
{
    return &footage->stills[(footage->oldest + index) % FOOTAGE_STILLS_MAX];
}

const Still *footage_newest(const Footage *footage)
{
    return footage_still(footage, footage->count - 1);
}

static bool is_due(const Footage *footage, const View *view, double time_s)
{
    const Still *newest = footage_newest(footage);
    return time_s - newest->time_s >= FOOTAGE_STEP_S ||
           view->self.status != newest->view.self.status;
}

void footage_shoot(Footage *footage, const View *view, double time_s)
{
    if (footage->count > 0 && !is_due(footage, view, time_s)) {
        return;
    }

    Still *still = &footage->stills[(footage->oldest + footage->count) % FOOTAGE_STILLS_MAX];
    still->time_s = time_s;
    copy_view(&still->view, view);
    if (footage->count < FOOTAGE_STILLS_MAX) {
        footage->count++;
    } else {
        footage->oldest = (footage->oldest + 1) % FOOTAGE_STILLS_MAX;
    }
}

static Between find(const Footage *footage, double time_s)
{
    int index = footage->count - 1;
    while (index > 0 && footage_still(footage, index)->time_s > time_s) {
        index--;
    }

    const Still *earlier = footage_still(footage, index);
    if (index == footage->count - 1 || time_s <= earlier->time_s) {
        return (Between){&earlier->view, &earlier->view, 0};
    }
    const Still *later = footage_still(footage, index + 1);
    const double share = (time_s - earlier->time_s) / (later->time_s - earlier->time_s);
    return (Between){&earlier->view, &later->view, (float)share};
}

static OwnJet own_jet_at(Between at)
{
    OwnJet jet = at.earlier->self;
    const FlightState *next = &at.later->self.flight;
    jet.flight.position_m = glms_vec3_lerp(jet.flight.position_m, next->position_m, at.share);
    jet.flight.velocity_mps = glms_vec3_lerp(jet.flight.velocity_mps, next->velocity_mps, at.share);
    jet.flight.attitude = glms_quat_nlerp(jet.flight.attitude, next->attitude, at.share);
    return jet;
}

OwnJet footage_own_jet(const Footage *footage, double time_s)
{
    return own_jet_at(find(footage, time_s));
}

static void move_contact(Contact *jet, Between at)
{
    const Contact *next = view_contact(at.later, jet->seat);
    if (next != NULL && next->life == jet->life) {
        jet->position_m = glms_vec3_lerp(jet->position_m, next->position_m, at.share);
        jet->velocity_mps = glms_vec3_lerp(jet->velocity_mps, next->velocity_mps, at.share);
        jet->attitude = glms_quat_nlerp(jet->attitude, next->attitude, at.share);
    }
}

static void move_missile(MissileContact *missile, Between at)
{
    const MissileContact *next = view_same_missile(at.later, missile);

    /* A missile is drawn by the own jet's clock while that flies, and so leaps as it stops. */
    if (next != NULL && at.later->self.status == at.earlier->self.status) {
        Motion *motion = &missile->motion;
        motion->position_m = glms_vec3_lerp(motion->position_m, next->motion.position_m, at.share);
    }
}

void footage_view(const Footage *footage, double time_s, View *view)
{
    const Between at = find(footage, time_s);
    copy_view(view, at.earlier);
    view->self = own_jet_at(at);
    for (int i = 0; i < view->contact_count; i++) {
        move_contact(&view->contacts[i], at);
    }
    for (int i = 0; i < view->missile_count; i++) {
        move_missile(&view->missiles[i], at);
    }
}
