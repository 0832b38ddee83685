#include <stdlib.h>
#include <string.h>

#include "proto/record/block.h"
#include "proto/record/row.h"
#include "proto/record/sheet.h"
#include "server/match/moments.h"
#include "tests/support/films.h"
#include "tests/support/matches.h"
#include "tests/support/testing.h"

#define POSITION_ERROR_MAX_M 0.25F
#define ATTITUDE_ERROR_MAX_RAD (0.5F * RADIANS_PER_DEGREE)

static float angle_between_rad(versors a, versors b)
{
    const versors turn = glms_quat_mul(glms_quat_conjugate(a), b);
    return 2 * atan2f(glms_quat_imaglen(turn), fabsf(turn.w));
}

static void assert_same_seat(const SeatMoment *replayed, const SeatMoment *live)
{
    const OwnJet *jet = &live->jet;
    assert_string_equal(replayed->standing.name.text, live->standing.name.text);
    assert_int_equal(replayed->standing.kills, live->standing.kills);
    assert_true(replayed->standing.level == live->standing.level);
    assert_int_equal(replayed->jet.status, jet->status);
    if (jet->status != JET_ABSENT) {
        const FlightState *flight = &replayed->jet.flight;
        assert_true(glms_vec3_distance(flight->position_m, jet->flight.position_m) <=
                    POSITION_ERROR_MAX_M);
        assert_true(angle_between_rad(flight->attitude, jet->flight.attitude) <=
                    ATTITUDE_ERROR_MAX_RAD);
        assert_memory_equal(&replayed->controls, &live->controls, sizeof(Controls));
        assert_int_equal(replayed->jet.hits_scored, jet->hits_scored);
        assert_int_equal(replayed->jet.flares_dropped, jet->flares_dropped);
    }

    for (int i = 0; i < MISSILES_PER_SEAT; i++) {
        assert_int_equal(replayed->rails[i].is_launched, live->rails[i].is_launched);
        assert_true(!live->rails[i].is_launched ||
                    glms_vec3_distance(replayed->rails[i].missile.motion.position_m,
                                       live->rails[i].missile.motion.position_m) <=
                        POSITION_ERROR_MAX_M);
    }
}

static void assert_same_events(const Moment *replayed, const Moment *live)
{
    assert_int_equal(replayed->status.phase, live->status.phase);
    assert_int_equal(replayed->kill_count, live->kill_count);
    for (int i = 0; i < live->kill_count; i++) {
        assert_int_equal(replayed->kills[i].victim, live->kills[i].victim);
        assert_int_equal(replayed->kills[i].killer, live->kills[i].killer);
        assert_int_equal(replayed->kills[i].cause, live->kills[i].cause);
        assert_int_equal(replayed->kills[i].assistant, live->kills[i].assistant);
    }
    assert_int_equal(replayed->announcement_count, live->announcement_count);
    for (int i = 0; i < live->announcement_count; i++) {
        assert_int_equal(replayed->announcements[i].kind, live->announcements[i].kind);
        assert_int_equal(replayed->announcements[i].seat, live->announcements[i].seat);
    }
}

/* Somebody comes and goes meanwhile, but not in a duel, which that would start afresh. */
static void stir(Match *match, int tick, SeatId *guest)
{
    if (match->status.mode != MODE_DUEL && tick == 3 * TICKS_PER_S) {
        *guest = join_somebody(match);
    } else if (*guest != NO_SEAT && tick == 20 * TICKS_PER_S) {
        seats_leave(match, *guest, test_catalog());
    }
}

