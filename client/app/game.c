#include "client/app/game.h"

#include "client/app/archivist.h"
#include "client/app/flying.h"
#include "client/app/steward.h"
#include "client/app/theatre.h"
#include "client/ui/practice.h"
#include "common/sys/clock.h"
#include "common/sys/stop.h"

typedef struct Game {
    Studio *studio;
    Trip *trip;
    Logbook *logbook;
    Connection *connection;
    Session *session;    /* NULL until the first snapshot, as is the scene in `around` */
    Surroundings around; /* for the menus */
    Flying flying;
    Steward steward;
    Archivist archivist;
    bool owes_takeover;
    bool owes_replay; /* of the menu's spot, between this frame and the next */
    Ending ending;
} Game;

static bool is_in_menu(const Game *game)
{
    return menu_screen(&game->studio->menu) != SCREEN_NONE;
}

static bool is_resting(const Game *game)
{
    return game->session != NULL && session_is_resting(game->session);
}

static void obey_in_match(Game *game, Order order)
{
    order = archivist_obey(&game->archivist, game->session, &game->around, order);
    if (order == ORDER_WATCH) {
        game->owes_replay = true;
    } else if (order == ORDER_FLY_AGAIN) {
        game->ending = ENDING_TO_FLY;
    } else {
        steward_obey(&game->steward, game->session, &game->around, order);
    }
}

static void obey(Game *game, Order order)
{
    if (order == ORDER_LEAVE || order == ORDER_TRAIN || order == ORDER_FLY_SOLO) {
        game->ending = ENDING_LEFT;
    } else if (order == ORDER_QUIT) {
        game->ending = ENDING_QUIT;
    } else if (order == ORDER_BACK_TO_REPLAY) {
        game->studio->menu.spot = game->trip->spot;
        game->ending = ENDING_TO_WATCH;
    } else if (game->session != NULL) {
        obey_in_match(game, order);
    }
}

static bool is_away(const Studio *studio)
{
    return studio->devices.is_unfocused || window_is_minimised(&studio->window);
}

/* These screens have no text to type, so the keys that chat, vote and rewind work there too. */
static bool heeds_actions(Screen screen)
{
    return screen == SCREEN_LOBBY || screen == SCREEN_RESULTS || screen == SCREEN_PAUSE ||
           screen == SCREEN_VOTE;
}

/* True if the event needs a frame to itself. */
static bool take_event(Game *game, const SDL_Event *event)
{
    Studio *studio = game->studio;
    Action action = NO_ACTION;
    bool needs_frame = false;
    if (event->type == SDL_QUIT) {
        obey(game, steward_take_close(&game->steward, &game->around));
    } else if (!is_in_menu(game)) {
        action = flying_take_event(&game->flying, game->session, game->around.scene, event);
        if (action == ACTION_PAUSE) {
            menu_open(&studio->menu, SCREEN_PAUSE);
        }
    } else {
        needs_frame = menu_take_event(&studio->menu, event);
        const bool is_spare = !needs_frame || studio->menu.kit.gesture.kind == GESTURE_ERASE;
        if (is_spare && heeds_actions(menu_screen(&studio->menu))) {
            action = bindings_key_action(&studio->preferences.bindings, event);
        }
    }

    if (action != NO_ACTION) {
        steward_take_action(&game->steward, game->session, &game->around, action);
    }
    if (is_in_menu(game) && (needs_frame || action != NO_ACTION)) {
        flying_mind_the_jet(&game->flying);
    }
    return needs_frame;
}

static void take_events(Game *game)
{
    Studio *studio = game->studio;
    for (SDL_Event event; studio_poll(studio, &event);) {
        if (take_event(game, &event) && !window_is_minimised(&studio->window)) {
            break;
        }
    }

    if (!is_in_menu(game) && is_away(studio)) {
        steward_take_absence(&game->steward, &game->around);
    }
    if (is_in_menu(game)) {
        hands_release(&game->flying.hands);
        game->flying.radio = (Radio){0};
    }
    SDL_SetRelativeMouseMode(!is_in_menu(game) &&
                             flying_is_by_hand(&game->flying, game->around.scene));
}

static void arrive(Game *game)
{
    game->session = connection_session(game->connection);
    game->trip->has_arrived = true;
    game->owes_takeover = game->around.is_resumed;
    if (game->trip->venue == VENUE_JOINED) {
        game->trip->server.name = session_scene(game->session)->server_name;
        bookmarks_put(&game->studio->preferences.recent, &game->trip->server, RECENT_SERVERS_MAX);
        studio_save(game->studio);
    }
}

/* For Quick Match. A server that keeps no careers sends no rating, and one that has not seen the
 * player fight only guesses. */
