/* Hints and debriefs on the wire. */
#ifndef PROTO_WIRE_COACHING_H
#define PROTO_WIRE_COACHING_H

#include "common/world/debrief.h"
#include "common/world/habits.h"
#include "proto/wire/transport.h"
#include "proto/wire/wire.h"

/* Texts must be plain and not empty, but for a turning point's foe. Measures are clamped. */
void wire_hint(Wire *wire, Hint *hint);
void wire_turning_point(Wire *wire, TurningPoint *point);

void wire_habits(Wire *wire, Habits *habits);

/* All but the turning points themselves, which would not fit the same packet. */
void wire_debrief_head(Wire *wire, PilotDebrief *debrief);

/* As one message for the head, and then one for each turning point. */
void debrief_send(Transport transport, PeerId peer, const PilotDebrief *debrief);

#endif
