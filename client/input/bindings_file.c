#include "client/input/bindings_file.h"

#include <cJSON.h>
#include <ctype.h>

#include "client/input/slot.h"

enum {
    TWINS_MAX = 16,
};

/* So that 0.15 is not written as 0.15000000596046448. */
#define WRITTEN_STEPS 1000.0

static const char *const FAMILY_KEYS[FAMILY_COUNT] = {"key", "mouse", "gamepad", "joystick"};

static const char *const BUTTON_EXAMPLES[FAMILY_COUNT] = {
    "a key as named on a US keyboard, such as \"W\" or \"Space\"",
    "a mouse button, such as \"Left click\", \"Mouse 4\" or \"Wheel up\"",
    "a gamepad's button, such as \"A\", \"D-pad up\" or \"RT+\"",
    "a joystick's button, such as \"Button 1\", \"Hat 1 up\" or \"Axis 3 +\"",
};

typedef struct Reading {
    Bindings bindings; /* over the defaults */
    Bindings given;    /* only the sources that the file has named so far */
} Reading;

static bool is_whole_axis(Source source)
{
    return (source.kind == SOURCE_PAD_AXIS || source.kind == SOURCE_JOY_AXIS) && source.way == 0;
}

static Source read_source(Json value, Family family, bool wants_axis)
{
    Source source = {0};
    const char *spelling = json_text(value);
    if (*spelling != '\0' &&
        (!source_parse(&source, family, spelling) || is_whole_axis(source) != wants_axis)) {
        const char *axis_example = family == FAMILY_GAMEPAD ? "an axis, such as \"Left stick X\""
                                                            : "an axis, such as \"Axis 1\"";
        json_refuse(value, "%s, or \"\" for none",
                    wants_axis ? axis_example : BUTTON_EXAMPLES[family]);
    }
    return source;
}

static DeviceId read_device(Json *object)
{
    DeviceId device = {0};
    if (json_has(object, "device")) {
        const Json value = json_member(object, "device");
        const char *model = json_text(value);
        if (strlen(model) != MODEL_ID_DIGITS ||
            strspn(model, "0123456789abcdefABCDEF") != MODEL_ID_DIGITS) {
            json_refuse(value, "a device's GUID, of %d hexadecimal digits", MODEL_ID_DIGITS);
            return device;
        }
        for (int i = 0; i < MODEL_ID_DIGITS; i++) {
            device.model[i] = (char)tolower(model[i]);
        }
    }
    if (json_has(object, "twin")) {
        device.twin = json_int(json_member(object, "twin"), 0, TWINS_MAX - 1);
    }
    return device;
}

/* A source is simply taken from a default, but the file may not give it two jobs itself. */
static void read_slot(Reading *reading, Slot slot, Json *object, const char *key)
{
    static const Devices NONE;
    const Json value = json_member(object, key);
    Source source = read_source(value, slot.family, slot.is_axis);
    if (slot.family == FAMILY_JOYSTICK) {
        source.device = read_device(object);
    }

    Slot rival;
    if (source_is_reserved(source) && slot.index != ACTION_PAUSE) {
        json_refuse(value, "something else, as that always pauses");
    } else if (slot_find_rival(&reading->given, &NONE, slot, source, &rival)) {
        json_refuse(value, "something else, as \"%s\" has that", slot_title(rival)->key);
    }
    slot_bind(&reading->given, &NONE, slot, source);
    slot_bind(&reading->bindings, &NONE, slot, source);
}

static void read_float(Json *object, const char *key, float min, float max, float *target)
{
    if (json_has(object, key)) {
        *target = json_float(json_member(object, key), min, max);
    }
}

static void read_response(Json *object, Tuning *tuning)
{
    if (json_has(object, "inverted")) {
        tuning->inverted = json_bool(json_member(object, "inverted"));
    }
    read_float(object, "curve", 0, 1, &tuning->curve);
    read_float(object, "sensitivity", SENSITIVITY_MIN, SENSITIVITY_MAX, &tuning->sensitivity);
}

static void read_action(Reading *reading, Action action, Json object)
{
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        if (json_has(&object, FAMILY_KEYS[family])) {
            read_slot(reading, (Slot){false, (int)action, family}, &object, FAMILY_KEYS[family]);
        }
    }
    json_end_object(&object);
}

