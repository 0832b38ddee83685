/* A replay worked by keys, pointer and gamepad, and the screens that lead to one. */
#include "client/app/countdown.h"
#include "client/app/watching.h"
#include "tests/client/sitting.h"
#include "tests/support/scratch.h"

#define SAMPLE TEST_FOLDER "/data/recording-1.furball"

static Watching watching_of(const Sitting *sitting, int at_s)
{
    Playback *playback = playback_open(SAMPLE, 0, &(Error){0});
    assert_non_null(playback);
    Watching watching = watching_create(playback, &sitting->preferences, true);
    const Tick tick = playback->moment->tick + (Tick)at_s * TICKS_PER_S;
    watching_go_to(&watching, &(ReplaySpot){.tick = tick, .seat = NO_SEAT});
    return watching;
}

static const Claims *view_of(Sitting *sitting, const Watching *watching)
{
    canvas_begin(sitting->canvas, sitting->resolution.width_px, sitting->resolution.height_px);
    canvas_adopt(sitting->canvas, &sitting->preferences);
    watching_draw_hud(watching, sitting->canvas);
    return canvas_claims(sitting->canvas);
}

static RemoteKey work(Sitting *sitting, Watching *watching, SDL_Event event)
{
    view_of(sitting, watching);
    const RemoteKey key = watching_take_event(watching, &event, canvas_size(sitting->canvas));
    watching_update(watching, 0, false);
    return key;
}

static SDL_Event key_of(SDL_Scancode key, Uint16 modifiers)
{
    return (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key, .mod = modifiers}}};
}

static SDL_Event pad_of(SDL_GameControllerButton button)
{
    return (SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = (Uint8)button}};
}

static SDL_Event axis_of(SDL_GameControllerAxis axis, Sint16 value)
{
    return (SDL_Event){
        .caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = (Uint8)axis, .value = value}};
}

static SDL_Event mouse_of(const Sitting *sitting, Uint32 type, vec2s at_px)
{
    const Uint32 window = SDL_GetWindowID(sitting->window.handle);
    const int x = (int)at_px.x;
    const int y = (int)at_px.y;
    if (type == SDL_MOUSEMOTION) {
        return (SDL_Event){.motion = {.type = type, .windowID = window, .x = x, .y = y}};
    }
    return (SDL_Event){
        .button = {.type = type, .windowID = window, .button = SDL_BUTTON_LEFT, .x = x, .y = y}};
}

static vec2s middle_of(const Claims *claims, const char *opening)
{
    const Claim *text = text_starting(claims, opening);
    assert_non_null(text);
    return glms_vec2_lerp(text->box_px.least, text->box_px.most, 0.5F);
}

static int played_s(const Watching *watching)
{
    return (playback_ticks_played(watching->playback) + TICKS_PER_S / 2) / TICKS_PER_S;
}

static void keys_seek_both_ways_and_step_a_tick(void **state)
{
    Sitting *sitting = at_home(state);
    Watching watching = watching_of(sitting, 10);
    work(sitting, &watching, key_of(SDL_SCANCODE_RIGHT, KMOD_LSHIFT));
    assert_int_equal(played_s(&watching), 40);
    work(sitting, &watching, key_of(SDL_SCANCODE_LEFT, KMOD_NONE));
    assert_int_equal(played_s(&watching), 35);
    assert_true(watching.has_cut);

    work(sitting, &watching, key_of(SDL_SCANCODE_COMMA, KMOD_NONE));
    assert_int_equal(playback_ticks_played(watching.playback), 35 * TICKS_PER_S - 1);
    assert_false(watching_is_rolling(&watching));
    assert_int_equal(work(sitting, &watching, key_of(SDL_SCANCODE_RETURN, KMOD_NONE)), REMOTE_FLY);

    watching.may_fly = false;
    assert_int_equal(work(sitting, &watching, key_of(SDL_SCANCODE_RETURN, KMOD_NONE)), REMOTE_NONE);
    assert_non_null(text_starting(view_of(sitting, &watching), "You are hosting"));
    playback_close(watching.playback);
}

