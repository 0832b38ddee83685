/* What bots have noticed of one pilot: a few counts of what it does in a few kinds of encounter. */
#ifndef COMMON_WORLD_HABITS_H
#define COMMON_WORLD_HABITS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Encounter {
    ENCOUNTER_CHASED,  /* guns are coming to bear from behind */
    ENCOUNTER_HEAD_ON, /* or from ahead */
    ENCOUNTER_MERGE,   /* two jets pass each other */
    ENCOUNTER_MISSILE,
    ENCOUNTER_COUNT,
} Encounter;

/* To every encounter but a missile. Left and right are the pilot's own, by the horizon. */
typedef enum Response {
    RESPONSE_STRAIGHT,
    RESPONSE_LEFT,
    RESPONSE_RIGHT,
    RESPONSE_UP,
    RESPONSE_DOWN,
    RESPONSE_COUNT,
} Response;

/* To a missile. */
typedef enum Flaring {
    FLARING_NEVER,
    FLARING_EARLY, /* only while it is too far off to be fooled */
    FLARING_IN_TIME,
    FLARING_COUNT,
} Flaring;

enum {
    /* An encounter's counts are halved when they add up to this, so a new habit soon shows. */
    HABIT_SIGHTINGS_MAX = 16,
    NO_HABIT = -1,
};

/* All zero for a stranger. */
typedef struct Habits {
    uint8_t counts[ENCOUNTER_COUNT][RESPONSE_COUNT];
} Habits;

/* A Response, or a Flaring. */
static inline int encounter_response_count(Encounter encounter)
{
    return encounter == ENCOUNTER_MISSILE ? FLARING_COUNT : RESPONSE_COUNT;
}

void habits_note(Habits *habits, Encounter encounter, int response);

bool habits_are_blank(const Habits *habits);
int habits_sightings(const Habits *habits, Encounter encounter);

/* What the pilot does more often than not, beyond mere chance; or NO_HABIT. */
int habits_usual(const Habits *habits, Encounter encounter);

/* As the database spells them. */
extern const char *const ENCOUNTER_NAMES[ENCOUNTER_COUNT];
const char *habit_response_name(Encounter encounter, int response);

/* Such as "With a foe on your tail, you break left: 7 times in 9." Empty if there is no habit. */
typedef struct HabitText {
    char text[96];
} HabitText;
HabitText habits_describe(const Habits *habits, Encounter encounter);

#endif
