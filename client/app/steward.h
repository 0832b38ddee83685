/* The menus during a match: opens the one that the moment calls for, and carries out its orders. */
#ifndef CLIENT_APP_STEWARD_H
#define CLIENT_APP_STEWARD_H

#include "client/app/countdown.h"
#include "client/menu/menu.h"
#include "client/session/session.h"

typedef struct Steward {
    Menu *menu;
    bool is_attended; /* if not, the match goes on without focus, and into the next */
    Screen called_for;
    float in_results_s;
    bool has_paused;
    bool has_asked_for_debrief;
    Countdown countdown;
} Steward;

Steward steward_create(Menu *menu, bool is_attended);

/* Call it every frame once there is a scene. */
void steward_update(Steward *steward, Session *session, const Surroundings *around,
                    float elapsed_s);

/* For a resumed match, once it has been drawn: it has run on while the land was made, so it goes
 * back to its moment, and there waits for the pilot. */
void steward_take_over(Steward *steward, Session *session, const Scene *scene);

/* Pauses a solo match until the next update, whatever screen is open. */
void steward_hold(Steward *steward, Session *session, const Surroundings *around);

/* Heeds the press of a control that chats, votes, takes a seat, rewinds or retries. */
void steward_take_action(Steward *steward, Session *session, const Surroundings *around,
                         Action action);

/* The window is minimised or has no focus, and no menu is open. */
void steward_take_absence(Steward *steward, const Surroundings *around);

/* The player wants to close the window. Returns ORDER_QUIT, unless a host must first be warned. */
Order steward_take_close(Steward *steward, const Surroundings *around);

/* Orders to leave are not its business. */
void steward_obey(Steward *steward, Session *session, const Surroundings *around, Order order);

#endif
