#include "client/settings/preferences.h"

#include <string.h>

#include "proto/record/shelf.h"

#include "common/world/career.h"
#include "proto/meeting/invite.h"

enum {
    BOTS_DEFAULT = 11,
};

const char *const QUALITY_NAMES[QUALITY_COUNT] = {
    [QUALITY_AUTO] = "auto",
    [QUALITY_LOW] = "low",
    [QUALITY_MEDIUM] = "medium",
    [QUALITY_HIGH] = "high",
};

Preferences preferences_default(void)
{
    const MatchSettings match = MATCH_SETTINGS_DEFAULT;
    return (Preferences){
        .aircraft = {"f16"},
        .high_dpi = true,
        .vertical_sync = true,
        .field_of_view_deg = FIELD_OF_VIEW_DEFAULT_DEG,
        .hud_scale = 1,
        .hints = true,
        .kill_camera = true,
        .volumes = {.master = 0.8F, .engines = 1, .effects = 1, .warnings = 1},
        .bindings = bindings_default(),
        .records = true,
        .learns = true,
        .recordings_mb = SHELF_MB_DEFAULT,
        .plan = {match.modes.ids[0], {"islands"}, BOTS_DEFAULT, match.skill},
        .lists_matches = true,
        .rating = (int)RATING_AT_FIRST.value,
    };
}

bool preferences_parse_directory(const char *text, Address *directory)
{
    *directory = (Address){0};
    return text[strspn(text, " \t\r\n")] == '\0' || directory_parse(text, directory);
}
