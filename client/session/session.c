/* What a session hears, how it flies, and the scene that comes of both. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/session/placing.h"
#include "client/session/session_parts.h"

#define SILENCE_MAX_S 4.0
#define CORRECTION_FADES_S 2.0F
#define CORRECTION_COUNTED_M 0.001F
#define CORRECTED_EASING 0.02F /* a snapshot */

enum {
    SERVER = 0,

    /* When more ticks than this are due at once, the older ones would only arrive late. */
    CATCH_UP_TICKS = 12,

    /* The clock has jumped back if the jet is further ahead of it than this. */
    AHEAD_OF_CLOCK_TICKS = 10,
};

void session_send(const Session *session, Message *message)
{
    if (session->transport.send != NULL) {
        message_send(session->transport, SERVER, message);
    }
}

static void say_hello(Session *session, Transport transport, double now_s)
{
    session->transport = transport;
    session->hello_s = now_s;
    session->heard_s = now_s;
    session->stage.scene.counsel.forbids_hints = false;
    session_send(session, &(Message){.kind = MESSAGE_HELLO, .hello = session->hello});
}

static Session *create(Hello hello, const Catalog *catalog, Transport transport, double now_s)
{
    Session *session = calloc(1, sizeof *session);
    if (session == NULL) {
        return NULL;
    }

    session->catalog = catalog;
    session->hello = hello;
    session->spectates = hello.spectates;
    session->seat = NO_SEAT;
    session->watched = NO_SEAT;
    stage_start(&session->stage, now_s);
    session->stage.scene.choice = hello.choice;
    say_hello(session, transport, now_s);
    return session;
}

Session *session_create(const Name *name, Choice choice, const Catalog *catalog,
                        Transport transport, double now_s)
{
    const Hello hello = {.name = *name, .choice = choice};
    return create(hello, catalog, transport, now_s);
}

Session *session_create_spectator(const Name *name, const Catalog *catalog, Transport transport,
                                  double now_s)
{
    const Hello hello = {.name = *name, .spectates = true};
    return create(hello, catalog, transport, now_s);
}

void session_destroy(Session *session)
{
    free(session);
}

static void end(Session *session, const char *reason)
{
    session->state = SESSION_ENDED;
    snprintf(session->end_reason.text, sizeof session->end_reason.text, "%s", reason);
}

static double unpaused_s(const Session *session, double clock_s)
{
    const bool is_paused = session->stage.scene.match.is_paused;
    return is_paused ? session->paused_at_s : clock_s - session->pauses_s;
}

/* The news of a pause and of its end take equally long, so both sides stand still equally long. */
static void hear_of_pause(Session *session, bool is_paused, double clock_s)
{
    session->paused_at_s = unpaused_s(session, clock_s);
    session->pauses_s = clock_s - session->paused_at_s;
    session->rested_s = clock_s;
    session->is_waking = false;
    session->stage.scene.match.is_paused = is_paused;
}

/* The scene stays as it is until the next snapshot, so it must be whole. */
static void fall_out_of_step(Session *session)
{
    if (session->is_in_step) {
        session_scene(session);
    }
    session->is_in_step = false;
}

static void hear_welcome(Session *session, const Welcome *welcome, double now_s)
{
    if (!session->is_welcomed && (welcome->seat == NO_SEAT) != session->spectates) {
        end(session, "the server mistook a pilot for a spectator, or the reverse");
        return;
    }

    /* Where it answers no hello, the round trip that was last measured stands in. */
    if (session->is_welcomed) {
        session->hello_s = now_s - (double)timeline_round_trip_s(&session->timeline);
    }
    if (!session->is_welcomed && session->wants_hints) {
        session_send(session, &(Message){MESSAGE_HINT_WISH, .wants_hints = true});
    }
    fall_out_of_step(session);
    memset(&session->sky, 0, sizeof session->sky);
    memset(session->stage.scene.standings, 0, sizeof session->stage.scene.standings);

    session->heard_s = now_s;
    session->welcome_tick = welcome->tick;
    session->spectates = welcome->seat == NO_SEAT;
    session->stage.scene.society.own_name = welcome->name;
    session->is_welcomed = true;
    session->seat = welcome->seat;
    session->stage.scene.insight.is_offered = welcome->explains && session->spectates;
    session->stage.scene.server_name = welcome->server_name;
    session->timeline = timeline_start(welcome->tick, session->hello_s, now_s);
    predictor_start(&session->predictor, session->catalog, timeline_own(&session->timeline).tick);
}

