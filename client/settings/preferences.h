/* All that a player has chosen. Every part reads it each frame, so a change applies at once. */
#ifndef CLIENT_SETTINGS_PREFERENCES_H
#define CLIENT_SETTINGS_PREFERENCES_H

#include "client/input/bindings.h"
#include "client/settings/bookmarks.h"
#include "client/settings/trophies.h"
#include "common/world/match_settings.h"
#include "common/world/name.h"
#include "proto/link/address.h"

#define FIELD_OF_VIEW_MIN_DEG 45.0F
#define FIELD_OF_VIEW_DEFAULT_DEG 58.0F
#define FIELD_OF_VIEW_MAX_DEG 90.0F
#define HUD_SCALE_MIN 0.75F
#define HUD_SCALE_MAX 1.25F

enum {
    PLAN_BOTS_MAX = 63,
};

typedef enum Quality {
    QUALITY_AUTO, /* not yet picked; the window picks one as it opens */
    QUALITY_LOW,
    QUALITY_MEDIUM,
    QUALITY_HIGH,
    QUALITY_COUNT,
} Quality;

typedef enum Units {
    UNITS_METRIC,
    UNITS_AVIATION, /* knots, feet and nautical miles */
    UNITS_COUNT,
} Units;

/* Each from 0 to 1. The others are multiplied by `master`. */
typedef struct Volumes {
    float master;
    float engines; /* and wind */
    float effects;
    float warnings; /* and lock tones */
} Volumes;

typedef enum Consent {
    CONSENT_UNASKED,
    CONSENT_GIVEN,
    CONSENT_REFUSED,
    CONSENT_COUNT,
} Consent;

/* The match that the menu starts or hosts. */
typedef struct MatchPlan {
    ModeId mode;
    Name map;
    int bots;
    SkillId skill;
} MatchPlan;

typedef struct Preferences {
    Name callsign; /* empty until the first start has asked */
    Name aircraft; /* an id */
    int paint;     /* 0 for the aircraft's own */

    bool full_screen;
    bool high_dpi; /* draws every pixel of a dense screen */
    bool vertical_sync;
    Quality quality;
    float field_of_view_deg; /* from top to bottom */

    float hud_scale;
    Units units;
    bool safe_colours; /* sides that the colour-blind can tell apart */
    bool less_shake;
    bool less_flashing;
    bool hints; /* from the coach */
    bool kill_camera;

    Volumes volumes;
    Bindings bindings;

    bool records; /* solo and hosted matches */
    bool learns;  /* the bots, from those recordings */
    int recordings_mb;

    MatchPlan plan;
    bool lists_matches;        /* those that the player hosts */
    Consent opens_quick_match; /* to the LAN, when it finds nobody to join */

    Address directory; /* unset for none */
    int rating;        /* as a server last told it */
    Bookmarks favourites;
    Bookmarks recent;

    Trophies trophies;
} Preferences;

/* As flags and the settings file spell them. */
extern const char *const QUALITY_NAMES[QUALITY_COUNT];

Preferences preferences_default(void);

/* HOST[:PORT], or nothing but blanks for none. */
bool preferences_parse_directory(const char *text, Address *directory);

#endif
