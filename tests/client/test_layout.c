/* Lays out all that is shown in flight, at every resolution and HUD size, with the real fonts. */
#include <SDL.h>
#include <stdio.h>

#include "client/app/director.h"
#include "client/app/window.h"
#include "client/ui/hud.h"
#include "client/ui/theme.h"
#include "tests/support/crowds.h"
#include "tests/support/flying.h"
#include "tests/support/layouts.h"

enum {
    WANTED_MAX = 12,
};

typedef struct Easel {
    Window window;
    Canvas *canvas;
    Preferences preferences;
    Catalog catalog;
    Scene scene;
    Director director;
    Hud hud;
    bool wants_scores;
    Radio radio;
    Family family;
} Easel;

/* Things may give way to each other, so a tidy screen must also be shown to be a full one. */
typedef struct Moment {
    const char *name;
    void (*arrange)(Easel *easel);
    const char *wanted[WANTED_MAX];
} Moment;

static void fight(Easel *easel)
{
    easel->hud.shows_network = true;
    easel->hud.shows_all_keys = true;
    tips_offer(&easel->hud.tips, TIP_FIRE);
}

static void flee_in_the_cockpit(Easel *easel)
{
    View *view = &easel->scene.view;
    easel->director.vantage = VANTAGE_COCKPIT;
    view->missile_count = 1;
    view->missiles[0].motion.position_m = vec3_of(-500, 200, 3000);
    view->self.flares.count = 1;
    view->self.cannon = (CannonState){.heat = 1, .overheated = true};
    view->arena.half_width_m = 0;
    view->self.flight.position_m.x = 1;
}

static void warm_up(Easel *easel)
{
    easel->scene.match.phase = PHASE_WARM_UP;
    easel->scene.view.weapons_hot = false;
    easel->scene.view.self.shield_s = SHIELD_S;
    easel->hud.shows_network = true;
}

static void fall(Easel *easel)
{
    easel->scene.view.self.status = JET_WRECKED;
}

static void drop_out(Easel *easel)
{
    fall(easel);
    easel->scene.standings[0].eliminated = true;
}

static void read_scores(Easel *easel)
{
    easel->wants_scores = true;
    easel->scene.headline =
        (Headline){{ANNOUNCE_FLAG_DROPPED, TEAM_RED, 1}, easel->scene.standings[1].name, 0};
}

static void finish(Easel *easel)
{
    easel->scene.match.phase = PHASE_RESULTS;
    easel->scene.match.winner = 1;
}

static void spectate(Easel *easel)
{
    crowd_spectate(&easel->scene, 1);
    easel->hud.shows_network = true;
}

static void talk(Easel *easel)
{
    crowd_talk(&easel->scene);
    if (easel->scene.view.catalog != test_catalog()) {
        crowd_rant(&easel->scene, (int)easel->scene.match.mode * 3);
    }
    society_hear(&easel->scene.society, &(ChatLine){CHAT_SERVER, .words = {"Welcome"}},
                 easel->scene.time_s);
}

static void radio_by_gamepad(Easel *easel)
{
    talk(easel);
    easel->radio.is_open = true;
    easel->family = FAMILY_GAMEPAD;
}

static void talk_over_the_results(Easel *easel)
{
    talk(easel);
    finish(easel);
}

static void talk_while_watching(Easel *easel)
{
    talk(easel);
    spectate(easel);
}

static const Moment MOMENTS[] = {
    {"fight",
     fight,
     {"Put the cross", "PING", "SPEED", "HEIGHT", "HEALTH", "WINGS", "FLARES", "MISSILES", "RANGE",
      "AFTERBURNER", "steer"}},
    {"cockpit", flee_in_the_cockpit, {"MISSILE", "Turn hard", "RETURN TO", "OVERHEATED"}},
    {"warm-up", warm_up, {"WARM-UP", "AIRCRAFT", "SHIELDED", "PING", "steer"}},
    {"fallen", fall, {"HIT BY A MISSILE", "by ", "100% HEALTH", "AIRCRAFT"}},
    {"eliminated", drop_out, {"WATCHING"}},
    {"scores", read_scores, {"PILOT", "KILLS", "16"}},
    {"results", finish, {"MATCH OVER", "PILOT", "KILLS", "16"}},
    {"spectator", spectate, {"WHAT IT MEANS", "WHAT THREATENS", "REFLEX", "PING", "next jet"}},
    {"talk", talk, {"Welcome", "SERVER", "VOTE", "Yes", "F1", "SPEED", "steer"}},
    {"radio", radio_by_gamepad, {"Welcome", "Good game", "Back + D-pad down"}},
    {"talk in the results", talk_over_the_results, {"Welcome", "VOTE", "PILOT"}},
    {"talk while watching", talk_while_watching, {"Welcome", "VOTE", "take a seat"}},
};