/* Returns how many announcements there were. */
static int assert_replays_as_played(ModeId mode)
{
    enum {
        SLOTS = 8,
        TICKS = 70 * TICKS_PER_S
    };
    const Path path = scratch_file("match.furball");
    Match *match = match_of(settings_for(mode, SLOTS, SLOTS - 1));
    Moment *moment = calloc(1, sizeof *moment);
    const size_t size = offsetof(Moment, seats) + SLOTS * sizeof(SeatMoment);
    uint8_t *played = malloc(TICKS * size);

    Scribe *scribe = film_begin(path.text, match);
    SeatId guest = NO_SEAT;
    int ticks = 0;
    for (; ticks < TICKS && match->status.phase != PHASE_RESULTS; ticks++) {
        stir(match, ticks, &guest);
        film_tick(scribe, match, moment);
        moment_copy((Moment *)(played + (size_t)ticks * size), moment);
    }
    assert_true(scribe_close(scribe, &(Error){0}));

    Recording *recording = film_open(path.text);
    int kills = 0;
    int announcements = 0;
    for (int i = 0; i < ticks; i++) {
        const Moment *live = (const Moment *)(played + (size_t)i * size);
        assert_true(recording_at(recording, live->tick, moment));
        assert_same_events(moment, live);
        for (SeatId seat = 0; seat < SLOTS; seat++) {
            assert_same_seat(&moment->seats[seat], &live->seats[seat]);
        }
        kills += live->kill_count;
        announcements += live->announcement_count;
    }

    int milestones = 0;
    recording_milestones(recording, &milestones);
    assert_int_equal(milestones, kills);
    assert_true(kills > 0);
    assert_null(recording_flaw(recording));
    assert_false(recording_at(recording, (Tick)ticks + 1, moment));

    recording_close(recording);
    scratch_remove(&path);
    free(played);
    free(moment);
    free(match);
    return announcements;
}

TEST(a_replay_is_the_live_match_in_every_mode)
{
    int announcements = 0;
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        announcements += assert_replays_as_played(mode);
    }
    assert_true(announcements > 0);
}

/* Ten seconds of four bots. */
static Path short_film(void)
{
    const Path path = scratch_file("match.furball");
    Match *match = match_of(settings_for(MODE_FFA, 4, 4));
    film(path.text, match, 10);
    free(match);
    return path;
}

static FileText bytes_of(const Path *path)
{
    FileText text;
    assert_true(file_read(path->text, SIZE_MAX, &text, &(Error){0}));
    return text;
}

static void rewrite(const Path *path, const char *bytes, size_t size)
{
    FILE *file = fopen(path->text, "wb");
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
}

/* How many moments it plays, or -1 if it does not open. */
static int play_through(const Path *path, Error *flaw)
{
    Recording *recording = recording_open(path->text, flaw);
    if (recording == NULL) {
        return -1;
    }
    Moment *moment = calloc(1, sizeof *moment);
    const Tick first = recording_label(recording)->first_tick;
    int count = 0;
    while (recording_at(recording, first + (Tick)count, moment)) {
        count++;
    }

    assert_int_equal(recording_label(recording)->last_tick, first + (Tick)count - 1);
    error_set(flaw, "%s", recording_flaw(recording) == NULL ? "" : recording_flaw(recording));
    recording_close(recording);
    free(moment);
    return count;
}

TEST(seeking_in_any_order_finds_the_same_moments)
{
    const Path path = short_film();
    Recording *recording = film_open(path.text);
    Moment *moment = calloc(1, sizeof *moment);
    vec3s places_m[601];
    for (Tick tick = 1; tick <= 600; tick++) {
        assert_true(recording_at(recording, tick, moment));
        places_m[tick] = moment->seats[2].jet.flight.position_m;
    }

    Rng rng = {3};
    for (int i = 0; i < 100; i++) {
        const Tick tick = 1 + (Tick)rng_below(&rng, 600);
        assert_true(recording_at(recording, tick, moment));
        assert_true(glms_vec3_eqv(moment->seats[2].jet.flight.position_m, places_m[tick]));
    }
    assert_false(recording_at(recording, 0, moment));
    recording_close(recording);
    scratch_remove(&path);
    free(moment);
}

