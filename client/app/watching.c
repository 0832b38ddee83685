#include "client/app/watching.h"

#include <SDL.h>

#define REMARK_S 4.0F
#define CAMERA_SETTLES_S 3.0F
#define SHUTTLE_SPEED 30.0F /* at a full lean */

#define SETBACK_FIRST_M 12.0F
#define SETBACK_MAX_M 2500.0F
#define SETBACK_STEP 1.45F
#define DOLLY_STEPS_PER_S 8.0F
#define LOOKS_DOWN_RAD 0.4F /* from far back, where the ribbons would else be seen end on */
#define LOOKS_DOWN_FROM_M 300.0F
#define ADVICE_SETBACK_M 70.0F

enum {
    SEEK_TICKS = 5 * TICKS_PER_S,
    FAR_SEEK_TICKS = 30 * TICKS_PER_S,

    /* For which a turning point's advice stays, once the moment has passed. */
    ADVICE_TICKS = 14 * TICKS_PER_S,
};

static const char *const VANTAGE_TITLES[VANTAGE_COUNT] = {
    [VANTAGE_CHASE] = "Chase",
    [VANTAGE_COCKPIT] = "Cockpit",
    [VANTAGE_ORBIT] = "Orbit",
    [VANTAGE_FLYBY] = "Fly-by",
};

Watching watching_create(Playback *playback, const Preferences *preferences, bool may_fly)
{
    return (Watching){
        .playback = playback,
        .preferences = preferences,
        .may_fly = may_fly,
        .director = director_create(),
        .shows_ribbons = true,
    };
}

void watching_go_to(Watching *watching, const ReplaySpot *spot)
{
    Playback *playback = watching->playback;
    playback_set_paused(playback, false);
    playback_seek(playback, spot->tick);
    if (spot->seat == NO_SEAT) {
        playback_follow_person(playback, &watching->preferences->callsign);
    } else {
        playback_follow(playback, spot->seat);
    }

    watching->opened_at = *spot;
    watching->setback_m = spot->has_turning_point ? ADVICE_SETBACK_M : 0;
    watching_update(watching, 0, true);
}

static void remark(Watching *watching, const char *words)
{
    watching->remark = words;
    watching->remark_left_s = REMARK_S;
    watching->restless_s = REMARK_S + CAMERA_SETTLES_S;
}

/* Each step goes further than the last, from the jet's tail to the whole fight. */
static void set_back(Watching *watching, float steps)
{
    const float setback_m = (watching->setback_m + SETBACK_FIRST_M) * powf(SETBACK_STEP, steps);
    watching->setback_m = clamp(setback_m - SETBACK_FIRST_M, 0, SETBACK_MAX_M);
}

static void skip_to_kill(Watching *watching, int step, bool is_loyal)
{
    if (!playback_skip_to_kill(watching->playback, step, is_loyal)) {
        remark(watching, step > 0 ? "There is no later kill." : "There is no earlier kill.");
    }
}

static void press_for_time(Watching *watching, RemoteKey key)
{
    Playback *playback = watching->playback;
    const RecordingLabel *label = recording_label(playback->recording);
    switch (key) {
    case REMOTE_PLAY:
        playback_set_paused(playback, !playback->is_paused);
        break;
    case REMOTE_BACK:
    case REMOTE_FORWARD:
        playback_seek_by(playback, key == REMOTE_BACK ? -SEEK_TICKS : SEEK_TICKS);
        break;
    case REMOTE_FAR_BACK:
    case REMOTE_FAR_FORWARD:
        playback_seek_by(playback, key == REMOTE_FAR_BACK ? -FAR_SEEK_TICKS : FAR_SEEK_TICKS);
        break;
    case REMOTE_TICK_BACK:
    case REMOTE_TICK_FORWARD:
        playback_set_paused(playback, true);
        playback_seek_by(playback, key == REMOTE_TICK_BACK ? -1 : 1);
        break;
    case REMOTE_START:
    case REMOTE_END:
        playback_seek(playback, key == REMOTE_START ? label->first_tick : label->last_tick);
        break;
    case REMOTE_SLOWER:
    case REMOTE_FASTER:
        playback_shift(playback, key == REMOTE_SLOWER ? -1 : 1);
        break;
    case REMOTE_LAST_KILL:
    case REMOTE_LAST_OWN_KILL:
        skip_to_kill(watching, -1, key == REMOTE_LAST_OWN_KILL);
        break;
    case REMOTE_NEXT_KILL:
    case REMOTE_NEXT_OWN_KILL:
        skip_to_kill(watching, 1, key == REMOTE_NEXT_OWN_KILL);
        break;
    default:
        break;
    }
}

