/* One key, button or axis that something can be bound to. */
#ifndef CLIENT_INPUT_SOURCE_H
#define CLIENT_INPUT_SOURCE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    MODEL_ID_DIGITS = 32,
    LABEL_BYTES_MAX = 47,
};

typedef enum Family {
    FAMILY_KEYBOARD,
    FAMILY_MOUSE,
    FAMILY_GAMEPAD,  /* all have one layout, so a binding holds for any of them */
    FAMILY_JOYSTICK, /* sticks, throttles and pedals, each bound on its own */
    FAMILY_COUNT,
} Family;

typedef enum SourceKind {
    SOURCE_NONE,
    SOURCE_KEY,
    SOURCE_MOUSE_BUTTON,
    SOURCE_WHEEL,
    SOURCE_PAD_BUTTON,
    SOURCE_PAD_AXIS,
    SOURCE_JOY_BUTTON,
    SOURCE_JOY_HAT,
    SOURCE_JOY_AXIS,
} SourceKind;

/* Names a joystick from one run to the next. All zero means whichever flight stick is there. */
typedef struct DeviceId {
    char model[MODEL_ID_DIGITS + 1]; /* SDL's GUID */
    int twin;                        /* tells devices of one model apart, from 0 */
} DeviceId;

/* All zero is unbound. */
typedef struct Source {
    SourceKind kind;
    int code;        /* SDL's number for it; for a key the scancode, which goes by position */
    int way;         /* 1 or -1 for the wheel and for an axis used as a button; a hat's SDL_HAT_ */
    DeviceId device; /* for FAMILY_JOYSTICK */
} Source;

typedef struct Label {
    char text[LABEL_BYTES_MAX + 1];
} Label;

Family source_family(Source source);

/* Whether it has a spelling, and so can be saved. */
bool source_is_known(Source source);

/* A gamepad's trigger rests at 0 and goes only one way. */
bool source_is_trigger(Source source);

/* Escape and Start always pause and always cancel, so that no binding can shut the player in. */
bool source_is_reserved(Source source);

/* For the screen, with a key named as in the layout in use. Empty if unbound. */
Label source_label(Source source);

/* For files, alike in every layout, and without the device. */
Label source_spelling(Source source);

/* The reverse, in any case. False if the family has nothing of that name. */
bool source_parse(Source *source, Family family, const char *spelling);

#endif