TEST(a_cut_recording_plays_as_far_as_it_is_sound_and_says_where_it_stops)
{
    const Path path = short_film();
    FileText whole = bytes_of(&path);
    int last_count = -1;
    int lengths = 0;
    for (size_t size = 0; size < whole.size; size += whole.size / 40) {
        rewrite(&path, whole.bytes, size);
        Error flaw;
        const int count = play_through(&path, &flaw);
        assert_true(count >= last_count);
        if (count > last_count) {
            char expected[100];
            snprintf(expected, sizeof expected,
                     "The recording is unfinished or cut short, and stops after 0:%02d.",
                     count / TICKS_PER_S);
            assert_string_equal(flaw.text, expected);
            lengths++;
        }
        last_count = count;
    }
    assert_in_range(lengths, 4, 5);
    file_text_free(&whole);
    scratch_remove(&path);
}

TEST(no_damaged_byte_goes_unnoticed)
{
    const Path path = short_film();
    FileText text = bytes_of(&path);
    Rng rng = {8};
    int partly_played = 0;
    for (int i = 0; i < 60; i++) {
        const int at = OPENING_BYTES + rng_below(&rng, (int)text.size - OPENING_BYTES);
        text.bytes[at] ^= 0x10;
        rewrite(&path, text.bytes, text.size);
        text.bytes[at] ^= 0x10;

        Error flaw;
        const int count = play_through(&path, &flaw);
        assert_true(flaw.text[0] != '\0');
        partly_played += count > 0 && count < 600 && strstr(flaw.text, "is damaged") != NULL;
    }
    assert_true(partly_played > 10);
    file_text_free(&text);
    scratch_remove(&path);
}

TEST(another_kind_of_file_and_a_newer_version_are_named_as_such)
{
    const Path path = short_film();
    FileText text = bytes_of(&path);
    Error error;
    text.bytes[8] = RECORDING_VERSION + 1;
    rewrite(&path, text.bytes, text.size);
    assert_null(recording_open(path.text, &error));
    assert_contains(error.text, "recorded by a newer Furball");

    assert_null(recording_open(TEST_FOLDER "/data/leaderboard-1.db", &error));
    assert_contains(error.text, "leaderboard-1.db is not a Furball recording");
    assert_null(recording_open(TEST_FOLDER, &error));
    assert_contains(error.text, "not a regular file");
    file_text_free(&text);
    scratch_remove(&path);
}

TEST(a_block_that_claims_a_huge_size_gets_no_memory)
{
    const Path path = scratch_file("bomb.furball");
    BlockFile blocks;
    Error error;
    const size_t size = (size_t)64 * 1024 * 1024;
    assert_true(blocks_create(&blocks, path.text, &error) && blocks_make_room(&blocks, size));
    memset(blocks.plain, 0, size);
    assert_true(blocks_append(&blocks, (BlockHead){BLOCK_PREFACE, .plain_size = (uint32_t)size}));
    blocks_close(&blocks);

    BlockHead head;
    assert_true(blocks_open(&blocks, path.text, &error) && blocks_make_room(&blocks, 1024));
    assert_true(blocks_read_head(&blocks, OPENING_BYTES, &head));
    assert_false(blocks_read_body(&blocks, &head));
    blocks_close(&blocks);

    assert_null(recording_open(path.text, &error));
    assert_contains(error.text, "damaged");
    scratch_remove(&path);
}

/* Columns that stand still, bend, jump about, and begin to move late. */
static void fill_row(int32_t *cells, size_t width, int row)
{
    Rng rng = {(uint64_t)row};
    for (size_t i = 0; i < width; i++) {
        const int32_t kinds[] = {INT32_MIN, row * row, (int32_t)rng_next(&rng), row > (int)i};
        cells[i] = kinds[i % 4];
    }
}

