/* What a server sends a client after the handshake: its files, and then the match. */
#include "client/connection/fetch.h"
#include "server/host/courier.h"
#include "tests/fuzz/dialogue.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/bundles.h"
#include "tests/support/invariants.h"

/* A step that is no packet is a frame. */
enum {
    IS_LONG = 0x01,
    FRAMES_MAX = 200,
};

#define LONG_FRAME_S 0.4

static void discard(void *context __attribute__((unused)),
                    const uint8_t *bytes __attribute__((unused)),
                    size_t size __attribute__((unused)))
{
}

static void draw_frame(Session *session, Chaser *chaser, double now_s)
{
    session_update(session, stand_in_chasing(chaser), now_s);
    if (session_state(session) == SESSION_PLAYING) {
        assert_scene_is_sound(session_scene(session));
        if (session_reel_state(session, &(float){0}) == REEL_UNASKED) {
            session_fetch_reel(session, (ReelSink){.take = discard});
        }
    }
}

void fuzz_play(Script *script)
{
    const Transport transport = checking_transport();
    Depot depot = {0};
    Fetch *fetch = fetch_create(&depot, transport, 0);
    Session *session = session_create(&(Name){"Ada"}, (Choice){0}, fuzz_catalog(), transport, 0);
    Chaser chaser = chaser_create(FLAWS_NONE, 1);

    double now_s = 0;
    int frames = 0;
    for (Step step; frames < FRAMES_MAX && script_next(script, &step);) {
        if (step.verb & IS_PACKET) {
            fetch_receive(fetch, step_packet(step), now_s);
            session_receive(session, step_packet(step), now_s);
        } else {
            now_s += step.verb & IS_LONG ? LONG_FRAME_S : (double)TICK_S;
            frames++;
            fetch_update(fetch, now_s);
            draw_frame(session, &chaser, now_s);
        }
    }
    session_destroy(session);
    fetch_destroy(fetch);
    depot_free(&depot);
}

static void add_packet(void *seed, Client *client __attribute__((unused)), Packet packet)
{
    seed_add_packet(seed, 0, packet);
    if (packet.channel == CHANNEL_FAST) {
        seed_add(seed, 0, (Bytes){0});
    }
}

static void add_play(FILE *seed, ModeId mode, bool spectates, double seconds)
{
    MatchSettings settings = rig_empty_match(4, 1);
    settings.modes = (ModeRotation){1, {mode}};
    settings.fill = 4;
    Rig *rig = rig_create_for_spectators(settings, 1, true);
    for (int tick = 0; tick < 20 * TICKS_PER_S && spectates; tick++) {
        match_tick(rig_match(rig), (Order[SEATS_MAX]){0}, test_catalog());
    }

    Client *client = spectates ? rig_connect_spectator(rig, WEATHER_PERFECT)
                               : rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    client->hooks = (Hooks){seed, .on_packet = add_packet};
    rig_run(rig, seconds);
    rig_destroy(rig);
}

static void add_joining(FILE *seed)
{
    add_play(seed, MODE_FFA, false, 0.1);
}

static void add_frames(FILE *seed)
{
    seed_add(seed, 0, (Bytes){0});
    seed_add(seed, IS_LONG, (Bytes){0});
}

static void add_sent(void *seed, PeerId peer __attribute__((unused)), Packet packet)
{
    seed_add_packet(seed, 0, packet);
}

static void sow_small_files(void)
{
    Bundle bundle = bundle_shipped();
    while (bundle.assets[0].label.kind == ASSET_AIRCRAFT) {
        bundle_remove(&bundle, asset_title(&bundle.assets[0].label).text);
    }

    FILE *seed = seed_open();
    const Transport transport = {seed, .send = add_sent};
    Courier courier = {0};
    courier_send_manifest(&courier, &bundle, transport, 0);
    for (int asset = 0; asset < bundle.count; asset++) {
        courier_send_piece(&courier, &bundle, (PieceId){(uint8_t)asset, 0}, transport, 0);
    }
    seed_close(seed);
    bundle_free(&bundle);
}

void fuzz_sow(void)
{
    sow_each_message(add_joining, add_frames);
    sow_small_files();
    for (int i = 0; i < 2 * MODE_COUNT; i++) {
        FILE *seed = seed_open();
        add_play(seed, (ModeId)(i % MODE_COUNT), i >= MODE_COUNT, 0.5);
        add_frames(seed);
        seed_close(seed);
    }
}