static void a_gamepad_seeks_by_steps_by_stick_and_by_kills(void **state)
{
    Sitting *sitting = at_home(state);
    Watching watching = watching_of(sitting, 40);
    work(sitting, &watching, pad_of(SDL_CONTROLLER_BUTTON_DPAD_LEFT));
    assert_int_equal(played_s(&watching), 35);
    assert_non_null(text_starting(view_of(sitting, &watching), "D-pad left"));

    work(sitting, &watching, axis_of(SDL_CONTROLLER_AXIS_LEFTX, INT16_MIN));
    watching_update(&watching, 1, false);
    work(sitting, &watching, axis_of(SDL_CONTROLLER_AXIS_LEFTX, 0));
    assert_int_equal(played_s(&watching), 5);

    work(sitting, &watching, axis_of(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 30000));
    const int at_kill_s = played_s(&watching);
    assert_true(at_kill_s > 5);
    work(sitting, &watching, axis_of(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 31000));
    assert_int_equal(played_s(&watching), at_kill_s);
    playback_close(watching.playback);
}

static void the_timeline_is_clicked_and_dragged_and_the_buttons_work(void **state)
{
    Sitting *sitting = at_home(state);
    Watching watching = watching_of(sitting, 10);
    const vec2s clock_px = middle_of(view_of(sitting, &watching), "0:10");
    const vec2s half_way_px = vec2_of((float)sitting->resolution.width_px / 2, clock_px.y);
    work(sitting, &watching, mouse_of(sitting, SDL_MOUSEBUTTONDOWN, half_way_px));
    assert_int_equal(played_s(&watching), 30);
    assert_false(watching_is_rolling(&watching));

    work(sitting, &watching, mouse_of(sitting, SDL_MOUSEMOTION, vec2_of(0, 0)));
    assert_int_equal(played_s(&watching), 0);
    work(sitting, &watching, mouse_of(sitting, SDL_MOUSEBUTTONUP, vec2_of(0, 0)));
    work(sitting, &watching, mouse_of(sitting, SDL_MOUSEMOTION, half_way_px));
    assert_int_equal(played_s(&watching), 0);
    assert_true(watching_is_rolling(&watching));

    const vec2s faster_px = middle_of(view_of(sitting, &watching), "Faster");
    work(sitting, &watching, mouse_of(sitting, SDL_MOUSEBUTTONDOWN, faster_px));
    assert_non_null(text_starting(view_of(sitting, &watching), "2×"));
    playback_close(watching.playback);
}

static void the_camera_stays_with_a_wreck_and_cuts_to_it_at_a_seek(void **state)
{
    Watching watching = watching_of(at_home(state), 0);
    Playback *playback = watching.playback;
    int count = 0;
    const Milestone first = recording_milestones(playback->recording, &count)[0];
    watching_go_to(&watching, &(ReplaySpot){.tick = first.tick + 1, .seat = first.kill.victim});
    playback_set_paused(playback, true);
    for (int frame = 0; frame < 40; frame++) {
        const Contact *wreck = view_contact(&playback->stage.scene.view, first.kill.victim);
        assert_true(glms_vec3_distance(watching.director.camera.eye_m, wreck->position_m) < 200);
        watching_update(&watching, 0.1F, false);
    }
    playback_close(playback);
}

static void assert_tidy_and_whole(const Claims *claims, Resolution resolution, const char *what)
{
    assert_tidy(claims, resolution, what);
    assert_whole(claims, what);
}

static void a_replay_is_tidy_at_every_resolution_with_every_camera(void **state)
{
    Sitting *sitting = at_home(state);
    Watching watching = watching_of(sitting, 0);
    ReplaySpot spot = {.tick = 40 * TICKS_PER_S, .has_turning_point = true};
    spot.turning_point = (TurningPoint){spot.tick, .what_happened = {"You flew straight on."},
                                        .what_was_better = {"Break left."}};
    watching_go_to(&watching, &spot);

    for (int i = 0; i < RESOLUTION_COUNT * VANTAGE_COUNT; i++) {
        sitting->resolution = RESOLUTIONS[i / VANTAGE_COUNT];
        work(sitting, &watching,
             i % 2 == 0 ? key_of(SDL_SCANCODE_V, KMOD_NONE) : pad_of(SDL_CONTROLLER_BUTTON_Y));
        const Claims *claims = view_of(sitting, &watching);
        assert_tidy_and_whole(claims, sitting->resolution, "Replay");
        assert_non_null(text_starting(claims, "Break left."));
    }
    playback_close(watching.playback);
}

static void assert_screen_is_tidy(Sitting *sitting)
{
    for (int i = RESOLUTION_COUNT - 1; i >= 0; i--) {
        sitting->resolution = RESOLUTIONS[i];
        assert_tidy_and_whole(look(sitting), RESOLUTIONS[i], menu_screen_name(&sitting->menu));
    }
}

