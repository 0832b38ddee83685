/* Recordings: whole files, and blocks that are packed and checksummed as a forger's would be. Each
 * is played, resumed and studied. */
#include <stdlib.h>
#include <string.h>

#include "client/replay/playback.h"
#include "common/assets/assets.h"
#include "proto/record/block.h"
#include "proto/record/contents.h"
#include "proto/record/scribe.h"
#include "server/files/recorded_fights.h"
#include "server/match/moments.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/bundles.h"
#include "tests/support/invariants.h"
#include "tests/support/matches.h"

/* Any other first byte makes a block of moments, and is their number. */
enum {
    VERB_FILE = 0,
    VERB_INDEX = 0xFD,
    VERB_PREFACE = 0xFE,         /* with its own files */
    VERB_SHIPPED_PREFACE = 0xFF, /* the target adds the files */
};

enum {
    BLOCK_BYTES_MAX = 256 * 1024,
    BLOCKS_MAX = 6,
};

/* With one aircraft, and no land, since both are slow to read. */
static Bundle *small_bundle(void)
{
    static Bundle bundle;
    if (bundle.count == 0) {
        bundle = bundle_shipped();
        while (bundle.assets[1].label.kind == ASSET_AIRCRAFT) {
            bundle_remove(&bundle, asset_title(&bundle.assets[1].label).text);
        }
        bundle_remove(&bundle, "maps/canyons.json");
        bundle_remove(&bundle, "maps/islands.json");
    }
    return &bundle;
}

static size_t add_files(uint8_t *plain, Bytes opening)
{
    Preface preface = {0};
    Wire reader = wire_reader(opening.data, opening.size);
    wire_preface(&reader, &preface);
    if (reader.failed) {
        return opening.size;
    }

    Wire writer = wire_writer(plain, BLOCK_BYTES_MAX);
    wire_preface(&writer, &preface);
    wire_bundle(&writer, small_bundle());
    return wire_size(&writer);
}

static void append_block(BlockFile *blocks, Step step, Tick *tick)
{
    BlockHead head = {BLOCK_PREFACE, .plain_size = (uint32_t)step.bytes.size};
    memcpy(blocks->plain, step.bytes.data, step.bytes.size);
    if (step.verb == VERB_SHIPPED_PREFACE) {
        head.plain_size = (uint32_t)add_files(blocks->plain, step.bytes);
    } else if (step.verb == VERB_INDEX) {
        head.kind = BLOCK_INDEX;
    } else if (step.verb != VERB_PREFACE) {
        head = (BlockHead){BLOCK_MOMENTS, *tick, step.verb, .plain_size = head.plain_size};
        *tick += step.verb;
    }

    const uint64_t offset = blocks->size;
    assert_true(blocks_append(blocks, head));
    assert_true(head.kind != BLOCK_INDEX || blocks_append_trailer(blocks, offset));
}

static Path forge(Script *script)
{
    Step step;
    if (!script_next(script, &step) || step.verb == VERB_FILE) {
        return fuzz_file("a.furball", script->copy == NULL ? script->rest : step.bytes);
    }

    const Path path = fuzz_path("a.furball");
    BlockFile blocks = {0};
    remove(path.text);
    assert_true(blocks_create(&blocks, path.text, &(Error){0}));
    assert_true(blocks_make_room(&blocks, BLOCK_BYTES_MAX));

    Tick tick = 1;
    int count = 0;
    do {
        append_block(&blocks, step, &tick);
    } while (++count < BLOCKS_MAX && script_next(script, &step));
    blocks_close(&blocks);
    return path;
}

static void resume(const Playback *playback)
{
    const Catalog *catalog = recording_catalog(playback->recording);
    Match *match = calloc(1, sizeof *match);
    match_start_from(match, playback->moment, &MATCH_SETTINGS_DEFAULT, test_academy(), catalog);
    for (int tick = 0; tick < 4; tick++) {
        match_tick(match, (Order[SEATS_MAX]){0}, catalog);
        assert_world_is_sound(&match->world);
    }
    free(match);
}

void fuzz_play(Script *script)
{
    const Path path = forge(script);
    recording_peek(path.text, &(RecordingLabel){0}, &(Error){0});
    Playback *playback = playback_open(path.text, 0, &(Error){0});
    if (playback == NULL) {
        return;
    }

    for (int frame = 0; frame < 4; frame++) {
        playback_advance(playback, 0.04F);
        assert_scene_is_sound(&playback->stage.scene);
    }
    playback_skip_to_kill(playback, 1, false);
    playback_seek(playback, recording_label(playback->recording)->last_tick);
    assert_scene_is_sound(&playback->stage.scene);
    resume(playback);
    playback_close(playback);

    Diary diary = {0};
    recorded_fights_read(path.text, &test_academy()->doctrine, &diary, &(Error){0});
    diary_free(&diary);
}

static void film_a_fight(const char *path, ModeId mode)
{
    static Catalog catalog;
    static Moment moment;
    assert_true(assets_parse(small_bundle(), &catalog, &(Error){0}));
    const MatchSettings settings = settings_for(mode, 2, 2);
    Match *match = calloc(1, sizeof *match);
    match_start(match, &settings, test_academy(), &catalog);
    for (int tick = 0; tick < 15 * TICKS_PER_S; tick++) {
        match_tick(match, (Order[SEATS_MAX]){0}, &catalog);
    }

    match_moment(match, &moment);
    const Provenance provenance = {1, {"Den"}, small_bundle(), &catalog};
    Scribe *scribe = scribe_open(path, &provenance, &moment, &(Error){0});
    for (int tick = 0; tick < 8; tick++) {
        assert_true(scribe_add(scribe, &moment, &(Error){0}));
        assert_true(tick != 3 || scribe_flush(scribe, &(Error){0}));
        match_tick(match, (Order[SEATS_MAX]){0}, &catalog);
        match_moment(match, &moment);
    }
    assert_true(scribe_close(scribe, &(Error){0}));
    free(match);
}

static void sow_blocks(const char *path, unsigned preface_verb)
{
    FILE *seed = seed_open();
    BlockFile blocks = {0};
    assert_true(blocks_open(&blocks, path, &(Error){0}));
    assert_true(blocks_make_room(&blocks, BLOCK_BYTES_MAX));

    BlockHead head;
    for (uint64_t at = OPENING_BYTES; blocks_read_head(&blocks, at, &head);
         at += BLOCK_HEAD_BYTES + head.packed_size) {
        assert_true(blocks_read_body(&blocks, &head));
        Bytes plain = {blocks.plain, head.plain_size};
        if (head.kind == BLOCK_PREFACE) {
            plain.size -= preface_verb == VERB_PREFACE ? 0 : bundle_size(small_bundle());
            seed_add(seed, preface_verb, plain);
        } else {
            seed_add(seed, head.kind == BLOCK_INDEX ? VERB_INDEX : head.tick_count, plain);
        }
    }
    blocks_close(&blocks);
    seed_close(seed);
}

void fuzz_sow(void)
{
    const Path path = fuzz_path("seed.furball");
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        film_a_fight(path.text, mode);
        sow_blocks(path.text, VERB_SHIPPED_PREFACE);
    }
    sow_blocks(path.text, VERB_PREFACE);
    sow_file(VERB_FILE, path.text);
}
