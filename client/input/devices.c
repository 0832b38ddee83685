#include "client/input/devices.h"

#include <SDL.h>

#include "common/flight/maths.h"

#define STICK_RESTS_WITHIN 0.25F

/* Pedals have axes too, but next to no buttons. */
enum {
    STICK_AXES_MIN = 2,
    STICK_BUTTONS_MIN = 2,
};

bool devices_open(Devices *devices, Error *error)
{
    *devices = (Devices){.family = FAMILY_MOUSE};
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 ||
           error_set(error, "cannot look for gamepads and joysticks: %s", SDL_GetError());
}

static void close_device(Device *device)
{
    if (device->pad != NULL) {
        SDL_GameControllerClose(device->pad);
    }
    if (device->joystick != NULL) {
        SDL_JoystickClose(device->joystick);
    }
    *device = (Device){0};
}

void devices_close(Devices *devices)
{
    for (int i = 0; i < DEVICES_MAX; i++) {
        close_device(&devices->list[i]);
    }
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static bool is_joystick(const Device *device)
{
    return device->joystick != NULL && device->pad == NULL;
}

/* Most throttles have no spring that centres them. Those whose first axes are a little sprung
 * thumbstick give themselves away only by name. */
static bool could_be_stick(SDL_Joystick *joystick)
{
    const char *name = SDL_JoystickName(joystick);
    if (name != NULL && SDL_strcasestr(name, "throttle") != NULL) {
        return false;
    }
    for (int axis = 0; axis < STICK_AXES_MIN; axis++) {
        if (fabsf(devices_scale_axis(SDL_JoystickGetAxis(joystick, axis))) > STICK_RESTS_WITHIN) {
            return false;
        }
    }
    return SDL_JoystickNumAxes(joystick) >= STICK_AXES_MIN &&
           SDL_JoystickNumButtons(joystick) >= STICK_BUTTONS_MIN;
}

/* One that SDL knows for a flight stick, or else the first that could be one. */
static const Device *find_flight_stick(const Devices *devices)
{
    const Device *likely = NULL;
    for (int i = 0; i < DEVICES_MAX; i++) {
        const Device *device = &devices->list[i];
        if (!is_joystick(device)) {
            continue;
        }
        const SDL_JoystickType type = SDL_JoystickGetType(device->joystick);
        if (type == SDL_JOYSTICK_TYPE_FLIGHT_STICK) {
            return device;
        }
        if (likely == NULL && type == SDL_JOYSTICK_TYPE_UNKNOWN && device->could_be_stick) {
            likely = device;
        }
    }
    return likely;
}

static bool is_same_id(DeviceId a, DeviceId b)
{
    return a.twin == b.twin && strcmp(a.model, b.model) == 0;
}

const Device *devices_find(const Devices *devices, DeviceId id)
{
    if (*id.model == '\0') {
        return find_flight_stick(devices);
    }
    for (int i = 0; i < DEVICES_MAX; i++) {
        const Device *device = &devices->list[i];
        if (is_joystick(device) && is_same_id(device->id, id)) {
            return device;
        }
    }
    return NULL;
}

const Device *devices_find_instance(const Devices *devices, SDL_JoystickID instance)
{
    for (int i = 0; i < DEVICES_MAX; i++) {
        const Device *device = &devices->list[i];
        if (device->joystick != NULL && SDL_JoystickInstanceID(device->joystick) == instance) {
            return device;
        }
    }
    return NULL;
}

bool devices_are_one(const Devices *devices, DeviceId a, DeviceId b)
{
    const Device *device = devices_find(devices, a);
    return device != NULL ? device == devices_find(devices, b) : is_same_id(a, b);
}

bool devices_have_family(const Devices *devices, Family family)
{
    for (int i = 0; i < DEVICES_MAX; i++) {
        const Device *device = &devices->list[i];
        if (family == FAMILY_GAMEPAD ? device->pad != NULL : is_joystick(device)) {
            return true;
        }
    }
    return family < FAMILY_GAMEPAD;
}

bool devices_have(const Devices *devices, Source source)
{
    const Family family = source_family(source);
    if (family == FAMILY_JOYSTICK) {
        return devices_find(devices, source.device) != NULL;
    }
    return source.kind != SOURCE_NONE && devices_have_family(devices, family);
}

const char *device_name(const Device *device)
{
    const char *name = SDL_JoystickName(device->joystick);
    return name != NULL ? name : "Joystick";
}

const char *devices_name_of(const Devices *devices, DeviceId id)
{
    const Device *device = devices_find(devices, id);
    if (device != NULL) {
        return device_name(device);
    }
    return *id.model == '\0' ? "any flight stick" : "unplugged";
}

/* SDL has gamepad layouts for some flight sticks, which would hide most of their buttons. */
static bool is_gamepad(int index)
{
    const SDL_JoystickType type = SDL_JoystickGetDeviceType(index);
    return SDL_IsGameController(index) && type != SDL_JOYSTICK_TYPE_FLIGHT_STICK &&
           type != SDL_JOYSTICK_TYPE_THROTTLE;
}

/* A twin keeps its number while the other is unplugged, so that they never swap jobs. */
static DeviceId unused_id(const Devices *devices, int index)
{
    DeviceId id = {0};
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), id.model, sizeof id.model);
    while (devices_find(devices, id) != NULL) {
        id.twin++;
    }
    return id;
}

