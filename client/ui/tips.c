#include "client/ui/tips.h"

#include <stdio.h>

#include "client/scene/hazards.h"

#define AHEAD_COSINE 0.87F /* within 30 degrees of the nose */

static const char *const AIMS[MODE_COUNT] = {
    [MODE_FFA] = "Everyone is a foe: shoot down the most jets",
    [MODE_ELIMINATION] = "You have one life: be the last jet flying",
    [MODE_DUEL] = "One against one: each kill wins a round",
    [MODE_TEAMS] = "Shoot down the other side's jets",
    [MODE_CTF] = "Fly through their flag, and bring it to your base",
};

static Tip tip_of(const char *opening, const char *control, const char *ending)
{
    Tip tip;
    snprintf(tip.text, sizeof tip.text, "%s%s%s", opening, control, ending);
    return tip;
}

static bool is_ahead(const View *view, const Contact *contact)
{
    const FlightState *own = &view->self.flight;
    const vec3s way = vec3_unit(glms_vec3_sub(contact->position_m, own->position_m));
    return glms_vec3_dot(way, attitude_axes(own->attitude).forward) > AHEAD_COSINE;
}

static Tip attack(const View *view, const Contact *foe, Prompts prompts)
{
    if (foe == NULL || !is_ahead(view, foe)) {
        return tip_of("", prompt_for_steering(prompts).text, " steers: follow the double arrow");
    }
    if (view->self.cannon.overheated) {
        return tip_of("Let the gun cool, and fire in short bursts", "", "");
    }
    if (view_lead(view, foe).in_range) {
        return tip_of("Put the cross on the diamond, and fire with ",
                      prompt_for(prompts, ACTION_FIRE).text, "");
    }
    if (!view->has_missiles || view->self.missiles.count == 0) {
        return tip_of("Too far for the gun: close in with ",
                      prompt_for(prompts, ACTION_THROTTLE_UP).text, "");
    }
    if (view->self.lock.progress >= 1) {
        return tip_of("Locked: launch a missile with ", prompt_for(prompts, ACTION_LAUNCH).text,
                      "");
    }
    return tip_of("Close in, and hold the foe inside the dashed circle", "", "");
}

Tip tips_choose(const Scene *scene, SeatId target, Prompts prompts)
{
    const View *view = &scene->view;
    if (hazards_obstacle(view) != OBSTACLE_NONE || hazards_is_stalling(view) ||
        arena_margin_m(&view->arena, view->self.flight.position_m) < 0) {
        return (Tip){0};
    }

    const Contact *foe = view_contact(view, target);
    const bool has_errand = view->flag_count > 0 && (foe == NULL || !is_ahead(view, foe));
    if (scene->match.phase == PHASE_WARM_UP || has_errand) {
        return tip_of(AIMS[scene->match.mode], "", "");
    }
    return view->weapons_hot ? attack(view, foe, prompts) : (Tip){0};
}
