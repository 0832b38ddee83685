#include "client/app/steward.h"

#include "client/app/trip.h"
#include "client/menu/screens.h"

/* So that a finger still on the trigger presses no button. */
#define RESULTS_DELAY_S 1.5F

/* A solo match stops this long before its results would give way to the next one. */
#define RESULTS_HOLD_S 2.0F

#define FIRST_COUNT_S 3.0F
#define LATER_COUNT_S 2.0F

Steward steward_create(Menu *menu, bool is_attended)
{
    menu_switch(menu, SCREEN_JOINING);
    return (Steward){.menu = menu, .is_attended = is_attended, .called_for = SCREEN_JOINING};
}

static Screen screen_called_for(const Steward *steward, const Scene *scene)
{
    if (scene->is_rejoining) {
        return SCREEN_REJOINING;
    }
    if (scene->match.phase == PHASE_LOBBY) {
        return SCREEN_LOBBY;
    }
    if (scene->tuition.report.stage == LESSON_OVER && steward->is_attended) {
        return SCREEN_LESSON_RESULT;
    }
    const bool is_over = steward->in_results_s > RESULTS_DELAY_S;
    return is_over && steward->is_attended ? SCREEN_RESULTS : SCREEN_NONE;
}

/* Somebody who is busy in the pause menu is left there, unless the lobby calls, and a debrief may
 * be read until a match leaves the lobby. Only a lost connection interrupts a sentence. */
static bool may_interrupt(const Steward *steward, Screen screen)
{
    const Menu *menu = steward->menu;
    if (screen == SCREEN_REJOINING) {
        return true;
    }
    if (menu_screen(menu) == SCREEN_DEBRIEF || menu_screen(menu) == SCREEN_HABITS) {
        return steward->called_for == SCREEN_LOBBY;
    }
    const int pause_depth = menu->stack[1].screen == SCREEN_RESULTS ? 2 : 1;
    const bool is_busy =
        menu->depth >= pause_depth && menu->stack[pause_depth].screen == SCREEN_PAUSE;
    return menu_screen(menu) != SCREEN_CHAT && (!is_busy || screen == SCREEN_LOBBY);
}

static bool wants_pause(const Steward *steward, const Surroundings *around)
{
    const Screen screen = menu_screen(steward->menu);
    if (around->venue != VENUE_SOLO || screen == SCREEN_NONE) {
        return countdown_holds(&steward->countdown);
    }
    return screen != SCREEN_RESULTS || around->scene->phase_left_s < RESULTS_HOLD_S;
}

void steward_update(Steward *steward, Session *session, const Surroundings *around, float elapsed_s)
{
    const bool in_results = around->scene->match.phase == PHASE_RESULTS;
    steward->in_results_s = in_results ? steward->in_results_s + elapsed_s : 0;

    const Screen screen = screen_called_for(steward, around->scene);
    if (screen != steward->called_for && may_interrupt(steward, screen)) {
        menu_switch(steward->menu, screen);
        steward->called_for = screen;
    }

    const bool pauses = wants_pause(steward, around);
    if (pauses && !steward->has_paused) {
        session_pause(session);
    } else if (!pauses && steward->has_paused) {
        session_resume(session);
    }
    steward->has_paused = pauses;

    const bool asks = around->scene->match.is_paused && debrief_is_awaited(steward->menu, around);
    if (asks && !steward->has_asked_for_debrief) {
        session_ask_for_debrief(session);
    }
    steward->has_asked_for_debrief = asks;
}

void steward_take_over(Steward *steward, Session *session, const Scene *scene)
{
    session_restart(session);
    steward->countdown = countdown_after_jump(scene, FIRST_COUNT_S);
}

void steward_hold(Steward *steward, Session *session, const Surroundings *around)
{
    if (around->venue == VENUE_SOLO && !steward->has_paused) {
        session_pause(session);
        steward->has_paused = true;
    }
}

void steward_take_action(Steward *steward, Session *session, const Surroundings *around,
                         Action action)
{
    const bool has_company = around->venue != VENUE_SOLO;
    if ((action == ACTION_CHAT || action == ACTION_TEAM_CHAT) && has_company) {
        chat_open(steward->menu, action == ACTION_TEAM_CHAT);
    } else if (action == ACTION_RADIO && has_company && menu_screen(steward->menu) != SCREEN_NONE) {
        menu_open(steward->menu, SCREEN_QUICK_MESSAGES);
    } else if (action == ACTION_VOTE_YES || action == ACTION_VOTE_NO) {
        session_say(session, false, action == ACTION_VOTE_YES ? "/yes" : "/no");
    } else if (action == ACTION_TAKE_SEAT && scene_is_spectated(around->scene)) {
        session_take_seat(session);
    } else if (action == ACTION_REWIND && !has_company && !tuition_is_on(&around->scene->tuition)) {
        steward_obey(steward, session, around, ORDER_REWIND);
    } else if (action == ACTION_RETRY && around->is_resumed) {
        steward_obey(steward, session, around, ORDER_RESTART);
    }
}

void steward_take_absence(Steward *steward, const Surroundings *around)
{
    if (around->venue == VENUE_SOLO && steward->is_attended) {
        menu_open(steward->menu, SCREEN_PAUSE);
    }
}

Order steward_take_close(Steward *steward, const Surroundings *around)
{
    Menu *menu = steward->menu;
    if (around->scene == NULL || menu_screen(menu) == SCREEN_PARTING) {
        return ORDER_QUIT;
    }
    menu->order = ORDER_NONE;
    parting_ask(menu, around, ORDER_QUIT);
    return menu->order;
}

static void await_jump(Steward *steward, const Scene *scene, bool is_into_a_fight)
{
    menu_switch(steward->menu, SCREEN_NONE);
    steward->in_results_s = 0;
    steward->countdown = is_into_a_fight && !scene_is_spectated(scene)
                             ? countdown_after_jump(scene, LATER_COUNT_S)
                             : (Countdown){0};
}

void steward_obey(Steward *steward, Session *session, const Surroundings *around, Order order)
{
    Menu *menu = steward->menu;
    switch (order) {
    case ORDER_RESTART:
        session_restart(session);
        await_jump(steward, around->scene, around->is_resumed);
        break;
    case ORDER_REWIND:
        session_rewind(session);
        await_jump(steward, around->scene, true);
        break;
    case ORDER_CHOOSE:
        session_choose(session, menu->choice);
        break;
    case ORDER_TOGGLE_READY:
        session_set_ready(session, !scene_own_standing(around->scene).is_ready);
        break;
    case ORDER_ARRANGE:
        session_set_rules(session, trip_rules(&around->preferences->plan, around->catalog));
        break;
    case ORDER_START:
        session_start_match(session);
        break;
    case ORDER_RETURN_TO_LOBBY:
        session_return_to_lobby(session);
        break;
    case ORDER_SAY:
        session_say(session, menu->saying.is_for_team, menu->saying.words.text);
        break;
    case ORDER_TOGGLE_MUTE:
        session_mute(session, menu->tag, !society_is_muted(&around->scene->society, menu->tag));
        break;
    case ORDER_TAKE_SEAT:
        session_take_seat(session);
        break;
    case ORDER_ERASE_HABITS:
        session_erase_habits(session);
        break;
    case ORDER_SET_OPENNESS:
        session_set_openness(session, menu->openness);
        break;
    default:
        break;
    }
}
