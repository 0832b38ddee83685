#include "client/input/report.h"

/* An axis used as a button lets go lower than it presses, so that noise cannot make it chatter. */
#define AXIS_PRESSES_AT 0.4F
#define AXIS_LETS_GO_AT 0.3F

static InputReport report_of(SourceKind kind, int code, int value)
{
    return (InputReport){{.kind = kind, .code = code}, value};
}

/* A gamepad reports everything twice, the second time as a joystick. */
static InputReport from_joystick(const Devices *devices, SDL_JoystickID instance,
                                 InputReport report)
{
    const Device *device = devices_find_instance(devices, instance);
    if (device == NULL || device->pad != NULL) {
        return (InputReport){0};
    }
    report.source.device = device->id;

    /* As a device goes, SDL puts its axes back to their first readings, wherever those were. */
    if (!SDL_JoystickGetAttached(device->joystick)) {
        report.value = 0;
    }
    return report;
}

InputReport input_report_of(const Devices *devices, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return report_of(event->key.repeat ? SOURCE_NONE : SOURCE_KEY,
                         (int)event->key.keysym.scancode, event->type == SDL_KEYDOWN);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return report_of(SOURCE_MOUSE_BUTTON, event->button.button,
                         event->type == SDL_MOUSEBUTTONDOWN);
    case SDL_MOUSEWHEEL:
        return report_of(SOURCE_WHEEL, 0, event->wheel.y);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return report_of(SOURCE_PAD_BUTTON, event->cbutton.button,
                         event->type == SDL_CONTROLLERBUTTONDOWN);
    case SDL_CONTROLLERAXISMOTION:
        return report_of(SOURCE_PAD_AXIS, event->caxis.axis, event->caxis.value);
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        return from_joystick(
            devices, event->jbutton.which,
            report_of(SOURCE_JOY_BUTTON, event->jbutton.button, event->type == SDL_JOYBUTTONDOWN));
    case SDL_JOYHATMOTION:
        return from_joystick(devices, event->jhat.which,
                             report_of(SOURCE_JOY_HAT, event->jhat.hat, event->jhat.value));
    case SDL_JOYAXISMOTION:
        return from_joystick(devices, event->jaxis.which,
                             report_of(SOURCE_JOY_AXIS, event->jaxis.axis, event->jaxis.value));
    default:
        return (InputReport){0};
    }
}

bool input_report_concerns(InputReport report, Source source, const Devices *devices)
{
    if (source.kind == SOURCE_NONE || source.kind != report.source.kind ||
        source.code != report.source.code) {
        return false;
    }
    return source_family(source) != FAMILY_JOYSTICK ||
           devices_are_one(devices, source.device, report.source.device);
}

bool input_report_presses(InputReport report, Source source, bool was_pressed)
{
    switch (source.kind) {
    case SOURCE_PAD_AXIS:
    case SOURCE_JOY_AXIS:
        return devices_scale_axis((Sint16)report.value) * (float)source.way >
               (was_pressed ? AXIS_LETS_GO_AT : AXIS_PRESSES_AT);
    case SOURCE_JOY_HAT:
        return (report.value & source.way) != 0;
    case SOURCE_WHEEL:
        return report.value * source.way > 0;
    default:
        return report.value != 0;
    }
}
