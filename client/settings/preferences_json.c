#include "client/settings/preferences_json.h"

#include <assert.h>
#include <cJSON.h>

#include "client/input/bindings_file.h"
#include "common/world/career.h"
#include "proto/record/shelf.h"

/* Sliders move by hundredths, which a float printed in full would bury in digits. */
#define PRINTED_STEPS 1000.0

enum {
    VERSION = 1,
};

typedef enum Kind {
    KIND_SWITCH,
    KIND_WHOLE,
    KIND_NUMBER,
    KIND_CHOICE,
    KIND_NAME,
    KIND_DIRECTORY,
    KIND_BOOKMARKS,
    KIND_TROPHIES,
} Kind;

typedef struct Entry {
    const char *key;
    size_t offset;
    Kind kind;
    float min;
    float max; /* for a choice, how many there are */
    const char *const *choices;
} Entry;

static const char *const UNITS_NAMES[UNITS_COUNT] = {
    [UNITS_METRIC] = "metric",
    [UNITS_AVIATION] = "aviation",
};

static const char *const CONSENT_NAMES[CONSENT_COUNT] = {
    [CONSENT_UNASKED] = "ask",
    [CONSENT_GIVEN] = "yes",
    [CONSENT_REFUSED] = "no",
};

#define AT(member) .offset = offsetof(Preferences, member)

static const Entry ENTRIES[] = {
    {"callsign", AT(callsign), KIND_NAME},
    {"aircraft", AT(aircraft), KIND_NAME},
    {"paint", AT(paint), KIND_WHOLE, 0, PAINTS - 1},
    {"full_screen", AT(full_screen), KIND_SWITCH},
    {"high_dpi", AT(high_dpi), KIND_SWITCH},
    {"vertical_sync", AT(vertical_sync), KIND_SWITCH},
    {"quality", AT(quality), KIND_CHOICE, 0, QUALITY_COUNT, QUALITY_NAMES},
    {"field_of_view_deg", AT(field_of_view_deg), KIND_NUMBER, FIELD_OF_VIEW_MIN_DEG,
     FIELD_OF_VIEW_MAX_DEG},
    {"hud_scale", AT(hud_scale), KIND_NUMBER, HUD_SCALE_MIN, HUD_SCALE_MAX},
    {"units", AT(units), KIND_CHOICE, 0, UNITS_COUNT, UNITS_NAMES},
    {"safe_colours", AT(safe_colours), KIND_SWITCH},
    {"less_shake", AT(less_shake), KIND_SWITCH},
    {"less_flashing", AT(less_flashing), KIND_SWITCH},
    {"hints", AT(hints), KIND_SWITCH},
    {"kill_camera", AT(kill_camera), KIND_SWITCH},
    {"master_volume", AT(volumes.master), KIND_NUMBER, 0, 1},
    {"engines_volume", AT(volumes.engines), KIND_NUMBER, 0, 1},
    {"effects_volume", AT(volumes.effects), KIND_NUMBER, 0, 1},
    {"warnings_volume", AT(volumes.warnings), KIND_NUMBER, 0, 1},
    {"record", AT(records), KIND_SWITCH},
    {"learn", AT(learns), KIND_SWITCH},
    {"recordings_mb", AT(recordings_mb), KIND_WHOLE, 1, SHELF_MB_MAX},
    {"mode", AT(plan.mode), KIND_CHOICE, 0, MODE_COUNT, MODE_NAMES},
    {"map", AT(plan.map), KIND_NAME},
    {"bots", AT(plan.bots), KIND_WHOLE, 0, PLAN_BOTS_MAX},
    {"skill", AT(plan.skill), KIND_CHOICE, 0, SKILL_ID_COUNT, SKILL_NAMES},
    {"listed", AT(lists_matches), KIND_SWITCH},
    {"open_quick_match", AT(opens_quick_match), KIND_CHOICE, 0, CONSENT_COUNT, CONSENT_NAMES},
    {"directory", AT(directory), KIND_DIRECTORY},
    {"rating", AT(rating), KIND_WHOLE, 0, RATING_MAX},
    {"favourite_servers", AT(favourites), KIND_BOOKMARKS, 0, FAVOURITES_MAX},
    {"recent_servers", AT(recent), KIND_BOOKMARKS, 0, RECENT_SERVERS_MAX},
    {"medals", AT(trophies), KIND_TROPHIES},
};

