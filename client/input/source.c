#include "client/input/source.h"

#include <SDL.h>

enum {
    MOUSE_BUTTONS_MAX = 16,
    JOY_BUTTONS_MAX = 256,
    JOY_AXES_MAX = 256,
    JOY_HATS_MAX = 4,
    WAYS_MAX = 4,
};

/* Every source of one kind. */
typedef struct Range {
    Family family;
    int first_code;
    int code_count;
    int way_count;
    int ways[WAYS_MAX];
} Range;

static const Range RANGES[] = {
    [SOURCE_KEY] = {FAMILY_KEYBOARD, 1, SDL_NUM_SCANCODES - 1, 1, {0}},
    [SOURCE_MOUSE_BUTTON] = {FAMILY_MOUSE, 1, MOUSE_BUTTONS_MAX, 1, {0}},
    [SOURCE_WHEEL] = {FAMILY_MOUSE, 0, 1, 2, {1, -1}},
    [SOURCE_PAD_BUTTON] = {FAMILY_GAMEPAD, 0, SDL_CONTROLLER_BUTTON_MAX, 1, {0}},
    [SOURCE_PAD_AXIS] = {FAMILY_GAMEPAD, 0, SDL_CONTROLLER_AXIS_MAX, 3, {0, 1, -1}},
    [SOURCE_JOY_BUTTON] = {FAMILY_JOYSTICK, 0, JOY_BUTTONS_MAX, 1, {0}},
    [SOURCE_JOY_HAT] = {FAMILY_JOYSTICK,
                        0,
                        JOY_HATS_MAX,
                        4,
                        {SDL_HAT_UP, SDL_HAT_RIGHT, SDL_HAT_DOWN, SDL_HAT_LEFT}},
    [SOURCE_JOY_AXIS] = {FAMILY_JOYSTICK, 0, JOY_AXES_MAX, 3, {0, 1, -1}},
};

static const char *const MOUSE_BUTTON_NAMES[] = {
    [SDL_BUTTON_LEFT] = "Left click",
    [SDL_BUTTON_MIDDLE] = "Wheel click",
    [SDL_BUTTON_RIGHT] = "Right click",
};

/* In SDL's order. The buttons that follow, which few pads have, go by number. */
static const char *const PAD_BUTTON_NAMES[] = {
    "A",        "B",  "X",  "Y",        "Back",       "Guide",      "Start",       "LS click",
    "RS click", "LB", "RB", "D-pad up", "D-pad down", "D-pad left", "D-pad right",
};

static const char *const PAD_AXIS_NAMES[SDL_CONTROLLER_AXIS_MAX] = {
    "Left stick X", "Left stick Y", "Right stick X", "Right stick Y", "LT", "RT",
};

static const char *const HAT_WAY_NAMES[] = {
    [SDL_HAT_UP] = "up",
    [SDL_HAT_RIGHT] = "right",
    [SDL_HAT_DOWN] = "down",
    [SDL_HAT_LEFT] = "left",
};

Family source_family(Source source)
{
    return RANGES[source.kind].family;
}

bool source_is_known(Source source)
{
    const Range *range = &RANGES[source.kind];
    bool has_way = false;
    for (int i = 0; i < range->way_count; i++) {
        has_way = has_way || range->ways[i] == source.way;
    }
    return has_way && source.code >= range->first_code &&
           source.code < range->first_code + range->code_count;
}

bool source_is_trigger(Source source)
{
    return source.kind == SOURCE_PAD_AXIS && source.code >= SDL_CONTROLLER_AXIS_TRIGGERLEFT;
}

bool source_is_reserved(Source source)
{
    return (source.kind == SOURCE_KEY && source.code == SDL_SCANCODE_ESCAPE) ||
           (source.kind == SOURCE_PAD_BUTTON && source.code == SDL_CONTROLLER_BUTTON_START);
}

static Label label_of(const char *name, const char *ending)
{
    Label label;
    snprintf(label.text, sizeof label.text, "%s%s", name, ending);
    return label;
}

static Label numbered(const char *noun, int number, const char *ending)
{
    Label label;
    snprintf(label.text, sizeof label.text, "%s %d%s%s", noun, number, *ending ? " " : "", ending);
    return label;
}

/* SDL leaves some keys unnamed, and gives a few the name of another. */
static Label key_spelling(SDL_Scancode key)
{
    const char *name = SDL_GetScancodeName(key);
    const bool is_its_own = *name != '\0' && SDL_GetScancodeFromName(name) == key;
    return is_its_own ? label_of(name, "") : numbered("Key", (int)key, "");
}

static const char *sign_of(int way)
{
    static const char *const SIGNS[] = {"-", "", "+"};
    return SIGNS[way + 1];
}

Label source_spelling(Source source)
{
    const int code = source.code;
    switch (source.kind) {
    case SOURCE_KEY:
        return key_spelling((SDL_Scancode)code);
    case SOURCE_MOUSE_BUTTON:
        return code <= SDL_BUTTON_RIGHT ? label_of(MOUSE_BUTTON_NAMES[code], "")
                                        : numbered("Mouse", code, "");
    case SOURCE_WHEEL:
        return label_of("Wheel ", source.way > 0 ? "up" : "down");
    case SOURCE_PAD_BUTTON:
        return code < (int)SDL_arraysize(PAD_BUTTON_NAMES) ? label_of(PAD_BUTTON_NAMES[code], "")
                                                           : numbered("Button", code + 1, "");
    case SOURCE_PAD_AXIS:
        return label_of(PAD_AXIS_NAMES[code], sign_of(source.way));
    case SOURCE_JOY_BUTTON:
        return numbered("Button", code + 1, "");
    case SOURCE_JOY_HAT:
        return numbered("Hat", code + 1, HAT_WAY_NAMES[source.way]);
    case SOURCE_JOY_AXIS:
        return numbered("Axis", code + 1, sign_of(source.way));
    case SOURCE_NONE:
        break;
    }
    return label_of("", "");
}

Label source_label(Source source)
{
    if (source.kind == SOURCE_KEY) {
        const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)source.code));
        if (*printed != '\0') {
            return label_of(printed, "");
        }
    }

    if (source_is_trigger(source)) {
        source.way = 0;
    }
    return source_spelling(source);
}

static bool parse_as(Source *source, SourceKind kind, const char *spelling)
{
    const Range *range = &RANGES[kind];
    for (int i = 0; i < range->code_count * range->way_count; i++) {
        const Source guess = {
            .kind = kind,
            .code = range->first_code + i / range->way_count,
            .way = range->ways[i % range->way_count],
        };
        const Label spelt = source_spelling(guess);
        if (SDL_strcasecmp(spelt.text, spelling) == 0) {
            *source = guess;
            return true;
        }
    }
    return false;
}

/* Trying every source in turn keeps the spellings in one place. */
bool source_parse(Source *source, Family family, const char *spelling)
{
    for (SourceKind kind = SOURCE_KEY; kind <= SOURCE_JOY_AXIS; kind++) {
        if (RANGES[kind].family == family && parse_as(source, kind, spelling)) {
            return true;
        }
    }
    return false;
}