static Correction hear_snapshot(Session *session, const Snapshot *snapshot, double now_s)
{
    const Instant shown = timeline_shown(&session->timeline);
    const bool is_first = !session->is_in_step;
    if ((is_first && ticks_between(session->welcome_tick, snapshot->tick) <= 0) ||
        snapshot->self.aircraft >= session->catalog->aircraft_count ||
        (session->spectates && snapshot->self.status != JET_ABSENT) ||
        !sky_accept(&session->sky, snapshot, session->catalog, shown)) {
        return (Correction){0};
    }

    const int32_t ahead =
        is_first ? 1 : ticks_between(session->newest.tick, snapshot->tick) / SNAPSHOT_TICKS;
    session->totals.snapshots++;
    timeline_observe(&session->timeline, snapshot, ahead > 0 ? ahead - 1 : -1, now_s);
    if (ahead < 0) {
        return (Correction){0};
    }

    if (is_first) {
        session->is_in_step = true;
        session->stage.scene.is_rejoining = false;
        session->stage.hits_scored = snapshot->self.hits_scored;
    }

    const OwnJet *before = is_first ? &snapshot->self : &session->newest.self;
    session->totals.rounds += (uint16_t)(snapshot->self.rounds_fired - before->rounds_fired);
    session->totals.hits += (uint16_t)(snapshot->self.hits_scored - before->hits_scored);
    session->newest = *snapshot;
    session->heard_s = now_s;
    session->state = SESSION_PLAYING;

    const Correction correction = predictor_reconcile(&session->predictor, snapshot);
    session->correction_m = greater(session->correction_m, correction.distance_m);
    session->corrected = mix(
        session->corrected, correction.distance_m > CORRECTION_COUNTED_M ? 1 : 0, CORRECTED_EASING);
    return correction;
}

static void hear_status(Session *session, const MatchStatus *status, double clock_s)
{
    const TerrainRecipe recipe = status->terrain;
    if (recipe.map >= session->catalog->map_count) {
        return;
    }
    if (!terrain_recipes_match(recipe, session->terrain.recipe)) {
        terrain_generate(&session->terrain, &session->catalog->maps[recipe.map], recipe);
        timeline_expect_stall(&session->timeline);
    }

    Scene *scene = &session->stage.scene;
    if (status->is_paused != scene->match.is_paused) {
        hear_of_pause(session, status->is_paused, clock_s);
    }
    if (status->phase == PHASE_WARM_UP || status->phase == PHASE_LOBBY) {
        scene->feed_count = 0;
    }
    scene->match = *status;
}

static void hear_standings(Scene *scene, const Standings *standings, const Catalog *catalog)
{
    for (int i = 0; i < standings->count; i++) {
        if (standings->lines[i].aircraft >= catalog->aircraft_count) {
            continue;
        }
        Standing *line = &scene->standings[standings->seats[i]];
        const uint16_t ping_ms = line->ping_ms;
        *line = standings->lines[i];
        line->ping_ms = line->occupant == OCCUPANT_PERSON ? ping_ms : 0;
    }
}

static void hear_news(Session *session, const Message *message, double now_s)
{
    Scene *scene = &session->stage.scene;
    switch (message->kind) {
    case MESSAGE_STANDINGS:
        hear_standings(scene, &message->standings, session->catalog);
        break;
    case MESSAGE_PINGS:
        for (int seat = 0; seat < message->pings.count; seat++) {
            scene->standings[seat].ping_ms = message->pings.ping_ms[seat];
        }
        break;
    case MESSAGE_KILL:
        session->totals.kills += !session->spectates && message->kill.killer == session->seat;
        session->totals.deaths += message->kill.victim == session->seat;
        stage_report_kill(&session->stage, &message->kill);
        break;
    case MESSAGE_ANNOUNCEMENT:
        stage_announce(&session->stage, &message->announcement);
        break;
    case MESSAGE_CHAT:
        society_hear(&scene->society, &message->chat, now_s);
        break;
    case MESSAGE_POLL:
        scene->society.poll = message->poll;
        break;
    case MESSAGE_LEADERBOARD:
        scene->society.leaderboard = message->leaderboard;
        break;
    case MESSAGE_REELS:
        scene->society.reels = message->reels;
        break;
    case MESSAGE_REEL_PIECE:
        download_hear(session, &message->reel_piece);
        break;
    case MESSAGE_PUBLICITY:
        scene->society.publicity = message->publicity;
        break;
    case MESSAGE_LESSON:
        tuition_hear(&scene->tuition, &message->lesson, now_s);
        break;
    case MESSAGE_HINT_BAN:
        scene->counsel.forbids_hints = message->forbids_hints;
        break;
    case MESSAGE_HINT:
        counsel_hear_hint(&scene->counsel, &message->hint, now_s);
        break;
    case MESSAGE_HABITS:
        scene->counsel.habits = message->habits;
        break;
    case MESSAGE_DEBRIEF:
        counsel_hear_head(&scene->counsel, &message->debrief);
        break;
    case MESSAGE_TURNING_POINT:
        counsel_hear_turning_point(&scene->counsel, &message->turning_point);
        break;
    case MESSAGE_EXPLANATION:
        stage_report_thought(&session->stage, message->explanation.seat, message->explanation.tick,
                             &message->explanation.thought, now_s);
        break;
    default:
        break;
    }
}

