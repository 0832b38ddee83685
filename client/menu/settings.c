#include "client/menu/screens.h"

#define PERCENT 100.0F
#define SHARE_STEP 0.05F

enum {
    PAGE_COUNT = 5,
};

typedef void (*ShowPage)(Kit *kit, Preferences *preferences);

static void show_picture(Kit *kit, Preferences *preferences)
{
    static const char *const QUALITIES[] = {"Low", "Medium", "High"};
    static const Scale FIELD_OF_VIEW = {FIELD_OF_VIEW_MIN_DEG, FIELD_OF_VIEW_MAX_DEG, 1, 1, "°"};

    int level = SDL_max((int)preferences->quality - QUALITY_LOW, 0);
    kit_toggle(kit, "Full screen", &preferences->full_screen);
    if (kit_choice(kit, "Quality", QUALITIES[level], &level, QUALITY_COUNT - QUALITY_LOW)) {
        preferences->quality = (Quality)(QUALITY_LOW + level);
    }
    kit_explain(kit,
                "The first start picks what this machine can hold. Lower it if the game stutters.");
    kit_slider(kit, "Field of view", &preferences->field_of_view_deg, FIELD_OF_VIEW);
    kit_explain(kit, "Wider shows more of the sky, and makes far jets smaller.");
    kit_toggle(kit, "Vertical sync", &preferences->vertical_sync);
    kit_explain(kit, "Keeps in step with the screen, so that the picture does not tear.");
    kit_toggle(kit, "HiDPI", &preferences->high_dpi);
    kit_explain(kit, "Draws every pixel of a dense screen: sharper, but slower.");
}

static void show_hud(Kit *kit, Preferences *preferences)
{
    static const char *const UNITS[UNITS_COUNT] = {
        [UNITS_METRIC] = "Metric",
        [UNITS_AVIATION] = "Knots and feet",
    };
    static const Scale HUD_SIZE = {HUD_SCALE_MIN, HUD_SCALE_MAX, SHARE_STEP, PERCENT, "%"};

    int units = (int)preferences->units;
    kit_slider(kit, "HUD size", &preferences->hud_scale, HUD_SIZE);
    kit_choice(kit, "Units", UNITS[units], &units, UNITS_COUNT);
    preferences->units = (Units)units;
    kit_toggle(kit, "Colour-blind safe", &preferences->safe_colours);
    kit_explain(kit, "Gives friends and foes colours that everybody can tell apart.");
    kit_toggle(kit, "Less shake", &preferences->less_shake);
    kit_explain(kit, "Steadies the camera.");
    kit_toggle(kit, "Less flashing", &preferences->less_flashing);
    kit_explain(kit, "Calms the flashes of guns, blasts and warnings.");
}

static void show_sound(Kit *kit, Preferences *preferences)
{
    static const Scale VOLUME = {0, 1, SHARE_STEP, PERCENT, "%"};

    kit_slider(kit, "Volume", &preferences->volumes.master, VOLUME);
    kit_slider(kit, "Engines and wind", &preferences->volumes.engines, VOLUME);
    kit_slider(kit, "Guns and blasts", &preferences->volumes.effects, VOLUME);
    kit_slider(kit, "Warnings", &preferences->volumes.warnings, VOLUME);
}

static void show_online(Kit *kit, Preferences *preferences)
{
    static const char *const ANSWERS[CONSENT_COUNT] = {
        [CONSENT_UNASKED] = "Ask me",
        [CONSENT_GIVEN] = "Open to the LAN",
        [CONSENT_REFUSED] = "Fly alone",
    };

    int answer = (int)preferences->opens_quick_match;
    kit_choice(kit, "Quick Match", ANSWERS[answer], &answer, CONSENT_COUNT);
    kit_explain(kit, "Who may join the match that it starts when it finds none.");
    preferences->opens_quick_match = (Consent)answer;
    kit_toggle(kit, "List my matches", &preferences->lists_matches);
    kit_explain(kit, "Shows those that you host on the LAN, and in your directory.");
}

static void show_coach(Kit *kit, Preferences *preferences, const Scene *scene)
{
    const bool is_forbidden = scene != NULL && scene->counsel.forbids_hints;
    kit_heading(kit, is_forbidden ? "THIS HOST FORBIDS HINTS" : "THE COACH");
    kit_toggle(kit, "Hints in flight", &preferences->hints);
    kit_explain(kit, is_forbidden ? "You get none on this server. The setting holds for others."
                                  : "A few words below the sight, such as when to break.");
    kit_toggle(kit, "Kill camera", &preferences->kill_camera);
    kit_explain(kit, "Shows how you were shot down, while you wait for a jet.");
}

static void show_replays(Kit *kit, Preferences *preferences)
{
    static const int SIZES_MB[] = {50, 100, 250, 500, 1000, 2500, 5000, 10000};
    enum {
        SIZE_COUNT = SDL_arraysize(SIZES_MB),
    };

    kit_toggle(kit, "Record matches", &preferences->records);
    kit_explain(kit, "Those that you fly solo or host, from the next one on. Saving needs it.");

    int size = 0;
    while (size < SIZE_COUNT - 1 && SIZES_MB[size] < preferences->recordings_mb) {
        size++;
    }
    if (kit_choice(kit, "Size limit", phrase_of("%d MB", preferences->recordings_mb).text, &size,
                   SIZE_COUNT)) {
        preferences->recordings_mb = SIZES_MB[size];
    }
    kit_explain(kit, "Beyond it the oldest recordings are deleted. Kept ones do not count.");
}

void settings_links(Menu *menu)
{
    if (kit_button(&menu->kit, "Controls")) {
        menu_open(menu, SCREEN_CONTROLS);
    }
    if (kit_button(&menu->kit, "Settings")) {
        menu_open(menu, SCREEN_SETTINGS);
    }
}

void settings_show(Menu *menu, const Surroundings *around)
{
    static const char *const TITLES[PAGE_COUNT] = {"Picture", "HUD", "Sound", "Online", "Replays"};
    static const ShowPage SHOWS[PAGE_COUNT] = {show_picture, show_hud, show_sound, show_online,
                                               show_replays};

    Kit *kit = &menu->kit;
    kit_page(kit, "SETTINGS", "Changes apply at once, and are kept.");
    const int page = menu->settings_page;
    kit_tabs(kit, TITLES, &menu->settings_page, PAGE_COUNT);
    kit_space(kit);
    SHOWS[page](kit, around->preferences);
    if (SHOWS[page] == show_hud) {
        show_coach(kit, around->preferences, around->scene);
    }
    kit_show_explanation(kit);

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Back")) {
        menu_back(menu);
    }
}
