#include "client/input/capture.h"

#include "client/input/report.h"
#include "common/flight/maths.h"

/* Of the 2 from end to end. A stick pushed one way strays less than this in the other. */
#define DELIBERATE_TRAVEL 0.6F

Capture capture_begin(const Devices *devices, Slot slot)
{
    Capture capture = {.slot = slot};
    for (int code = 0; code < SDL_CONTROLLER_AXIS_MAX; code++) {
        const Source axis = {.kind = SOURCE_PAD_AXIS, .code = code};
        devices_read_axis(devices, axis, &capture.pad_rest[code]);
    }

    for (int i = 0; i < DEVICES_MAX; i++) {
        for (int code = 0; code < CAPTURE_AXES_MAX && devices->list[i].joystick != NULL; code++) {
            const Source axis = {SOURCE_JOY_AXIS, code, 0, devices->list[i].id};
            devices_read_axis(devices, axis, &capture.joystick_rest[i][code]);
        }
    }
    return capture;
}

static float rest_of(const Capture *capture, const Devices *devices, Source axis)
{
    if (axis.kind == SOURCE_PAD_AXIS) {
        return capture->pad_rest[axis.code];
    }
    return capture->joystick_rest[devices_find(devices, axis.device) - devices->list][axis.code];
}

/* A thumbstick that was held as the wait began must not be caught as it springs back. */
static bool catch_axis(const Capture *capture, const Devices *devices, InputReport report,
                       Source *source)
{
    const float travel =
        devices_scale_axis((Sint16)report.value) - rest_of(capture, devices, *source);
    source->way = travel > 0 ? 1 : -1;

    const bool may_be_lever = capture->slot.is_axis && source->kind == SOURCE_JOY_AXIS;
    return fabsf(travel) > DELIBERATE_TRAVEL && source_is_known(*source) &&
           (may_be_lever || input_report_presses(report, *source, false));
}

bool capture_take_event(Capture *capture, const Devices *devices, const SDL_Event *event,
                        Source *source)
{
    if (event->type == SDL_JOYDEVICEADDED || event->type == SDL_JOYDEVICEREMOVED) {
        *capture = capture_begin(devices, capture->slot);
    }

    const InputReport report = input_report_of(devices, event);
    *source = report.source;
    if (source_family(*source) != capture->slot.family || source_is_reserved(*source)) {
        return false;
    }
    if (source->kind == SOURCE_PAD_AXIS || source->kind == SOURCE_JOY_AXIS) {
        return source->code < CAPTURE_AXES_MAX && catch_axis(capture, devices, report, source);
    }
    if (capture->slot.is_axis || report.value == 0) {
        return false;
    }

    if (source->kind == SOURCE_WHEEL) {
        source->way = report.value > 0 ? 1 : -1;
    } else if (source->kind == SOURCE_JOY_HAT) {
        source->way = report.value;
    }

    /* This turns away a hat's diagonals, and keys that SDL cannot place. */
    return source_is_known(*source);
}
