/* The player's folder of recordings: the saved match, and what is fetched into it. */
#include <stdlib.h>
#include <string.h>

#include "client/replay/download.h"
#include "client/replay/library.h"
#include "client/replay/saved_match.h"
#include "tests/support/films.h"
#include "tests/support/matches.h"
#include "tests/support/testing.h"

#define SAMPLE TEST_FOLDER "/data/recording-1.furball"

static Library library_of(const Path *folder)
{
    Library library;
    assert_true(library_read(&library, folder->text, 0, &(Error){0}));
    return library;
}

/* Records a second, and gives the scene of a pilot in seat 1 who has paused so much later. */
static const Scene *paused_after_filming(const Path *path, float later_s)
{
    static Scene scene;
    Match *match = match_of(settings_for(MODE_FFA, 2, 2));
    match_run_until(match, PHASE_PLAY);
    film(path->text, match, 1);
    scene.match = match->status;
    scene.phase_left_s =
        (float)ticks_between(match->world.tick, match->status.phase_end) * TICK_S - later_s;
    scene.view.seat = 1;
    scene.society.reels.current = chat_text_of(strrchr(path->text, '/') + 1);
    free(match);
    return &scene;
}

TEST(a_saved_match_is_a_kept_recording_and_goes_when_that_does)
{
    const Path path = scratch_file("a.furball");
    const Path folder = scratch_folder_of(&path);
    SavedMatch saved;
    Error error;
    assert_true(saved_match_write(&saved, folder.text, paused_after_filming(&path, 0.1F), &error));
    assert_true(library_of(&folder).entries[0].item.is_kept);

    SavedMatch read;
    assert_true(saved_match_read(&read, folder.text, &error));
    assert_string_equal(read.spot.file.text, path.text);
    assert_int_equal(read.spot.seat, 1);
    assert_int_equal(read.spot.tick, read.label.last_tick);

    assert_true(shelf_remove(folder.text, "a.furball", &error));
    assert_true(saved_match_read(&read, folder.text, &error));
    assert_false(saved_match_exists(&read));
    scratch_remove(&path);
}

TEST(a_recording_that_has_stopped_saves_nothing_and_leaves_the_earlier_save)
{
    const Path first = scratch_file("a.furball");
    const Path folder = scratch_folder_of(&first);
    Path second;
    SavedMatch saved;
    Error error;
    assert_true(path_join(&second, folder.text, "b.furball", &error));
    assert_true(saved_match_write(&saved, folder.text, paused_after_filming(&first, 0), &error));

    assert_false(saved_match_write(&saved, folder.text, paused_after_filming(&second, 5), &error));
    assert_contains(error.text, "stops short of this moment");
    assert_true(saved_match_read(&saved, folder.text, &error));
    assert_string_equal(saved.spot.file.text, first.text);
    scratch_remove(&first);
}

TEST(a_note_that_is_damaged_or_newer_is_named)
{
    static const char *const NOTES[][2] = {
        {"{\"version\": 1, \"recor", "saved-match.json"},
        {"{\"version\": 2}", "a newer Furball"},
        {"{\"version\": 1, \"recording\": \"../a\", \"tick\": 1, \"seat\": 0}", "same folder"},
    };
    const Path note = scratch_file("saved-match.json");
    for (size_t i = 0; i < sizeof NOTES / sizeof NOTES[0]; i++) {
        SavedMatch saved;
        Error error;
        assert_true(file_replace(note.text, NOTES[i][0], &error));
        assert_false(saved_match_read(&saved, scratch_folder_of(&note).text, &error));
        assert_contains(error.text, NOTES[i][1]);
        assert_false(saved_match_exists(&saved));
    }
    scratch_remove(&note);
}

static Download fetched(const Path *folder, const char *bytes, size_t size, size_t promised)
{
    Download download;
    assert_true(
        download_begin(&download, folder->text, 0, "../up", (uint32_t)promised, &(Error){0}));
    const ReelSink sink = download_sink(&download);
    sink.take(sink.context, (const uint8_t *)bytes, size / 2);
    sink.take(sink.context, (const uint8_t *)bytes + size / 2, size - size / 2);
    sink.take(sink.context, NULL, 0);
    assert_null(download.file);
    return download;
}

TEST(a_download_is_kept_only_if_it_is_the_promised_size_and_a_recording)
{
    const Path path = scratch_file("none");
    const Path folder = scratch_folder_of(&path);
    FileText sample;
    Error error;
    assert_true(file_read(SAMPLE, REEL_BYTES_MAX, &sample, &error));

    assert_contains(fetched(&folder, sample.bytes, sample.size, 100).fault.text, "sent more");
    assert_contains(fetched(&folder, sample.bytes, 100, sample.size).fault.text, "sent less");
    assert_contains(fetched(&folder, sample.bytes + 1, 100, 100).fault.text, "not a");

    Download download;
    assert_false(download_begin(&download, folder.text, 0, "", REEL_BYTES_MAX + 1, &error));
    assert_contains(error.text, "256 MiB");
    assert_true(download_begin(&download, folder.text, 0, "", 100, &error));
    download_abandon(&download, "the player left");
    assert_int_equal(library_of(&folder).total, 0);

    assert_true(fetched(&folder, sample.bytes, sample.size, sample.size).is_whole);
    const Library library = library_of(&folder);
    assert_int_equal(library.total_bytes, sample.size);
    assert_int_equal(library.entries[0].label.mode, MODE_CTF);
    file_text_free(&sample);
    scratch_remove(&path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_match_is_a_kept_recording_and_goes_when_that_does),
        cmocka_unit_test(a_recording_that_has_stopped_saves_nothing_and_leaves_the_earlier_save),
        cmocka_unit_test(a_note_that_is_damaged_or_newer_is_named),
        cmocka_unit_test(a_download_is_kept_only_if_it_is_the_promised_size_and_a_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
