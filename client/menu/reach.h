/* Bringing friends to a match: the invite, and what its host is told of who can come. */
#ifndef CLIENT_MENU_REACH_H
#define CLIENT_MENU_REACH_H

#include "client/menu/menu.h"

/* The button that copies a host's invite, or the one that a guest came by. */
void reach_offer_invite(Menu *menu, const Surroundings *around, Area area);

/* The host's card, in the top right corner. Returns where the room below it begins. */
float reach_show_card(Menu *menu, const Publicity *publicity);

#endif
