/* The screens, one a file. Each draws itself with the menu's kit, and acts on its gesture. */
#ifndef CLIENT_MENU_SCREENS_H
#define CLIENT_MENU_SCREENS_H

#include "client/menu/menu.h"

void callsign_show(Menu *menu, const Surroundings *around);
void home_show(Menu *menu, const Surroundings *around);
void single_player_show(Menu *menu, const Surroundings *around);
void training_show(Menu *menu, const Surroundings *around);
void training_offer_show(Menu *menu, const Surroundings *around);
void lesson_result_show(Menu *menu, const Surroundings *around);
void multiplayer_show(Menu *menu, const Surroundings *around);
void hangar_show(Menu *menu, const Surroundings *around);
void settings_show(Menu *menu, const Surroundings *around);
void controls_show(Menu *menu, const Surroundings *around);
void axis_show(Menu *menu, const Surroundings *around);
void binding_show(Menu *menu, const Surroundings *around);
void defaults_show(Menu *menu, const Surroundings *around);
void trouble_show(Menu *menu, const Surroundings *around);
void joining_show(Menu *menu, const Surroundings *around);
void lobby_show(Menu *menu, const Surroundings *around);
void pause_show(Menu *menu, const Surroundings *around);
void parting_show(Menu *menu, const Surroundings *around);
void results_show(Menu *menu, const Surroundings *around);
void debrief_show(Menu *menu, const Surroundings *around);
void identity_show(Menu *menu, const Surroundings *around);
void host_password_show(Menu *menu, const Surroundings *around);
void password_show(Menu *menu, const Surroundings *around);
void key_changed_show(Menu *menu, const Surroundings *around);
void rejoining_show(Menu *menu, const Surroundings *around);
void chat_show(Menu *menu, const Surroundings *around);
void quick_messages_show(Menu *menu, const Surroundings *around);
void vote_show(Menu *menu, const Surroundings *around);
void pilots_show(Menu *menu, const Surroundings *around);
void leaderboard_show(Menu *menu, const Surroundings *around);
void recordings_show(Menu *menu, const Surroundings *around);
void recording_show(Menu *menu, const Surroundings *around);
void deleting_show(Menu *menu, const Surroundings *around);
void replay_menu_show(Menu *menu, const Surroundings *around);
void servers_show(Menu *menu, const Surroundings *around);
void directory_show(Menu *menu, const Surroundings *around);
void quick_match_show(Menu *menu, const Surroundings *around);
void nobody_to_join_show(Menu *menu, const Surroundings *around);
void habits_show(Menu *menu, const Surroundings *around);
void learning_show(Menu *menu, const Surroundings *around);

/* A page that asks for patience. Returns whether the player has cancelled. */
bool joining_wait(Kit *kit, const char *title, const char *subtitle);

/* Orders the next of the shortlist to be joined or, after the last, sees to a local match. */
void quick_match_go_on(Menu *menu, const Preferences *preferences);

void directory_open(Menu *menu, const Preferences *preferences);

/* The row that names the directory, and opens its screen. */
void directory_link(Menu *menu, const Preferences *preferences);

/* Opens the list of lessons, at the first that has no medal yet. */
void training_open(Menu *menu, const Preferences *preferences);

/* The pause menu, during a lesson. */
void lesson_pause_show(Menu *menu, const Surroundings *around);

/* Gives the order for this lesson of the syllabus. */
void training_begin(Menu *menu, int lesson);

void recordings_open(Menu *menu);

/* Each orders its recording to be watched or flown again: from the turning point, if there is one.
 * With a NULL path it is that of the match in hand. NO_SEAT leaves the jet to the replay. */
void replay_open(Menu *menu, const char *path, SeatId seat, const TurningPoint *point);
void replay_fly_again(Menu *menu, const char *path, SeatId seat, const TurningPoint *point);

/* The buttons that watch and keep the match in hand, for where it is recorded. */
bool take_is_offered(const Surroundings *around);
void take_offer(Menu *menu, const Surroundings *around, Area watch, Area keep);

/* The button that resumes the saved match, if there is one. */
void saved_match_link(Menu *menu, const Surroundings *around);

void identity_screen_open(Menu *menu);

/* The row that says whether hosted matches have a password, and opens its screen. */
void host_password_link(Menu *menu);

/* Asks for the password of the menu's `server`. */
void password_open(Menu *menu, bool was_wrong);

/* Asks whether to trust the new key of the menu's `server`. */
void key_changed_open(Menu *menu, const PublicKey *key);

/* The server's debrief of the player's last match, or of a solo match as far as it has come. */
bool debrief_is_offered(const Surroundings *around);
void debrief_open(Menu *menu, const Surroundings *around);
bool debrief_is_awaited(const Menu *menu, const Surroundings *around);

/* That of a recording's pilot: with NO_SEAT, of its first person. */
void debrief_open_recording(Menu *menu, const char *path, SeatId seat);

void chat_open(Menu *menu, bool is_for_team);

/* The fading chat and the vote, to the right of a page. */
void chat_draw_aside(Menu *menu, const Surroundings *around);

/* Fills the field with the callsign, or with a suggestion where there is none yet. */
void callsign_open(Menu *menu, const Preferences *preferences);

/* The row that names the chosen aircraft, and opens the hangar. */
void hangar_link(Menu *menu, const Surroundings *around);

/* The row that says whether the bots learn, and opens its screen. */
void learning_link(Menu *menu, const Surroundings *around);

/* The rows that open the controls and the settings. */
void settings_links(Menu *menu);

/* Opens the tuning of an axis, and first asks for one if none is bound. */
void axis_open(Menu *menu, const Surroundings *around, Slot slot);

/* Asks for the key, button or axis that is to fill the slot. */
void binding_open(Menu *menu, const Surroundings *around, Slot slot);

/* Returns whether the event is the answer to that. */
bool binding_take_event(Menu *menu, const SDL_Event *event);

/* Keeps the picture of the devices current. Returns whether the event is a try of the stick that
 * is being tuned, which must not work the menu too. */
bool controls_take_movement(Menu *menu, const SDL_Event *event);

/* Gives an order that leaves the match. A host is first warned that this ends it for all. */
void parting_ask(Menu *menu, const Surroundings *around, Order order);

#endif
