#include "client/ui/tips.h"

#include "client/scene/hazards.h"

#define AHEAD_COSINE 0.87F /* within 30 degrees of the nose */
#define READING_S 1.5F
#define OFFERED_S 6.0F
#define GOAL_TOLD_S 3.0F /* to someone who joins after the warm-up */
#define TOLD_ENOUGH_S 25.0F
#define NEWCOMER_S 60.0F
#define UNDER_FIRE_S 1.0F

static const char *const GOALS[MODE_COUNT] = {
    [MODE_FFA] = "Everyone is a foe: shoot down the most jets",
    [MODE_ELIMINATION] = "You have one life: be the last jet flying",
    [MODE_DUEL] = "One against one: each kill wins a round",
    [MODE_TEAMS] = "Shoot down foes; friends have a wedge above them",
    [MODE_CTF] = "Fly through their flag, and bring it to your base",
};

static bool is_ahead(const View *view, const Contact *contact)
{
    const FlightState *own = &view->self.flight;
    const vec3s way = vec3_unit(glms_vec3_sub(contact->position_m, own->position_m));
    return glms_vec3_dot(way, attitude_axes(own->attitude).forward) > AHEAD_COSINE;
}

static bool is_in_peril(const View *view)
{
    return hazards_obstacle(view) != OBSTACLE_NONE || hazards_is_stalling(view) ||
           arena_margin_m(&view->arena, view->self.flight.position_m) < 0;
}

static Tip attack(const View *view, const Contact *foe)
{
    if (view_lead(view, foe).in_range) {
        return view->self.cannon.overheated ? TIP_COOL : TIP_FIRE;
    }
    if (!view->has_missiles || view->self.missiles.count == 0) {
        return TIP_CLOSE_IN;
    }
    return view->self.lock.progress >= 1 ? TIP_LAUNCH : TIP_LOCK;
}

static Tip called_for(const Tips *tips, const Scene *scene, SeatId target)
{
    const View *view = &scene->view;
    const Contact *foe = view_contact(view, target);
    if (scene->since_hit_taken_s < UNDER_FIRE_S) {
        return TIP_BREAK;
    }
    if (!view->weapons_hot || tips->told_s[TIP_GOAL] < GOAL_TOLD_S) {
        return TIP_GOAL;
    }
    if (foe != NULL && is_ahead(view, foe)) {
        return attack(view, foe);
    }
    return view->flag_count > 0 ? TIP_GOAL : TIP_TURN;
}

void tips_update(Tips *tips, const Scene *scene, SeatId target, float elapsed_s)
{
    tips->has_killed = tips->has_killed || scene_own_standing(scene).kills > 0;
    if (scene->view.self.status != JET_FLYING || is_in_peril(&scene->view)) {
        tips->shown = TIP_NONE;
        tips->held_s = 0;
        return;
    }

    tips->flown_s += elapsed_s;
    tips->told_s[tips->shown] += elapsed_s;
    tips->held_s -= elapsed_s;
    if (tips->held_s > 0) {
        return;
    }

    const bool is_newcomer = !tips->has_killed || tips->flown_s < NEWCOMER_S;
    const Tip wanted = is_newcomer ? called_for(tips, scene, target) : TIP_NONE;
    const Tip tip = tips->told_s[wanted] < TOLD_ENOUGH_S ? wanted : TIP_NONE;
    tips->held_s = tip != tips->shown && tip != TIP_NONE ? READING_S : 0;
    tips->shown = tip;
}

void tips_offer(Tips *tips, Tip tip)
{
    if (tips->told_s[tip] == 0) {
        tips->shown = tip;
        tips->held_s = OFFERED_S;
    }
}

Phrase tips_words(Tip tip, ModeId mode, Prompts prompts)
{
    switch (tip) {
    case TIP_GOAL:
        return phrase_of("%s", GOALS[mode]);
    case TIP_TURN:
        return prompts_move_the_aim(prompts)
                   ? phrase_of("%s steers: follow the double arrow to a foe",
                               prompt_for_steering(prompts).text)
                   : phrase_of("Roll until the double arrow is at the top, then pull up");
    case TIP_CLOSE_IN:
        return phrase_of("Too far for the gun: speed up with %s",
                         prompt_for(prompts, ACTION_THROTTLE_UP).text);
    case TIP_LOCK:
        return phrase_of("Close in, and hold the foe inside the dashed circle");
    case TIP_LAUNCH:
        return phrase_of("Locked: launch a missile with %s",
                         prompt_for(prompts, ACTION_LAUNCH).text);
    case TIP_FIRE:
        return phrase_of("Put the cross on the diamond, and fire with %s",
                         prompt_for(prompts, ACTION_FIRE).text);
    case TIP_COOL:
        return phrase_of("Let the gun cool, and fire in short bursts");
    case TIP_BREAK:
        return phrase_of("You are under fire: turn hard, and keep turning");
    case TIP_COCKPIT:
        return phrase_of("The winged circle is where you are really going");
    default:
        return (Phrase){0};
    }
}
