/* SDL's many kinds of input event as one: this source now reads that. */
#ifndef CLIENT_INPUT_REPORT_H
#define CLIENT_INPUT_REPORT_H

#include "client/input/devices.h"

typedef struct InputReport {
    Source source; /* its way is 0; its kind is SOURCE_NONE if the event is no such report */
    int value;     /* 0 or 1, an axis in SDL's units, a hat's bits, or the wheel's notches */
} InputReport;

InputReport input_report_of(const Devices *devices, const SDL_Event *event);

/* Whether it tells of the key, button, hat or axis that this source is, or is one way of. */
bool input_report_concerns(InputReport report, Source source, const Devices *devices);

/* Whether a source that it concerns is pressed now. */
bool input_report_presses(InputReport report, Source source, bool was_pressed);

#endif