static void note_rating(Game *game, const Society *society)
{
    Studio *studio = game->studio;
    const Rating rating = society->leaderboard.own.rating;
    const int value = (int)lroundf(glm_clamp(rating.value, 0, RATING_MAX));
    if (game->trip->venue == VENUE_JOINED && !society->reels.is_practice && rating.deviation > 0 &&
        rating.deviation < RATING_AT_FIRST.deviation && value != studio->preferences.rating) {
        studio->preferences.rating = value;
        studio->has_unsaved = true;
    }
}

/* The autopilot's medals are not the player's. */
static void note_medal(Game *game, const LessonReport *report)
{
    Studio *studio = game->studio;
    studio->menu.pupils_family = game->flying.hands.family;
    if (!game->flying.has_autopilot &&
        trophies_award(&studio->preferences.trophies, &report->id, report->medal)) {
        studio->has_unsaved = true;
    }
}

static bool is_counting_down(const Game *game)
{
    return countdown_holds(&game->steward.countdown) && !is_in_menu(game);
}

static void follow_session(Game *game, double elapsed_s)
{
    session_watch(game->session, game->flying.director.watched);
    session_want_hints(game->session, game->studio->preferences.hints);
    const Scene *scene = session_scene(game->session);
    game->around.scene = scene;
    game->around.catalog = scene->view.catalog;
    note_rating(game, &scene->society);
    note_medal(game, &scene->tuition.report);

    /* The camera must follow the aim while the count runs. */
    const float flown_s = is_resting(game) && !is_counting_down(game) ? 0 : (float)elapsed_s;
    if (countdown_update(&game->steward.countdown, scene, flown_s)) {
        flying_take_over(&game->flying, &scene->view.self);
    }
    game->studio->caption = is_counting_down(game) ? "Get ready" : NULL;
    flying_update(&game->flying, scene, flown_s);
    steward_update(&game->steward, game->session, &game->around, flown_s);
    obey(game, archivist_update(&game->archivist, game->session, scene));
}

static void log_frame(Game *game, double elapsed_s)
{
    Logbook *logbook = game->logbook;
    logbook->totals = session_totals(game->session);
    logbook_add_frame(logbook, &game->around.scene->view.self, elapsed_s);

    const double seconds = game->studio->options->seconds;
    if (seconds > 0 && logbook->seconds >= seconds) {
        game->ending = ENDING_QUIT;
    }
}

static void advance(Game *game, double now_s, double elapsed_s, Error *error)
{
    flying_steer(&game->flying, (float)elapsed_s);
    connection_update(game->connection, flying_pilot(&game->flying), now_s);
    const SessionState state = connection_state(game->connection);
    if (state == SESSION_ENDED) {
        error_set(error, "%s", connection_end_reason(game->connection));
        game->trip->hindrance = connection_hindrance(game->connection);
        game->trip->server_key = connection_server_key(game->connection);
        game->ending = ENDING_CUT_OFF;
    }
    if (state != SESSION_PLAYING) {
        return;
    }

    const bool is_first = game->session == NULL;
    if (is_first) {
        arrive(game);
    }
    follow_session(game, elapsed_s);
    if (!is_first && game->owes_takeover) {
        game->owes_takeover = false;
        steward_take_over(&game->steward, game->session, game->around.scene);
    }
    if (!is_first && !is_resting(game)) {
        log_frame(game, elapsed_s);
    }
}

static bool is_in_showroom(const Game *game)
{
    const Scene *scene = game->around.scene;
    return scene == NULL || scene->match.phase == PHASE_LOBBY ||
           menu_screen(&game->studio->menu) == SCREEN_HANGAR;
}

static void draw_practice(const Game *game)
{
    const Hands *hands = &game->flying.hands;
    const ReplaySpot *spot = &game->trip->spot;
    const Practice practice = {
        .prompts = {hands->bindings, hands->family},
        .can_retry = game->around.is_resumed,
        .advice = spot->has_turning_point ? spot->turning_point.what_was_better.text : "",
        .count_s = is_counting_down(game) ? game->steward.countdown.left_s : 0,
    };
    if (game->around.scene->society.reels.is_practice && game->around.venue == VENUE_SOLO) {
        practice_draw(game->studio->canvas, &practice);
    }
}

static bool draw_world(Game *game, Error *error)
{
    const Scene *scene = game->around.scene;
    if (is_in_showroom(game)) {
        return studio_draw_showroom(game->studio, &game->around, error);
    }
    const Scene *shown = flying_scene(&game->flying, scene);
    if (!studio_draw_scene(game->studio, shown, flying_camera(&game->flying), error)) {
        return false;
    }
    const Screen screen = menu_screen(&game->studio->menu);
    if (screen == SCREEN_NONE || screen == SCREEN_RESULTS || screen == SCREEN_CHAT) {
        draw_practice(game);
        flying_draw_hud(&game->flying, scene);
    }
    return true;
}