Correction session_receive(Session *session, Packet packet, double clock_s)
{
    const double now_s = unpaused_s(session, clock_s);
    Message message;
    if (session->state == SESSION_ENDED || !message_decode(packet, &message)) {
        return (Correction){0};
    }

    if (message.kind == MESSAGE_GOODBYE) {
        end(session, goodbye_text(&message.goodbye).text);
        session->was_cut_off = message.goodbye.reason == GOODBYE_SILENT;
    } else if (message.kind == MESSAGE_WELCOME) {
        hear_welcome(session, &message.welcome, now_s);
    } else if (!session->is_welcomed) {
        return (Correction){0};
    } else if (message.kind == MESSAGE_SNAPSHOT) {
        return hear_snapshot(session, &message.snapshot, now_s);
    } else if (message.kind == MESSAGE_STATUS) {
        hear_status(session, &message.status, clock_s);
    } else {
        hear_news(session, &message, now_s);
    }
    return (Correction){0};
}

static void compose_view(const Session *session, OwnJet self, Instant shown, View *view)
{
    const float lag_ticks = timeline_lag_ticks(&session->timeline);
    view->catalog = session->catalog;
    view->terrain = &session->terrain;
    view->has_missiles = session->newest.has_missiles;
    view->tick = session->predictor.tick;
    view->mode = session->stage.scene.match.mode;
    view->arena = session->newest.arena;
    view->weapons_hot = session->newest.weapons_hot;
    view->seat = session->seat;
    view->self = self;
    if (session->spectates && session->watched != NO_SEAT) {
        view->self.team = session->stage.scene.standings[session->watched].team;
    }
    view->unrewound_s = clamp((lag_ticks - REWIND_MAX_TICKS) * TICK_S, 0, 1);
    view->bearing = session->newest.bearing;
    sky_show(&session->sky, shown, view);
    for (int i = 0; i < view->contact_count; i++) {
        Contact *contact = &view->contacts[i];
        contact->is_person =
            session->stage.scene.standings[contact->seat].occupant == OCCUPANT_PERSON;
    }
    place_missiles(view, lag_ticks * TICK_S);
    place_flags(view, &session->newest);
}

static void send_input(const Session *session)
{
    Message message;
    message.kind = MESSAGE_INPUT;
    message.input = (Input){
        .tick = session->predictor.tick,
        .count = INPUT_HISTORY_MAX,
        .rewind_ticks = timeline_lag_ticks(&session->timeline),
        .sent_ms = timeline_stamp_ms(&session->timeline),
        .receipt = session->sky.receipt,
        .watched = session->watched,
    };
    for (Tick age = 0; age < INPUT_HISTORY_MAX; age++) {
        message.input.history[age] =
            predictor_controls(&session->predictor, message.input.tick - age);
    }
    session_send(session, &message);
}

static void fly_tick(Session *session, Pilot pilot)
{
    Predictor *predictor = &session->predictor;
    const Instant shown = instant_before(predictor->tick, timeline_lag_ticks(&session->timeline));

    View view;
    compose_view(session, predictor->jet, shown, &view);
    predictor_step(predictor, pilot.fly(pilot.context, &view));
    send_input(session);
}

static double unanswered_s(Session *session, double clock_s)
{
    if (!session->stage.scene.match.is_paused) {
        return unpaused_s(session, clock_s) - session->heard_s;
    }
    if (!session->is_waking) {
        session->rested_s = clock_s;
    }
    return clock_s - session->rested_s;
}