static void the_list_pages_keeps_deletes_and_opens_recordings(void **state)
{
    const Path junk = scratch_file("0.furball");
    const Path folder = scratch_folder_of(&junk);
    Path path;
    assert_true(file_replace(junk.text, "no recording", &(Error){0}));
    for (int i = 1; i <= LIBRARY_PAGE_ROWS; i++) {
        assert_true(path_join(&path, folder.text, phrase_of("%d.furball", i).text, &(Error){0}));
        assert_true(file_copy(SAMPLE, path.text, &(Error){0}));
    }

    Sitting *sitting = at_home(state);
    sitting->around.recordings = folder.text;
    click(sitting, "Replays");
    assert_screen_is_tidy(sitting);
    assert_non_null(reads(sitting, "1:00"));
    click(sitting, "Capture the flag");
    assert_screen_is_tidy(sitting);
    click(sitting, "Keep");
    click(sitting, "Watch");
    assert_int_equal(sitting->order, ORDER_WATCH);
    assert_string_equal(sitting->menu.spot.file.text, path.text);
    press(sitting, SDLK_ESCAPE);
    assert_non_null(reads(sitting, "KEPT"));

    click(sitting, "1 of 2");
    press(sitting, SDLK_RIGHT);
    press(sitting, SDLK_RIGHT);
    click(sitting, "Cannot be read");
    click(sitting, "Delete");
    click(sitting, "Delete the recording");
    assert_false(file_exists(junk.text));
    assert_non_null(reads(sitting, "9 in "));
    assert_non_null(reads(sitting, "KEPT"));
    scratch_remove(&junk);
}

static void the_pause_and_the_results_offer_the_recording(void **state)
{
    const Take take = {.can_watch = true, .can_keep = true};
    for (Venue venue = VENUE_SOLO; venue <= VENUE_JOINED; venue++) {
        for (int in_results = 0; in_results < 2; in_results++) {
            Sitting *sitting = in_match(state, venue, in_results ? SCREEN_RESULTS : SCREEN_PAUSE);
            sitting->around.take = &take;
            sitting->scene.counsel.debrief_count = 1;
            assert_screen_is_tidy(sitting);
            assert_true((reads(sitting, "Save") != NULL) == (venue == VENUE_SOLO && !in_results));
            click(sitting, "Keep");
            assert_int_equal(sitting->order, ORDER_KEEP);
            click(sitting, in_results ? "Replay" : "Watch the replay");
            assert_int_equal(sitting->order, ORDER_WATCH);
        }
    }

    Sitting *sitting = at_home(state);
    sitting->around.showing = &(Showing){.spot.tick = 7};
    menu_switch(&sitting->menu, SCREEN_REPLAY_MENU);
    assert_screen_is_tidy(sitting);
    click(sitting, "Fly from here");
    assert_int_equal(sitting->order, ORDER_FLY_AGAIN);
    assert_int_equal(sitting->menu.spot.tick, 7);
}

static int frames_held(Countdown *countdown, const Scene *scene)
{
    int held = 0;
    for (int frame = 0; frame < 40; frame++) {
        countdown_update(countdown, scene, 0.25F);
        held += countdown_holds(countdown);
    }
    return held;
}

TEST(the_countdown_holds_the_match_only_once_it_has_jumped)
{
    static Scene scene;
    Countdown countdown = countdown_after_jump(&scene, 2);
    assert_int_equal(frames_held(&countdown, &scene), 0);
    scene.view.self.life++;
    assert_int_equal(frames_held(&countdown, &scene), 0);

    countdown = countdown_after_jump(&scene, 2);
    scene.view.self.life++;
    assert_int_equal(frames_held(&countdown, &scene), 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_seek_both_ways_and_step_a_tick),
        cmocka_unit_test(a_gamepad_seeks_by_steps_by_stick_and_by_kills),
        cmocka_unit_test(the_timeline_is_clicked_and_dragged_and_the_buttons_work),
        cmocka_unit_test(the_camera_stays_with_a_wreck_and_cuts_to_it_at_a_seek),
        cmocka_unit_test(a_replay_is_tidy_at_every_resolution_with_every_camera),
        cmocka_unit_test(the_list_pages_keeps_deletes_and_opens_recordings),
        cmocka_unit_test(the_pause_and_the_results_offer_the_recording),
        cmocka_unit_test(the_countdown_holds_the_match_only_once_it_has_jumped),
    };
    return cmocka_run_group_tests(tests, sitting_open, sitting_close);
}
