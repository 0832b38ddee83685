/* One place in the bindings, and the rule that no source does two jobs. */
#ifndef CLIENT_INPUT_SLOT_H
#define CLIENT_INPUT_SLOT_H

#include "client/input/bindings.h"
#include "client/input/devices.h"

typedef struct Slot {
    bool is_axis;
    int index; /* an Axis or an Action */
    Family family;
} Slot;

const Title *slot_title(Slot slot);
Source slot_source(const Bindings *bindings, Slot slot);
void slot_clear(Bindings *bindings, Slot slot);

/* Finds another slot that has this source, or the axis that it is one way of, or one way of it. */
bool slot_find_rival(const Bindings *bindings, const Devices *devices, Slot slot, Source source,
                     Slot *rival);

/* Takes the source from every rival. For an axis, a way that is given becomes the positive one. */
void slot_bind(Bindings *bindings, const Devices *devices, Slot slot, Source source);

/* Whether the rival could do with what the slot has now. */
bool slot_can_swap(const Bindings *bindings, Slot slot, Slot rival);

/* Binds the source, and gives the rival what the slot had. */
void slot_swap(Bindings *bindings, const Devices *devices, Slot slot, Source source, Slot rival);

#endif
