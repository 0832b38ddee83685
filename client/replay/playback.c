/* The playback's clock, and the scene that it makes of each moment. */
#include "client/replay/playback.h"

#include <stdlib.h>
#include <string.h>

#include "client/replay/following.h"

/* A frame that took longer, as the first does, must not swallow what happened meanwhile. */
#define FRAME_MAX_S 0.25F

static const float SPEEDS[] = {0.1F, 0.25F, 0.5F, 1, 2, 4, 8};

enum {
    GEAR_COUNT = sizeof SPEEDS / sizeof SPEEDS[0],
    GEAR_USUAL = 3,

    /* A seek plays this much unseen, which brings the ribbons, the smoke and the kill feed. */
    RUN_UP_TICKS = RIBBON_TICKS,
};

/* The scene's clock leaps by this at a seek, so that whatever others have drawn by it is over. */
#define SEEK_LEAP_S 60.0

static bool is_at_end(const Playback *playback)
{
    return ticks_between(playback->moment->tick, playback->next->tick) <= 0;
}

static void read_next(Playback *playback)
{
    if (!recording_at(playback->recording, playback->moment->tick + 1, playback->next)) {
        moment_copy(playback->next, playback->moment);
    }
}

static void take_sides(Playback *playback, const Moment *moment)
{
    View *view = &playback->stage.scene.view;
    playback->stage.scene.replay.followed = playback->followed;
    if (playback->followed != NO_SEAT) {
        view->self.team = moment->seats[playback->followed].standing.team;
    }
    for (int i = 0; i < view->contact_count; i++) {
        view->contacts[i].foe = teams_are_foes(view->self.team, view->contacts[i].team);
    }
}

static void show(Playback *playback, const Moment *moment, float elapsed_s)
{
    Scene *scene = &playback->stage.scene;
    const Catalog *catalog = recording_catalog(playback->recording);
    stage_advance(&playback->stage, scene->time_s + (double)elapsed_s, &catalog->cannon);
    moment_view(moment, NO_SEAT, catalog, recording_terrain(playback->recording), &scene->view);
    take_sides(playback, moment);
    stage_react(&playback->stage, elapsed_s);
}

static void report(Playback *playback, const Moment *moment)
{
    Scene *scene = &playback->stage.scene;
    scene->match = moment->status;
    scene->match.is_paused = false;
    scene->phase_left_s =
        greater((float)ticks_between(moment->tick, moment->status.phase_end) * TICK_S, 0);
    for (SeatId seat = 0; seat < moment->status.slots; seat++) {
        scene->standings[seat] = moment->seats[seat].standing;
    }

    for (int i = 0; i < moment->kill_count; i++) {
        stage_report_kill(&playback->stage, &moment->kills[i]);
    }
    for (int i = 0; i < moment->announcement_count; i++) {
        stage_announce(&playback->stage, &moment->announcements[i]);
    }
}

/* The tick seeds the scatter, so that a moment looks the same each time that it is shown. */
static void reach_next(Playback *playback, float elapsed_s)
{
    Moment *reached = playback->next;
    playback->next = playback->moment;
    playback->moment = reached;
    playback->share = 0;
    read_next(playback);

    playback->stage.scene.effects.rng = (Rng){reached->tick};
    show(playback, reached, elapsed_s);
    report(playback, reached);
    ribbons_extend(&playback->ribbons, &playback->stage.scene.view);
}

static void play_to(Playback *playback, Tick tick)
{
    while (ticks_between(playback->moment->tick, tick) > 0 && !is_at_end(playback)) {
        reach_next(playback, (1 - playback->share) * TICK_S);
    }
}

static void settle(Playback *playback, float share)
{
    const SeatId followed = following_choose(playback);
    playback->cuts += followed != playback->followed;
    playback->followed = followed;

    share = is_at_end(playback) ? 0 : greater(share, playback->share);
    moment_copy(&playback->blended, playback->moment);
    moment_blend(&playback->blended, playback->next, share);
    show(playback, &playback->blended, (share - playback->share) * TICK_S);
    playback->share = share;
    playback->stage.scene.replay.speed = playback_speed(playback);
}