void session_update(Session *session, Pilot pilot, double clock_s)
{
    const double now_s = unpaused_s(session, clock_s);
    if (session->state != SESSION_ENDED && session->transport.send != NULL &&
        unanswered_s(session, clock_s) > SILENCE_MAX_S) {
        const bool has_played = session->state == SESSION_PLAYING;
        end(session, has_played ? "the server fell silent" : "the server does not answer");
        session->was_cut_off = true;
    }
    if (session->state != SESSION_PLAYING || !session->is_in_step) {
        session->stage.scene.time_s = fmax(session->stage.scene.time_s, now_s);
        return;
    }

    const float elapsed_s = (float)(now_s - session->timeline.now_s);
    timeline_advance(&session->timeline, now_s);
    blend_fade(&session->predictor.blend, blend_share_left(elapsed_s));
    sky_advance(&session->sky, timeline_shown(&session->timeline), elapsed_s);
    session->correction_m *= expf(-elapsed_s / CORRECTION_FADES_S);

    /* The tick that the clock is in is flown whole, and drawn in part. */
    const Tick due = timeline_own(&session->timeline).tick + 1;
    const int32_t behind = ticks_between(session->predictor.tick, due);
    if (behind > CATCH_UP_TICKS || behind < -AHEAD_OF_CLOCK_TICKS) {
        predictor_skip_to(&session->predictor, due - 1);
    }
    while (ticks_between(session->predictor.tick, due) > 0) {
        fly_tick(session, pilot);
    }
}

const Scene *session_scene(Session *session)
{
    if (!session->is_in_step) {
        return &session->stage.scene;
    }

    const Timeline *timeline = &session->timeline;
    const Predictor *predictor = &session->predictor;
    const Instant own = timeline_own(timeline);
    const Instant shown = timeline_shown(timeline);
    const float share = clamp(1 + ticks_until(predictor->tick, own), 0, 1);

    Scene *scene = &session->stage.scene;
    const double now_s = fmax(timeline->now_s, scene->time_s);
    const float elapsed_s = (float)(now_s - scene->time_s);
    stage_advance(&session->stage, now_s, &session->catalog->cannon);
    compose_view(session, predictor_drawn(predictor, share), shown, &scene->view);
    stage_react(&session->stage, elapsed_s);

    const float silence_s = greater((float)(now_s - session->heard_s), 0);
    scene->controls = predictor_controls(predictor, predictor->tick);
    scene->phase_left_s = greater(-ticks_until(scene->match.phase_end, own) * TICK_S, 0);
    scene->society.poll_left_s = greater(-ticks_until(scene->society.poll.end, own) * TICK_S, 0);
    scene->respawn_in_s = greater(session->newest.respawn_in_s - silence_s, 0);
    scene->network = (NetworkFigures){
        .ping_s = timeline_round_trip_s(timeline),
        .correction_m = session->correction_m,
        .corrected = session->corrected,
        .interpolation_delay_s = timeline_delay_s(timeline),
        .contacts_age_ticks = -ticks_until(predictor->tick, shown),
        .loss = timeline->loss,
        .silence_s = silence_s,
    };
    return scene;
}

void session_suspend(Session *session)
{
    fall_out_of_step(session);
    session->state = SESSION_PLAYING;
    session->was_cut_off = false;
    session->is_welcomed = false;
    session->transport = (Transport){0};
    session->stage.scene.is_rejoining = true;
    session->stage.scene.society.reels = (ReelNews){0};
    if (session->download.state == REEL_COMING) {
        session->download.state = REEL_LOST;
    }
}

void session_rejoin(Session *session, Transport transport, double clock_s)
{
    session->hello.rejoins = true;
    session->hello.spectates = session->spectates;
    session->hello.choice = session->stage.scene.choice;
    say_hello(session, transport, unpaused_s(session, clock_s));
}

bool session_was_cut_off(const Session *session)
{
    return session->was_cut_off;
}

void session_watch(Session *session, SeatId seat)
{
    session->watched = seat;
}

bool session_is_resting(const Session *session)
{
    return session->stage.scene.match.is_paused && !session->is_waking;
}

SessionState session_state(const Session *session)
{
    return session->state;
}

const char *session_end_reason(const Session *session)
{
    return session->end_reason.text;
}

SessionTotals session_totals(const Session *session)
{
    return session->totals;
}
