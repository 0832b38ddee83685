/* The keys that choose an aircraft and a side. */
#ifndef CLIENT_INPUT_CHOOSING_H
#define CLIENT_INPUT_CHOOSING_H

#include "client/input/bindings.h"
#include "client/scene/scene.h"

/* Returns whether the event, or the action that it presses, asks for something that this match
 * offers, and then sets `choice`. */
bool choosing_take_event(const Scene *scene, const SDL_Event *event, Action action, Choice *choice);

/* The side that the pilot has asked for, or else is on. */
Team choosing_side(const Scene *scene);

#endif