static void press_for_picture(Watching *watching, RemoteKey key)
{
    switch (key) {
    case REMOTE_LAST_JET:
    case REMOTE_NEXT_JET:
        playback_follow_next(watching->playback, key == REMOTE_LAST_JET ? -1 : 1);
        break;
    case REMOTE_CAMERA:
        director_take_action(&watching->director, &watching->playback->stage.scene.view,
                             ACTION_CAMERA);
        watching->look = (Look){0};
        break;
    case REMOTE_NEARER:
    case REMOTE_FURTHER:
        set_back(watching, key == REMOTE_NEARER ? -1 : 1);
        break;
    case REMOTE_RIBBONS:
        watching->shows_ribbons = !watching->shows_ribbons;
        break;
    case REMOTE_SCORES:
        watching->shows_scores = !watching->shows_scores;
        watching->hides_hud = false;
        break;
    case REMOTE_HIDE:
        watching->hides_hud = !watching->hides_hud;
        break;
    default:
        break;
    }
}

static void point(Watching *watching, Uint32 window_id, int x, int y, vec2s screen_size)
{
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(SDL_GetWindowFromID(window_id), &width, &height);
    const vec2s at =
        glms_vec2_mul(screen_size, vec2_of((float)x / (float)width, (float)y / (float)height));
    const bool has_deck = !watching->hides_hud && !watching->shows_scores;
    watching->pointed_at = has_deck ? deck_spot_at(screen_size, at) : (DeckSpot){0};
    watching->owes_seek = watching->owes_seek || watching->drag == DRAG_TIMELINE;
}

static void seek_to_pointer(Watching *watching)
{
    Playback *playback = watching->playback;
    if (watching->owes_seek) {
        const double ticks = (double)watching->pointed_at.share * playback_ticks_in_all(playback);
        playback_seek_by(playback, (int32_t)ticks - playback_ticks_played(playback));
    }
    watching->owes_seek = false;
}

static RemoteKey click(Watching *watching)
{
    const DeckSpot *spot = &watching->pointed_at;
    if (spot->is_on_timeline) {
        watching->drag = DRAG_TIMELINE;
        watching->owes_seek = true;
    } else if (!spot->is_on_deck) {
        watching->drag = DRAG_CAMERA;
    }
    return spot->button;
}

static RemoteKey take_mouse(Watching *watching, const SDL_Event *event, vec2s screen_size)
{
    if (event->type == SDL_MOUSEMOTION) {
        const SDL_MouseMotionEvent *motion = &event->motion;
        point(watching, motion->windowID, motion->x, motion->y, screen_size);
        if (watching->drag == DRAG_CAMERA) {
            watching->look =
                look_dragged(watching->look, vec2_of((float)motion->xrel, (float)-motion->yrel));
        }
        return REMOTE_NONE;
    }

    const SDL_MouseButtonEvent *button = &event->button;
    if (button->button != SDL_BUTTON_LEFT) {
        watching->look = (Look){0};
        return REMOTE_NONE;
    }
    point(watching, button->windowID, button->x, button->y, screen_size);
    if (event->type == SDL_MOUSEBUTTONDOWN) {
        return click(watching);
    }
    seek_to_pointer(watching);
    watching->drag = DRAG_NONE;
    return REMOTE_NONE;
}

RemoteKey watching_take_event(Watching *watching, const SDL_Event *event, vec2s screen_size)
{
    const bool is_mouse = event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEBUTTONDOWN ||
                          event->type == SDL_MOUSEBUTTONUP;
    const RemoteKey key = is_mouse ? take_mouse(watching, event, screen_size)
                                   : remote_take_event(&watching->remote, event);
    watching->restless_s = greater(watching->restless_s, CAMERA_SETTLES_S);
    press_for_time(watching, key);
    press_for_picture(watching, key);

    if (key == REMOTE_FLY && watching_bar_to_flying(watching) != NULL) {
        remark(watching, watching_bar_to_flying(watching));
        return REMOTE_NONE;
    }
    return key == REMOTE_MENU || key == REMOTE_DEBRIEF || key == REMOTE_FLY ? key : REMOTE_NONE;
}

void watching_release(Watching *watching)
{
    watching->remote = (Remote){.uses_gamepad = watching->remote.uses_gamepad};
    watching->drag = DRAG_NONE;
}