static void read_axis_binding(Reading *reading, Slot slot, Json object)
{
    if (json_has(&object, "axis")) {
        read_slot(reading, slot, &object, "axis");
    }

    Tuning *tuning = &reading->bindings.axes[slot.index][slot.family].tuning;
    read_float(&object, "dead_zone", 0, DEAD_ZONE_MAX, &tuning->dead_zone);
    read_response(&object, tuning);
    json_end_object(&object);
}

static void read_axis(Reading *reading, Axis axis, Json object)
{
    for (Family family = FAMILY_GAMEPAD; family < FAMILY_COUNT; family++) {
        if (json_has(&object, FAMILY_KEYS[family])) {
            read_axis_binding(reading, (Slot){true, (int)axis, family},
                              json_member(&object, FAMILY_KEYS[family]));
        }
    }
    json_end_object(&object);
}

static void read_actions(Reading *reading, Json object)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (json_has(&object, ACTION_TITLES[action].key)) {
            read_action(reading, action, json_member(&object, ACTION_TITLES[action].key));
        }
    }
    json_end_object(&object);
}

static void read_axes(Reading *reading, Json object)
{
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (json_has(&object, AXIS_TITLES[axis].key)) {
            read_axis(reading, axis, json_member(&object, AXIS_TITLES[axis].key));
        }
    }
    json_end_object(&object);
}

Bindings bindings_read(Json object)
{
    Reading reading = {.bindings = bindings_default()};
    if (json_has(&object, "mouse")) {
        Json mouse = json_member(&object, "mouse");
        read_response(&mouse, &reading.bindings.mouse);
        json_end_object(&mouse);
    }
    if (json_has(&object, "actions")) {
        read_actions(&reading, json_member(&object, "actions"));
    }
    if (json_has(&object, "axes")) {
        read_axes(&reading, json_member(&object, "axes"));
    }
    json_end_object(&object);
    return reading.bindings;
}

static bool write_float(cJSON *object, const char *key, float value)
{
    const double rounded = round((double)value * WRITTEN_STEPS) / WRITTEN_STEPS;
    return cJSON_AddNumberToObject(object, key, rounded) != NULL;
}

static bool write_source(cJSON *object, const char *key, Source source)
{
    const Label spelling = source_spelling(source);
    const DeviceId *device = &source.device;
    return cJSON_AddStringToObject(object, key, spelling.text) &&
           (*device->model == '\0' || cJSON_AddStringToObject(object, "device", device->model)) &&
           (device->twin == 0 || cJSON_AddNumberToObject(object, "twin", device->twin));
}

static bool write_response(cJSON *object, Tuning tuning)
{
    return cJSON_AddBoolToObject(object, "inverted", tuning.inverted) &&
           write_float(object, "curve", tuning.curve) &&
           write_float(object, "sensitivity", tuning.sensitivity);
}

static bool write_actions(cJSON *actions, const Bindings *bindings)
{
    bool written = true;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        cJSON *object = cJSON_AddObjectToObject(actions, ACTION_TITLES[action].key);
        for (Family family = 0; family < FAMILY_COUNT && written; family++) {
            written = write_source(object, FAMILY_KEYS[family], bindings->actions[action][family]);
        }
    }
    return written;
}

static bool write_axes(cJSON *axes, const Bindings *bindings)
{
    bool written = true;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        cJSON *families = cJSON_AddObjectToObject(axes, AXIS_TITLES[axis].key);
        for (Family family = FAMILY_GAMEPAD; family < FAMILY_COUNT && written; family++) {
            const AxisBinding *binding = &bindings->axes[axis][family];
            cJSON *object = cJSON_AddObjectToObject(families, FAMILY_KEYS[family]);
            written = write_source(object, "axis", binding->source) &&
                      write_float(object, "dead_zone", binding->tuning.dead_zone) &&
                      write_response(object, binding->tuning);
        }
    }
    return written;
}

/* cJSON refuses to add to NULL, so a failure anywhere shows at the leaves. */
cJSON *bindings_write(const Bindings *bindings)
{
    cJSON *root = cJSON_CreateObject();
    if (write_response(cJSON_AddObjectToObject(root, "mouse"), bindings->mouse) &&
        write_actions(cJSON_AddObjectToObject(root, "actions"), bindings) &&
        write_axes(cJSON_AddObjectToObject(root, "axes"), bindings)) {
        return root;
    }
    cJSON_Delete(root);
    return NULL;
}