static const Claims *draw(Easel *easel, const Moment *moment, Resolution resolution)
{
    easel->director = director_create();
    easel->hud = hud_create();
    easel->wants_scores = false;
    easel->radio = (Radio){0};
    easel->family = FAMILY_MOUSE;
    moment->arrange(easel);
    director_update(&easel->director, &easel->scene, (Gaze){0}, TICK_S);
    hud_update(&easel->hud, &easel->scene, TICK_S);

    const Outlook outlook = {
        .camera = &easel->director.camera,
        .preferences = &easel->preferences,
        .prompts = {&easel->preferences.bindings, easel->family},
        .radio = easel->radio,
        .watched = easel->director.watched,
        .wants_scores = easel->wants_scores,
    };
    canvas_begin(easel->canvas, resolution.width_px, resolution.height_px);
    hud_draw(&easel->hud, easel->canvas, &easel->scene, &outlook);
    return canvas_claims(easel->canvas);
}

static void assert_nothing_is_cut_short(const Claims *claims, const char *what)
{
    for (int i = 0; i < claims->count; i++) {
        if (claims->claims[i].is_cut_short) {
            fail_msg("%s: '%s' is cut short", what, claims->claims[i].opening);
        }
    }
}

static void check_moment(Easel *easel, const Moment *moment, Resolution resolution)
{
    const Phrase what = phrase_of("%s in %s at %dx%d, HUD size %.2f", moment->name,
                                  MODE_NAMES[easel->scene.match.mode], resolution.width_px,
                                  resolution.height_px, (double)easel->preferences.hud_scale);
    const Claims *claims = draw(easel, moment, resolution);
    assert_tidy(claims, resolution, what.text);
    if (easel->scene.view.catalog == test_catalog()) {
        assert_nothing_is_cut_short(claims, what.text);
    }
    for (const char *const *wanted = moment->wanted; *wanted != NULL; wanted++) {
        if (text_starting(claims, *wanted) == NULL) {
            fail_msg("%s: '%s' is missing", what.text, *wanted);
        }
    }
}

static void check_every_moment(Easel *easel, Resolution resolution, bool exaggerates, Rng *rng)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        for (size_t i = 0; i < SDL_arraysize(MOMENTS); i++) {
            crowd_fill(&easel->scene, mode);
            if (exaggerates) {
                const int first_name = (int)(rng_next(rng) % AWKWARD_NAME_COUNT);
                crowd_exaggerate(&easel->scene, &easel->catalog, first_name);
            }
            easel->preferences.units = (Units)(rng_next(rng) % UNITS_COUNT);
            check_moment(easel, &MOMENTS[i], resolution);
        }
    }
}

static void check_every_screen(Easel *easel, bool exaggerates)
{
    const float hud_scales[] = {HUD_SCALE_MIN, 1, HUD_SCALE_MAX};
    Rng rng = {1};
    for (int i = 0; i < RESOLUTION_COUNT; i++) {
        for (size_t j = 0; j < SDL_arraysize(hud_scales); j++) {
            easel->preferences.hud_scale = hud_scales[j];
            check_every_moment(easel, RESOLUTIONS[i], exaggerates, &rng);
        }
    }
}

static void a_full_server_is_shown_with_nothing_clipped_missing_or_overlapping(void **state)
{
    check_every_screen(*state, false);
}

static void no_name_or_figure_from_the_network_breaks_the_layout(void **state)
{
    check_every_screen(*state, true);
}

static float width_of(const Easel *easel, const char *text)
{
    return canvas_text_width(easel->canvas, style_name(TYPE_TITLE, COLOUR_INK, ALIGN_LEFT, 0),
                             text);
}

static void letters_join_and_fuse_as_their_scripts_want(void **state)
{
    const Easel *easel = *state;
    canvas_begin(easel->canvas, 1280, 720);
    assert_true(width_of(easel, "ببب") < 0.8F * 3 * width_of(easel, "ب"));
    assert_true(width_of(easel, "क्ष") < 0.8F * width_of(easel, "कष"));
    ASSERT_NEAR(width_of(easel, "e\u0301"), width_of(easel, "é"), 1);
}

static int open_easel(void **state)
{
    static Easel easel;
    Error error;
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    if (window_open(&easel.window, (WindowSize){1280, 720}, &error)) {
        easel.canvas = canvas_create(&error);
    }
    if (easel.canvas == NULL) {
        fail_msg("%s", error.text);
    }
    easel.preferences = preferences_default();
    *state = &easel;
    return 0;
}

static int close_easel(void **state)
{
    Easel *easel = *state;
    canvas_destroy(easel->canvas);
    window_close(&easel->window);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_server_is_shown_with_nothing_clipped_missing_or_overlapping),
        cmocka_unit_test(no_name_or_figure_from_the_network_breaks_the_layout),
        cmocka_unit_test(letters_join_and_fuse_as_their_scripts_want),
    };
    return cmocka_run_group_tests(tests, open_easel, close_easel);
}