static void draw(Game *game, Error *error)
{
    if (draw_world(game, error)) {
        obey(game, studio_finish_frame(game->studio, &game->around));
    } else {
        game->ending = ENDING_BROKEN;
    }
}

static void play_sound(Game *game)
{
    const Scene *scene = game->around.scene;
    const bool is_flown = scene != NULL && scene->match.phase != PHASE_LOBBY &&
                          !scene->is_rejoining && !is_resting(game);
    studio_play_sound(game->studio, is_flown ? flying_scene(&game->flying, scene) : NULL,
                      flying_camera(&game->flying));
}

static bool keep_in_touch(void *context)
{
    Game *game = context;
    connection_update(game->connection, flying_pilot(&game->flying), clock_now_s());
    return connection_state(game->connection) != SESSION_ENDED;
}

static void show_replay(Game *game, Error *error)
{
    game->owes_replay = false;
    steward_hold(&game->steward, game->session, &game->around);
    const Backstage backstage = {game, keep_in_touch, game->around.venue};
    const Ending ending = theatre_show(game->studio, &backstage, game->logbook, error);
    if (ending == ENDING_QUIT && backstage.venue == VENUE_HOSTED) {
        obey(game, steward_take_close(&game->steward, &game->around));
    } else if (ending != ENDING_RETURNED) {
        game->ending = ending;
    }
}

/* The match runs on from a jump until it is paused, and a slow frame would put that off. */
static bool wants_frame(const Game *game)
{
    const bool world_moves = !is_resting(game) || is_in_showroom(game) || is_counting_down(game);
    const bool is_jumping = countdown_is_near(&game->steward.countdown) ||
                            (is_counting_down(game) && !is_resting(game));
    return !is_jumping && studio_wants_frame(game->studio, world_moves);
}

static void run_frames(Game *game, Error *error)
{
    double previous_s = clock_now_s();
    while (game->ending == ENDING_NONE) {
        studio_present(game->studio);
        take_events(game);

        /* Ctrl-C stops the solo server too, and its farewell must not pass for a failure. */
        if (stop_requested()) {
            game->ending = ENDING_QUIT;
        }
        const double now_s = clock_now_s();
        if (game->ending == ENDING_NONE) {
            advance(game, now_s, now_s - previous_s, error);
        }
        previous_s = now_s;

        if (game->ending == ENDING_NONE) {
            play_sound(game);
        }
        if (game->ending == ENDING_NONE && wants_frame(game)) {
            draw(game, error);
        }
        if (game->ending == ENDING_NONE && game->owes_replay) {
            show_replay(game, error);
            previous_s = clock_now_s();
        }
    }
}

static void save_screenshot(Game *game, const char *path, Error *error)
{
    draw(game, error);
    if (game->ending != ENDING_BROKEN && !window_save_frame(&game->studio->window, path, error)) {
        game->ending = ENDING_BROKEN;
    }
}

static void visit(Game *game, Error *error)
{
    const ConnectionSetup setup = trip_setup(game->trip, game->studio);
    game->connection = connection_open(&setup, clock_now_s());
    if (game->connection == NULL) {
        error_set(error, "out of memory");
        game->ending = ENDING_BROKEN;
        return;
    }

    run_frames(game, error);
    const char *screenshot = game->studio->options->screenshot;
    if (game->ending == ENDING_QUIT && screenshot != NULL) {
        save_screenshot(game, screenshot, error);
    }
    connection_close(game->connection);
    archivist_close(&game->archivist);
    game->studio->caption = NULL;
}

Ending game_play(Studio *studio, Trip *trip, Logbook *logbook, Error *error)
{
    const Options *options = studio->options;
    const bool has_autopilot = trip->is_by_flags && options->autopilot;
    const bool is_attended = !trip->is_by_flags || !(has_autopilot || options->seconds > 0);
    Game game = {
        .studio = studio,
        .trip = trip,
        .logbook = logbook,
        .around = studio_surroundings(studio),
        .flying = flying_create(studio, has_autopilot, trip->venue != VENUE_SOLO),
        .steward = steward_create(&studio->menu, is_attended),
        .archivist = archivist_create(studio, trip->venue),
    };
    game.around.venue = trip->venue;
    game.around.has_lobby = trip->order == ORDER_HOST;
    game.around.server = &trip->server;
    game.around.take = &game.archivist.take;
    game.around.is_resumed = trip_resumes(trip);
    game.around.is_from_replay = trip->order == ORDER_FLY_AGAIN;

    /* Drivers compile shaders as they first draw, which must not eat into the time to connect. */
    draw(&game, error);
    studio_present(studio);

    if (game.ending == ENDING_NONE && !trip_begin(trip, studio, error)) {
        game.ending = ENDING_CUT_OFF;
    }
    if (game.ending == ENDING_NONE) {
        visit(&game, error);
    }
    trip_end(trip);
    return game.ending;
}