static void shuttle(Watching *watching, float elapsed_s)
{
    watching->shuttled +=
        remote_shuttle(&watching->remote) * SHUTTLE_SPEED * TICKS_PER_S * elapsed_s;
    const int32_t ticks = (int32_t)watching->shuttled;
    if (ticks != 0) {
        playback_seek_by(watching->playback, ticks);
        watching->shuttled -= (float)ticks;
    }
}

static const TurningPoint *turning_point(const Watching *watching)
{
    return watching->opened_at.has_turning_point ? &watching->opened_at.turning_point : NULL;
}

static void lay_out_aids(Watching *watching)
{
    Playback *playback = watching->playback;
    const TurningPoint *point = turning_point(watching);
    const int32_t since = point == NULL ? 0 : ticks_between(point->tick, playback->moment->tick);
    const bool is_timely = since >= -LEAD_IN_TICKS && since <= ADVICE_TICKS;
    playback_show_aids(playback, watching->shows_ribbons, is_timely ? point : NULL);
}

/* The camera goes by real time, so that it can be moved round a moment that stands still. */
static void aim_camera(Watching *watching, float elapsed_s)
{
    const Playback *playback = watching->playback;
    const Scene *scene = &playback->stage.scene;
    const Look look = remote_look(&watching->remote, watching->look);
    const float setback_m = watching->director.vantage == VANTAGE_COCKPIT ? 0 : watching->setback_m;
    const Gaze gaze = {
        .look_right_rad = look.right_rad,
        .look_up_rad = look.up_rad - LOOKS_DOWN_RAD * ramp(setback_m, 0, LOOKS_DOWN_FROM_M),
        .field_of_view_deg = watching->preferences->field_of_view_deg,
        .setback_m = setback_m,
    };

    watching->has_cut = watching->cuts != playback->cuts;
    watching->cuts = playback->cuts;
    if (watching->has_cut) {
        director_cut_to(&watching->director, &scene->view, playback->followed, gaze);
    }
    director_update(&watching->director, scene, gaze, elapsed_s);
}

void watching_update(Watching *watching, float elapsed_s, bool is_held)
{
    watching->remark_left_s = greater(watching->remark_left_s - elapsed_s, 0);
    watching->restless_s = greater(watching->restless_s - elapsed_s, 0);
    seek_to_pointer(watching);
    shuttle(watching, elapsed_s);
    set_back(watching, remote_dolly(&watching->remote) * DOLLY_STEPS_PER_S * elapsed_s);

    const bool rolls = !is_held && watching_is_rolling(watching);
    if (rolls) {
        playback_advance(watching->playback, elapsed_s);
    }
    if (rolls || remote_shuttle(&watching->remote) != 0 || remote_dolly(&watching->remote) != 0) {
        watching->restless_s = greater(watching->restless_s, CAMERA_SETTLES_S);
    }
    lay_out_aids(watching);
    aim_camera(watching, is_held ? 0 : elapsed_s);
}

bool watching_is_rolling(const Watching *watching)
{
    return !watching->playback->is_paused && watching->drag != DRAG_TIMELINE &&
           remote_shuttle(&watching->remote) == 0;
}

bool watching_needs_frames(const Watching *watching)
{
    return watching->restless_s > 0 || watching->director.vantage == VANTAGE_ORBIT;
}

const char *watching_bar_to_flying(const Watching *watching)
{
    return watching->may_fly ? playback_bar_to_flying(watching->playback)
                             : "You are hosting. End the match first, and find this under Replays.";
}

const char *watching_flaw(const Watching *watching)
{
    return watching->is_unfinished ? NULL : recording_flaw(watching->playback->recording);
}

ReplaySpot watching_spot(const Watching *watching)
{
    ReplaySpot spot = watching->opened_at;
    spot.has_turning_point = watching->playback->stage.scene.replay.turning_point != NULL &&
                             watching->playback->followed == spot.seat;
    spot.tick = watching->playback->moment->tick;
    spot.seat = watching->playback->followed;
    return spot;
}

void watching_draw_hud(const Watching *watching, Canvas *canvas)
{
    const ReplayOutlook outlook = {
        .camera = &watching->director.camera,
        .deck =
            {
                .pointed_at = watching->pointed_at,
                .uses_gamepad = watching->remote.uses_gamepad,
                .may_fly = watching_bar_to_flying(watching) == NULL,
                .camera = VANTAGE_TITLES[watching->director.vantage],
                .flaw = watching_flaw(watching),
                .turning_point = turning_point(watching),
            },
        .shows_scores = watching->shows_scores,
        .is_hidden = watching->hides_hud,
        .remark = watching->remark_left_s > 0 ? watching->remark : NULL,
    };
    replay_hud_draw(canvas, watching->playback, &outlook);
}