/* A free place again if it cannot be opened. */
static Device open_device(const Devices *devices, int index)
{
    SDL_Joystick *joystick = SDL_JoystickOpen(index);
    if (joystick == NULL) {
        return (Device){0};
    }
    return (Device){
        .joystick = joystick,
        .pad = is_gamepad(index) ? SDL_GameControllerOpen(index) : NULL,
        .id = unused_id(devices, index),
        .could_be_stick = could_be_stick(joystick),
    };
}

static void plug_in(Devices *devices, int index)
{
    if (devices_find_instance(devices, SDL_JoystickGetDeviceInstanceID(index)) != NULL) {
        return;
    }
    for (int i = 0; i < DEVICES_MAX; i++) {
        if (devices->list[i].joystick == NULL) {
            devices->list[i] = open_device(devices, index);
            return;
        }
    }
}

static void unplug(Devices *devices, SDL_JoystickID instance)
{
    const Device *device = devices_find_instance(devices, instance);
    if (device != NULL) {
        close_device(&devices->list[device - devices->list]);
    }
}

static void take_window_event(Devices *devices, Uint8 kind)
{
    if (kind == SDL_WINDOWEVENT_FOCUS_LOST || kind == SDL_WINDOWEVENT_FOCUS_GAINED) {
        devices->is_unfocused = kind == SDL_WINDOWEVENT_FOCUS_LOST;
    }
}

void devices_take_event(Devices *devices, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_JOYDEVICEADDED:
        plug_in(devices, event->jdevice.which);
        break;
    case SDL_JOYDEVICEREMOVED:
        unplug(devices, event->jdevice.which);
        break;
    case SDL_WINDOWEVENT:
        take_window_event(devices, event->window.event);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        devices->family = FAMILY_GAMEPAD;
        break;
    case SDL_KEYDOWN:
    case SDL_MOUSEBUTTONDOWN:
        devices->family = FAMILY_MOUSE;
        break;
    default:
        break;
    }
}

float devices_scale_axis(Sint16 value)
{
    return greater((float)value / SDL_JOYSTICK_AXIS_MAX, -1);
}

/* Of several gamepads, the one that is pushed furthest counts. */
static bool read_pads(const Devices *devices, SDL_GameControllerAxis axis, float *reading)
{
    bool found = false;
    for (int i = 0; i < DEVICES_MAX; i++) {
        if (devices->list[i].pad != NULL) {
            const float own =
                devices_scale_axis(SDL_GameControllerGetAxis(devices->list[i].pad, axis));
            *reading = fabsf(own) > fabsf(*reading) ? own : *reading;
            found = true;
        }
    }
    return found;
}

bool devices_read_axis(const Devices *devices, Source axis, float *reading)
{
    *reading = 0;
    if (axis.kind == SOURCE_PAD_AXIS) {
        return read_pads(devices, (SDL_GameControllerAxis)axis.code, reading);
    }

    const Device *device = axis.kind == SOURCE_JOY_AXIS ? devices_find(devices, axis.device) : NULL;
    if (device == NULL || !SDL_JoystickGetAttached(device->joystick) ||
        axis.code >= SDL_JoystickNumAxes(device->joystick)) {
        return false;
    }
    *reading = devices_scale_axis(SDL_JoystickGetAxis(device->joystick, axis.code));
    return true;
}