static Tick nearest_tick(const RecordingLabel *label, Tick tick)
{
    if (ticks_between(label->first_tick, tick) < 0) {
        return label->first_tick;
    }
    return ticks_between(label->last_tick, tick) > 0 ? label->last_tick : tick;
}

static void clear_stage(Playback *playback, double now_s)
{
    memset(&playback->stage, 0, sizeof playback->stage);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        playback->ribbons.by_seat[seat].count = 0;
    }
    stage_start(&playback->stage, now_s);
    playback->stage.scene.server_name = recording_label(playback->recording)->server;
}

/* Damage that comes to light shortens the recording, and the run-up then begins earlier. */
static bool begin_run_up(Playback *playback, Tick tick, double now_s)
{
    const RecordingLabel *label = recording_label(playback->recording);
    for (;;) {
        const Tick last_tick = label->last_tick;
        const Tick start = nearest_tick(label, nearest_tick(label, tick) - RUN_UP_TICKS);
        if (recording_at(playback->recording, start, playback->next)) {
            clear_stage(playback, now_s);
            reach_next(playback, 0);
            return true;
        }
        if (label->last_tick == last_tick) {
            moment_copy(playback->next, playback->moment);
            return false;
        }
    }
}

Playback *playback_open(const char *path, double now_s, Error *error)
{
    Playback *playback = calloc(1, sizeof *playback);
    if (playback == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    playback->moment = &playback->room[0];
    playback->next = &playback->room[1];
    playback->gear = GEAR_USUAL;
    playback->chosen = NO_SEAT;
    playback->followed = NO_SEAT;

    playback->recording = recording_open(path, error);
    if (playback->recording == NULL) {
        free(playback);
        return NULL;
    }
    if (!begin_run_up(playback, recording_label(playback->recording)->first_tick, now_s)) {
        error_set(error, "%s cannot be read", path);
        playback_close(playback);
        return NULL;
    }
    settle(playback, 0);
    return playback;
}

void playback_close(Playback *playback)
{
    recording_close(playback->recording);
    free(playback);
}

void playback_advance(Playback *playback, float elapsed_s)
{
    if (playback->is_paused) {
        return;
    }
    const float played_s = lesser(elapsed_s, FRAME_MAX_S) * playback_speed(playback);
    const float ticks = playback->share + played_s * TICKS_PER_S;
    play_to(playback, playback->moment->tick + (Tick)ticks);
    settle(playback, ticks - floorf(ticks));
    playback->is_paused = is_at_end(playback);
}

void playback_seek(Playback *playback, Tick tick)
{
    const int32_t ahead = ticks_between(playback->moment->tick, tick);
    if (ahead < 0 || ahead > RUN_UP_TICKS) {
        begin_run_up(playback, tick, playback->stage.scene.time_s + SEEK_LEAP_S);
    }
    play_to(playback, tick);
    settle(playback, 0);
    playback->cuts++;
}

void playback_seek_by(Playback *playback, int32_t ticks)
{
    playback_seek(playback, playback->moment->tick + (Tick)ticks);
}

void playback_set_paused(Playback *playback, bool is_paused)
{
    if (!is_paused && is_at_end(playback)) {
        playback_seek(playback, recording_label(playback->recording)->first_tick);
    }
    playback->is_paused = is_paused;
}

void playback_shift(Playback *playback, int step)
{
    const int gear = playback->gear + step;
    if (gear >= 0 && gear < GEAR_COUNT) {
        playback->gear = gear;
    }
}

float playback_speed(const Playback *playback)
{
    return SPEEDS[playback->gear];
}

void playback_follow(Playback *playback, SeatId seat)
{
    if (seat >= 0 && seat < playback->moment->status.slots) {
        playback->chosen = seat;
        settle(playback, 0);
    }
}

void playback_show_aids(Playback *playback, bool has_ribbons, const TurningPoint *point)
{
    ReplayAids *aids = &playback->stage.scene.replay;
    aids->ribbons = has_ribbons ? &playback->ribbons : NULL;
    aids->turning_point = point;
}

int32_t playback_ticks_played(const Playback *playback)
{
    return ticks_between(recording_label(playback->recording)->first_tick, playback->moment->tick);
}

int32_t playback_ticks_in_all(const Playback *playback)
{
    const RecordingLabel *label = recording_label(playback->recording);
    return ticks_between(label->first_tick, label->last_tick);
}