TEST(any_numbers_survive_a_sheet)
{
    Sheet sheet;
    Sheet read;
    assert_true(sheet_open(&sheet, 21) && sheet_open(&read, 21));
    uint8_t *bytes = malloc(sheet_packed_bytes_max(&sheet));
    for (int rows = 1; rows <= SHEET_ROWS_MAX; rows += 17) {
        sheet.row_count = 0;
        for (int row = 0; row < rows; row++) {
            fill_row(sheet.row, sheet.width, row);
            sheet_add_row(&sheet);
        }

        const size_t size = sheet_pack(&sheet, bytes);
        read.row_count = rows;
        assert_false(sheet_unpack(&read, bytes, size - 1));
        assert_true(sheet_unpack(&read, bytes, size));
        for (int row = 0; row < rows; row++) {
            fill_row(sheet.row, sheet.width, row);
            sheet_fetch_row(&read, row);
            assert_memory_equal(read.row, sheet.row, sheet.width * sizeof(int32_t));
        }
    }
    free(bytes);
    sheet_close(&sheet);
    sheet_close(&read);
}

TEST(a_match_can_fly_on_from_any_forged_row_that_is_accepted)
{
    const Catalog *catalog = test_catalog();
    Moment *moment = calloc(1, sizeof *moment);
    int32_t *cells = calloc(row_width(4), sizeof *cells);
    Rng rng = {2};
    int accepted = 0;
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        Match *source = match_of(settings_for(mode, 4, 3));
        Match *match = match_of(settings_for(mode, 4, 4));
        match_run(source, 12);
        for (int i = 0; i < 300; i++) {
            match_moment(source, moment);
            row_write(cells, moment);
            const int32_t forged[] = {0, 1, 2, 3, -1, 255, 800000, INT32_MIN};
            for (int k = 0; k < 3; k++) {
                cells[rng_below(&rng, (int)row_width(4))] = forged[rng_below(&rng, 8)];
            }
            if (row_read(cells, catalog, moment)) {
                accepted++;
                match_return_to(match, moment, catalog);
                match_run(match, 0.1F);
            }
        }
        free(source);
        free(match);
    }
    assert_in_range(accepted, 200, 1400);
    free(cells);
    free(moment);
}

TEST(a_recording_of_version_1_still_opens)
{
    Recording *recording = film_open(TEST_FOLDER "/data/recording-1.furball");
    const RecordingLabel *label = recording_label(recording);
    assert_int_equal(label->mode, MODE_CTF);
    assert_int_equal(label->last_tick, 60 * TICKS_PER_S);

    int count = 0;
    const Milestone first = recording_milestones(recording, &count)[0];
    Moment *moment = calloc(1, sizeof *moment);
    assert_true(recording_at(recording, first.tick, moment));
    const SeatMoment *victim = &moment->seats[first.kill.victim];
    const vec3s wreck_m = victim->jet.flight.position_m;
    char summary[300];
    snprintf(summary, sizeof summary, "%d kills; %s in a %s at tick %u, %.3f %.3f %.3f over %.1f",
             count, victim->standing.name.text,
             recording_catalog(recording)->aircraft[victim->jet.aircraft].id.text, first.tick,
             (double)wreck_m.x, (double)wreck_m.y, (double)wreck_m.z,
             (double)recording_terrain(recording)->highest_m);
    assert_string_equal(
        summary, "3 kills; Kestrel in a fa18 at tick 1307, 369.750 934.250 2536.625 over 974.1");

    for (Tick tick = 0; tick <= label->last_tick; tick++) {
        assert_true(recording_at(recording, tick, moment));
    }
    assert_null(recording_flaw(recording));
    recording_close(recording);
    free(moment);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_is_the_live_match_in_every_mode),
        cmocka_unit_test(seeking_in_any_order_finds_the_same_moments),
        cmocka_unit_test(a_cut_recording_plays_as_far_as_it_is_sound_and_says_where_it_stops),
        cmocka_unit_test(no_damaged_byte_goes_unnoticed),
        cmocka_unit_test(another_kind_of_file_and_a_newer_version_are_named_as_such),
        cmocka_unit_test(a_block_that_claims_a_huge_size_gets_no_memory),
        cmocka_unit_test(any_numbers_survive_a_sheet),
        cmocka_unit_test(a_match_can_fly_on_from_any_forged_row_that_is_accepted),
        cmocka_unit_test(a_recording_of_version_1_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