enum {
    ENTRY_COUNT = sizeof ENTRIES / sizeof ENTRIES[0],
};

static_assert(sizeof(Quality) == sizeof(int) && sizeof(Units) == sizeof(int) &&
                  sizeof(ModeId) == sizeof(int) && sizeof(SkillId) == sizeof(int) &&
                  sizeof(Consent) == sizeof(int),
              "a choice is stored as an int");

static void read_entry(Json value, const Entry *entry, void *target)
{
    switch (entry->kind) {
    case KIND_SWITCH:
        *(bool *)target = json_bool(value);
        break;
    case KIND_WHOLE:
        *(int *)target = json_int(value, (int)entry->min, (int)entry->max);
        break;
    case KIND_NUMBER:
        *(float *)target = json_float(value, entry->min, entry->max);
        break;
    case KIND_CHOICE:
        *(int *)target = json_choice(value, entry->choices, (int)entry->max);
        break;
    case KIND_NAME:
        if (json_text(value)[0] != '\0' && !name_set(target, json_text(value))) {
            json_refuse(value, NAME_RULE);
        }
        break;
    case KIND_DIRECTORY:
        if (!preferences_parse_directory(json_text(value), target)) {
            json_refuse(value, "empty, or " ADDRESS_RULE);
        }
        break;
    case KIND_TROPHIES:
        trophies_read(value, target);
        break;
    case KIND_BOOKMARKS:
        bookmarks_read(value, (int)entry->max, target);
        break;
    }
}

bool preferences_parse(JsonSource source, Preferences *preferences, Error *error)
{
    Preferences read = preferences_default();
    JsonDocument document;
    Json root = json_open(&document, source, error);

    json_version(json_member(&root, "version"), VERSION);
    for (const Entry *entry = ENTRIES; entry < ENTRIES + ENTRY_COUNT; entry++) {
        if (json_has(&root, entry->key)) {
            read_entry(json_member(&root, entry->key), entry, (char *)&read + entry->offset);
        }
    }
    if (json_has(&root, "controls")) {
        read.bindings = bindings_read(json_member(&root, "controls"));
    }
    json_end_object(&root);

    if (!json_close(&document)) {
        return false;
    }
    *preferences = read;
    return true;
}

static cJSON *value_of(const Entry *entry, const void *source)
{
    switch (entry->kind) {
    case KIND_SWITCH:
        return cJSON_CreateBool(*(const bool *)source);
    case KIND_WHOLE:
        return cJSON_CreateNumber(*(const int *)source);
    case KIND_NUMBER:
        return cJSON_CreateNumber(round((double)*(const float *)source * PRINTED_STEPS) /
                                  PRINTED_STEPS);
    case KIND_CHOICE:
        return cJSON_CreateString(entry->choices[*(const int *)source]);
    case KIND_DIRECTORY:
        return cJSON_CreateString(address_is_set(source) ? address_text(source).text : "");
    case KIND_TROPHIES:
        return trophies_write(source);
    case KIND_BOOKMARKS:
        return bookmarks_write(source);
    case KIND_NAME:
        break;
    }
    return cJSON_CreateString(((const Name *)source)->text);
}

char *preferences_print(const Preferences *preferences)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "version", VERSION);
    for (const Entry *entry = ENTRIES; entry < ENTRIES + ENTRY_COUNT; entry++) {
        cJSON_AddItemToObject(root, entry->key,
                              value_of(entry, (const char *)preferences + entry->offset));
    }
    cJSON_AddItemToObject(root, "controls", bindings_write(&preferences->bindings));

    char *text = cJSON_Print(root);
    cJSON_Delete(root);
    return text;
}
