/* The gamepads, sticks, throttles and pedals that are plugged in just now. */
#ifndef CLIENT_INPUT_DEVICES_H
#define CLIENT_INPUT_DEVICES_H

#include <SDL_events.h>

#include "client/input/source.h"
#include "common/sys/error.h"

enum {
    DEVICES_MAX = 16, /* any more are ignored */
};

typedef struct Device {
    SDL_Joystick *joystick;  /* NULL in a free place */
    SDL_GameController *pad; /* NULL unless it is a gamepad */
    DeviceId id;
    bool could_be_stick; /* by how it lay as it was plugged in */
} Device;

typedef struct Devices {
    Device list[DEVICES_MAX];
    Family family;     /* the mouse, keys included, or the gamepad: whichever was last pressed */
    bool is_unfocused; /* another window has the player's attention */
} Devices;

/* Those that are there already arrive as events, like any plugged in later. */
bool devices_open(Devices *devices, Error *error);
void devices_close(Devices *devices);

/* Must see every event, before anything else that uses the devices does. */
void devices_take_event(Devices *devices, const SDL_Event *event);

/* Each is NULL if it is not plugged in. The first finds no gamepad. */
const Device *devices_find(const Devices *devices, DeviceId id);
const Device *devices_find_instance(const Devices *devices, SDL_JoystickID instance);

/* Whether the two name one joystick, as things are plugged in now. */
bool devices_are_one(const Devices *devices, DeviceId a, DeviceId b);

/* A keyboard and a mouse are taken for granted. */
bool devices_have_family(const Devices *devices, Family family);

/* Whether the source is bound, and its device is there. */
bool devices_have(const Devices *devices, Source source);

/* Where an axis stands, from -1 to 1. False if its device is not there. */
bool devices_read_axis(const Devices *devices, Source axis, float *reading);

/* As the maker calls it. */
const char *device_name(const Device *device);

/* The same for a joystick that a binding names, or else that it is not there. */
const char *devices_name_of(const Devices *devices, DeviceId id);

/* From SDL's whole numbers. */
float devices_scale_axis(Sint16 value);

#endif
