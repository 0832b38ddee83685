#include "common/world/habits.h"

#include <stdio.h>
#include <string.h>

enum {
    /* The usual response outnumbers all the others together by at least this many. */
    LEAD_OF_A_HABIT = 3,
};

typedef struct Words {
    const char *name;
    const char *deed;
} Words;

const char *const ENCOUNTER_NAMES[ENCOUNTER_COUNT] = {
    [ENCOUNTER_CHASED] = "chased",
    [ENCOUNTER_HEAD_ON] = "head_on",
    [ENCOUNTER_MERGE] = "merge",
    [ENCOUNTER_MISSILE] = "missile",
};

static const char *const OPENINGS[ENCOUNTER_COUNT] = {
    [ENCOUNTER_CHASED] = "With a foe on your tail",
    [ENCOUNTER_HEAD_ON] = "Nose to nose",
    [ENCOUNTER_MERGE] = "After passing a foe",
    [ENCOUNTER_MISSILE] = "Against a missile",
};

static const Words TURNS[RESPONSE_COUNT] = {
    [RESPONSE_STRAIGHT] = {"straight", "fly straight on"},
    [RESPONSE_LEFT] = {"left", "break left"},
    [RESPONSE_RIGHT] = {"right", "break right"},
    [RESPONSE_UP] = {"up", "go vertical"},
    [RESPONSE_DOWN] = {"down", "dive"},
};

static const Words FLARINGS[FLARING_COUNT] = {
    [FLARING_NEVER] = {"never", "drop no flares"},
    [FLARING_EARLY] = {"early", "flare too early"},
    [FLARING_IN_TIME] = {"in_time", "flare in good time"},
};

static Words words_for(Encounter encounter, int response)
{
    if (encounter == ENCOUNTER_HEAD_ON && response == RESPONSE_STRAIGHT) {
        return (Words){TURNS[response].name, "take the head-on"};
    }
    return encounter == ENCOUNTER_MISSILE ? FLARINGS[response] : TURNS[response];
}

bool habits_are_blank(const Habits *habits)
{
    return memcmp(habits, &(Habits){0}, sizeof *habits) == 0;
}

int habits_sightings(const Habits *habits, Encounter encounter)
{
    int sightings = 0;
    for (int response = 0; response < RESPONSE_COUNT; response++) {
        sightings += habits->counts[encounter][response];
    }
    return sightings;
}

void habits_note(Habits *habits, Encounter encounter, int response)
{
    uint8_t *counts = habits->counts[encounter];
    if (habits_sightings(habits, encounter) >= HABIT_SIGHTINGS_MAX) {
        for (int i = 0; i < RESPONSE_COUNT; i++) {
            counts[i] /= 2;
        }
    }
    counts[response]++;
}

int habits_usual(const Habits *habits, Encounter encounter)
{
    const int sightings = habits_sightings(habits, encounter);
    for (int response = 0; response < encounter_response_count(encounter); response++) {
        const int count = habits->counts[encounter][response];
        if (count >= sightings - count + LEAD_OF_A_HABIT) {
            return response;
        }
    }
    return NO_HABIT;
}

const char *habit_response_name(Encounter encounter, int response)
{
    return words_for(encounter, response).name;
}

HabitText habits_describe(const Habits *habits, Encounter encounter)
{
    HabitText line = {0};
    const int usual = habits_usual(habits, encounter);
    if (usual != NO_HABIT) {
        snprintf(line.text, sizeof line.text, "%s, you %s: %d times in %d.", OPENINGS[encounter],
                 words_for(encounter, usual).deed, habits->counts[encounter][usual],
                 habits_sightings(habits, encounter));
    }
    return line;
}
