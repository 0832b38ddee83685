#include "client/app/game.h"

#include "client/app/director.h"
#include "client/connection/connection.h"
#include "client/input/choosing.h"
#include "client/input/hands.h"
#include "client/ui/hud.h"
#include "common/pilot/chaser.h"
#include "common/sys/clock.h"
#include "common/sys/stop.h"

typedef struct Game {
    const Studio *studio;
    const Options *options;
    const char *address;
    Connection *connection;
    const Scene *scene; /* NULL until the first snapshot */

    Bindings bindings;
    Devices devices;
    Hands hands;
    Chaser chaser;
    Director director;
    Hud hud;
    bool leaving; /* the mouse is free, and the player is asked whether to quit */
    bool over;
} Game;

static Controls fly(void *context, const View *view)
{
    Game *game = context;
    const Controls by_hand = hands_fly(&game->hands, view);
    return game->options->autopilot ? chaser_fly(&game->chaser, view) : by_hand;
}

static bool flies_by_hand(const Game *game)
{
    return !game->options->autopilot && !game->options->spectates;
}

static void set_leaving(Game *game, bool leaving)
{
    game->leaving = leaving;
    hands_release(&game->hands);
    SDL_SetRelativeMouseMode(!leaving && flies_by_hand(game));
}

static void take_press(Game *game, Action action)
{
    if (action == ACTION_LEAVE) {
        game->over = game->over || game->leaving || game->scene == NULL;
        set_leaving(game, true);
    } else if (game->leaving) {
        set_leaving(game, false);
    } else if (game->scene != NULL) {
        hud_take_action(&game->hud, &game->scene->view, action);
        director_take_action(&game->director, &game->scene->view, action);
    }
}

static void take_choice(Game *game, const SDL_Event *event, Action pressed)
{
    Choice choice;
    if (game->scene != NULL && choosing_take_event(game->scene, event, pressed, &choice)) {
        session_choose(connection_session(game->connection), choice);
        hud_show_choice(&game->hud);
    }
}

static void take_event(Game *game, const SDL_Event *event)
{
    devices_take_event(&game->devices, event);
    const Action pressed = hands_take_event(&game->hands, event, &game->director.camera.axes);
    if (game->leaving) {
        hands_release(&game->hands);
    } else {
        take_choice(game, event, pressed);
    }

    if (event->type == SDL_QUIT) {
        game->over = true;
    } else if (pressed != NO_ACTION) {
        take_press(game, pressed);
    }
}

/* NULL unless the mouse steers. */
static const vec3s *mouse_aim(const Game *game)
{
    return flies_by_hand(game) && game->hands.grip == GRIP_MOUSE ? &game->hands.aim : NULL;
}

static void follow_session(Game *game, Logbook *logbook, double elapsed_s)
{
    Session *session = connection_session(game->connection);
    const bool first = game->scene == NULL;
    session_watch(session, game->director.watched);
    logbook->totals = session_totals(session);
    game->scene = session_scene(session);
    hands_notice_spawn(&game->hands, &game->scene->view.self);
    hands_update(&game->hands, &game->director.camera.axes, (float)elapsed_s);

    const Gaze gaze = {
        .aim = mouse_aim(game),
        .banks = flies_by_hand(game) && game->hands.grip == GRIP_KEYS,
        .stands_back = game->hud.shows_thoughts && game->scene->insight.is_offered,
    };
    director_update(&game->director, game->scene, gaze, (float)elapsed_s);
    hud_update(&game->hud, game->scene, (float)elapsed_s);

    if (!first) {
        logbook_add_frame(logbook, &game->scene->view.self, elapsed_s);
    }
    if (game->options->seconds > 0 && logbook->seconds >= game->options->seconds) {
        game->over = true;
    }
}

static void draw(const Game *game)
{
    const Studio *studio = game->studio;
    const WindowSize size_px = window_begin_frame(studio->window);
    renderer_draw(studio->renderer, game->scene, &game->director.camera,
                  (float)size_px.width / (float)size_px.height);

    canvas_begin(studio->canvas, size_px.width, size_px.height);
    if (game->scene == NULL) {
        const Notice joining = notice_of(COLOUR_INK, "JOINING", "%s",
                                         game->options->address ? game->address : "Solo match");
        hud_draw_notice(studio->canvas, &joining);
    } else if (game->leaving) {
        const Notice question = notice_of(COLOUR_INK, "LEAVE THE MATCH?", "Esc quits");
        hud_draw_notice(studio->canvas, &question);
    } else {
        const Preferences preferences = preferences_default();
        const Bindings bindings = bindings_default();
        const Outlook outlook = {
            .preferences = &preferences,
            .prompts = {&bindings, FAMILY_MOUSE},
            .camera = &game->director.camera,
            .aim = mouse_aim(game),
            .watched = game->director.watched,
            .wants_scores = hands_hold(&game->hands, ACTION_SCORES),

        };
        hud_draw(&game->hud, studio->canvas, game->scene, &outlook);
    }
    canvas_finish(studio->canvas);
    window_end_frame(studio->window);
}

/* False once the connection has ended. */
static bool advance(Game *game, Logbook *logbook, double now_s, double elapsed_s)
{
    connection_update(game->connection, (Pilot){game, fly}, now_s);
    const SessionState state = connection_state(game->connection);
    if (state == SESSION_PLAYING) {
        follow_session(game, logbook, elapsed_s);
    }
    return state != SESSION_ENDED;
}

/* Leaves the last frame drawn but not shown, so that it can be saved. */
static bool run_frames(Game *game, Logbook *logbook, Error *error)
{
    double previous_s = clock_now_s();
    while (!game->over) {
        window_show_frame(game->studio->window);
        for (SDL_Event event; SDL_PollEvent(&event);) {
            take_event(game, &event);
        }

        /* Ctrl-C stops the solo server too, and its farewell must not pass for a failure. */
        game->over = game->over || stop_requested();
        const double now_s = clock_now_s();
        if (!game->over && !advance(game, logbook, now_s, now_s - previous_s)) {
            return error_set(error, "%s", connection_end_reason(game->connection));
        }
        if (game->scene != NULL &&
            !renderer_use_catalog(game->studio->renderer, game->scene->view.catalog, error)) {
            return false;
        }
        previous_s = now_s;
        draw(game);
    }

    const char *screenshot = game->options->screenshot;
    return screenshot == NULL || window_save_frame(game->studio->window, screenshot, error);
}

bool game_play(const Studio *studio, const Options *options, const char *address, Logbook *logbook,
               Error *error)
{
    Game game = {
        .studio = studio,
        .options = options,
        .address = address,
        .bindings = bindings_default(),
        .hands = hands_create(&game.bindings, &game.devices),
        .chaser = chaser_create(FLAWS_NONE, clock_seed()),
        .director = director_create(),
        .hud = hud_create(),
    };
    set_leaving(&game, false);

    /* Drivers compile shaders as they first draw, which must not eat into the time to connect. */
    draw(&game);

    const ConnectionSetup setup = {
        .address = address,
        .name = options->name,
        .spectates = options->spectates,
        .aircraft = options->aircraft,
        .team = options->team,
        .depot = studio->depot,
    };
    game.connection = connection_open(&setup, clock_now_s());
    if (game.connection == NULL) {
        return error_set(error, "out of memory");
    }

    const bool played = devices_open(&game.devices, error) && run_frames(&game, logbook, error);
    devices_close(&game.devices);
    connection_close(game.connection);
    return played;
}
