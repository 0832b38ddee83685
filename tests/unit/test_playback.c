/* A recording, played into a scene. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/replay/playback.h"
#include "tests/support/films.h"
#include "tests/support/matches.h"
#include "tests/support/testing.h"

#define SAMPLE TEST_FOLDER "/data/recording-1.furball"

static Playback *opened(const char *path)
{
    Error error;
    Playback *playback = playback_open(path, 0, &error);
    if (playback == NULL) {
        fail_msg("%s", error.text);
    }
    return playback;
}

static const Milestone *kill_number(const Playback *playback, int number)
{
    int count = 0;
    const Milestone *milestones = recording_milestones(playback->recording, &count);
    assert_true(number < count);
    return &milestones[number];
}

static void shift_by(Playback *playback, int steps)
{
    for (int i = 0; i < abs(steps); i++) {
        playback_shift(playback, steps > 0 ? 1 : -1);
    }
}

static int count_bursts(const Scene *scene, BurstKind kind)
{
    int count = 0;
    for (int i = 0; i < scene->effects.burst_count; i++) {
        count += scene->effects.bursts[i].kind == kind;
    }
    return count;
}

TEST(the_speed_runs_from_a_tenth_to_eight_and_a_pause_stops_it)
{
    Playback *playback = opened(SAMPLE);
    shift_by(playback, 10);
    playback_advance(playback, 0.125F);
    assert_int_equal(playback_ticks_played(playback), TICKS_PER_S);

    shift_by(playback, -10);
    for (int frame = 0; frame < 101; frame++) {
        playback_advance(playback, 0.1F);
    }
    assert_int_equal(playback_ticks_played(playback), 2 * TICKS_PER_S);

    const double time_s = playback->stage.scene.time_s;
    playback_set_paused(playback, true);
    playback_advance(playback, 0.2F);
    assert_true(playback->stage.scene.time_s == time_s);
    playback_close(playback);
}

TEST(in_slow_motion_a_jet_moves_evenly_in_every_frame)
{
    Playback *playback = opened(SAMPLE);
    shift_by(playback, -10);
    const Contact *jet = &playback->stage.scene.view.contacts[0];
    for (int frame = 0; frame < 30; frame++) {
        const vec3s before_m = jet->position_m;
        playback_advance(playback, TICK_S);
        const float due_m = glms_vec3_norm(jet->velocity_mps) * TICK_S / 10;
        assert_float_equal(glms_vec3_distance(jet->position_m, before_m), due_m, due_m / 10);
    }
    playback_close(playback);
}

TEST(at_eight_times_with_slow_frames_every_kill_reaches_the_feed)
{
    Playback *playback = opened(SAMPLE);
    const Scene *scene = &playback->stage.scene;
    shift_by(playback, 10);

    int told = 0;
    while (!playback->is_paused) {
        const double before_s = scene->time_s;
        playback_advance(playback, 0.1F);
        for (int i = scene->feed_count - 1; i >= 0; i--) {
            if ((double)scene->feed[i].age_s < scene->time_s - before_s - 1e-4) {
                assert_int_equal(scene->feed[i].kill.victim,
                                 kill_number(playback, told++)->kill.victim);
            }
        }
    }

    int count = 0;
    recording_milestones(playback->recording, &count);
    assert_true(count >= 2);
    assert_int_equal(told, count);
    assert_int_equal(playback_ticks_played(playback), playback_ticks_in_all(playback));

    playback_set_paused(playback, false);
    assert_int_equal(playback_ticks_played(playback), 0);
    playback_close(playback);
}

TEST(a_seek_back_undoes_a_kill_with_its_blast_and_its_score)
{
    Playback *playback = opened(SAMPLE);
    const Scene *scene = &playback->stage.scene;
    const Milestone first = *kill_number(playback, 0);
    playback_seek(playback, first.tick);
    assert_int_equal(scene->feed_count, 1);
    assert_int_equal(scene->standings[first.kill.victim].deaths, 1);
    assert_int_equal(count_bursts(scene, BURST_EXPLOSION), 1);

    const double time_s = scene->time_s;
    playback_seek_by(playback, -1);
    assert_int_equal(scene->feed_count, 0);
    assert_int_equal(scene->standings[first.kill.victim].deaths, 0);
    assert_int_equal(count_bursts(scene, BURST_EXPLOSION), 0);
    assert_int_equal(scene->effects.wreck_count, 0);
    assert_int_equal(view_contact(&scene->view, first.kill.victim)->status, JET_FLYING);
    assert_true(scene->time_s > time_s + 10);
    playback_close(playback);
}

TEST(any_seek_shows_what_playing_up_to_there_shows)
{
    Playback *played = opened(SAMPLE);
    Playback *sought = opened(SAMPLE);
    const Scene *expected = &played->stage.scene;
    const Scene *shown = &sought->stage.scene;
    Rng rng = {8};
    for (int round = 0; round < 12; round++) {
        playback_seek_by(played, 200 + rng_below(&rng, 100));
        playback_seek(sought, (Tick)rng_below(&rng, 60 * TICKS_PER_S));
        playback_seek(sought, played->moment->tick);

        assert_int_equal(shown->view.tick, expected->view.tick);
        assert_int_equal(shown->feed_count, expected->feed_count);
        assert_int_equal(count_bursts(shown, BURST_EXPLOSION),
                         count_bursts(expected, BURST_EXPLOSION));
        assert_int_equal(count_bursts(shown, BURST_FLARE), count_bursts(expected, BURST_FLARE));
        for (int i = 0; i < expected->view.contact_count; i++) {
            const Contact *jet = &expected->view.contacts[i];
            assert_memory_equal(&shown->view.contacts[i].position_m, &jet->position_m,
                                sizeof(vec3s));
            if (jet->status == JET_FLYING) {
                assert_int_equal(sought->ribbons.by_seat[jet->seat].count,
                                 played->ribbons.by_seat[jet->seat].count);
            }
        }
    }
    playback_close(played);
    playback_close(sought);
}

TEST(a_seek_past_either_end_stops_there)
{
    Playback *playback = opened(SAMPLE);
    playback_seek_by(playback, 1000000);
    assert_int_equal(playback_ticks_played(playback), playback_ticks_in_all(playback));
    playback_seek_by(playback, -1000000);
    assert_int_equal(playback_ticks_played(playback), 0);
    playback_close(playback);
}

TEST(skipping_lands_just_before_each_kill_behind_a_jet_that_is_in_it)
{
    Playback *playback = opened(SAMPLE);
    assert_false(playback_skip_to_kill(playback, -1, false));
    for (int number = 0; number < 2; number++) {
        const Milestone *due = kill_number(playback, number);
        assert_true(playback_skip_to_kill(playback, 1, false));
        assert_int_equal(playback->moment->tick, due->tick - LEAD_IN_TICKS);
        assert_true(playback->followed == due->kill.killer ||
                    playback->followed == due->kill.victim);
    }

    playback_seek_by(playback, 2 * TICKS_PER_S);
    assert_true(playback_skip_to_kill(playback, -1, false));
    assert_true(playback->moment->tick < kill_number(playback, 1)->tick - TICKS_PER_S * 2);

    const SeatId victim = kill_number(playback, 1)->kill.victim;
    playback_seek(playback, 0);
    playback_follow(playback, victim);
    while (playback_skip_to_kill(playback, 1, true)) {
        assert_int_equal(playback->followed, victim);
    }
    assert_true(playback->moment->tick >= kill_number(playback, 1)->tick - LEAD_IN_TICKS);
    playback_close(playback);
}

TEST(every_jet_can_be_followed_and_its_side_are_the_friends)
{
    Playback *playback = opened(SAMPLE);
    const View *view = &playback->stage.scene.view;
    for (int i = 0; i < view->contact_count; i++) {
        assert_int_equal(playback->followed, view->contacts[i].seat);
        for (int other = 0; other < view->contact_count; other++) {
            const Contact *jet = &view->contacts[other];
            assert_int_equal(jet->foe, jet->team != view->contacts[i].team);
        }
        playback_follow_next(playback, 1);
    }
    playback_follow_next(playback, -1);
    assert_int_equal(playback->followed, view->contacts[view->contact_count - 1].seat);
    playback_close(playback);
}

TEST(it_follows_the_person_until_they_are_out_and_again_before_that)
{
    Match *match = match_of(settings_for(MODE_ELIMINATION, 6, 6));
    const SeatId person = join_somebody(match);
    match_run_until(match, PHASE_PLAY);
    const Path path = scratch_file("out.furball");
    Scribe *scribe = film_begin(path.text, match);
    Moment *moment = calloc(1, sizeof *moment);
    for (int tick = 0; tick < 6 * TICKS_PER_S; tick++) {
        if (tick == TICKS_PER_S) {
            put_at(match, person, vec3_of(0, 0, -5));
        }
        film_tick(scribe, match, moment);
    }
    assert_true(scribe_close(scribe, &(Error){0}));

    Playback *playback = opened(path.text);
    playback_follow_person(playback, &(Name){"Nobody's name"});
    assert_int_equal(playback->followed, person);
    assert_null(playback_bar_to_flying(playback));

    playback_seek_by(playback, 2 * TICKS_PER_S);
    assert_int_equal(playback->followed, person);
    assert_contains(playback_bar_to_flying(playback), "out of the match");
    playback_seek_by(playback, 3 * TICKS_PER_S);
    assert_int_not_equal(playback->followed, person);
    playback_seek(playback, 0);
    assert_int_equal(playback->followed, person);

    playback_close(playback);
    scratch_remove(&path);
    free(moment);
    free(match);
}

static void spoil(const char *path, bool cuts)
{
    FileText sample;
    assert_true(file_read(SAMPLE, REEL_BYTES_MAX, &sample, &(Error){0}));
    sample.bytes[sample.size / 2] ^= 1;
    const size_t size = cuts ? sample.size / 2 : sample.size;

    FILE *file = fopen(path, "wb");
    assert_int_equal(fwrite(sample.bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    file_text_free(&sample);
}

TEST(a_cut_or_damaged_recording_plays_as_far_as_it_is_sound_and_says_so)
{
    const Path path = scratch_file("spoilt.furball");
    for (int cuts = 0; cuts < 2; cuts++) {
        spoil(path.text, cuts);
        Playback *playback = opened(path.text);
        shift_by(playback, 10);
        while (!playback->is_paused) {
            playback_advance(playback, 0.2F);
        }
        const int32_t sound_ticks = playback_ticks_played(playback);
        assert_in_range(sound_ticks, 10 * TICKS_PER_S, 50 * TICKS_PER_S);
        assert_int_equal(playback_ticks_in_all(playback), sound_ticks);
        assert_contains(recording_flaw(playback->recording), "stops after 0:");
        playback_close(playback);

        playback = opened(path.text);
        playback_seek_by(playback, sound_ticks + RIBBON_TICKS + 1);
        assert_int_equal(playback_ticks_played(playback), sound_ticks);
        playback_close(playback);
    }
    scratch_remove(&path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_speed_runs_from_a_tenth_to_eight_and_a_pause_stops_it),
        cmocka_unit_test(in_slow_motion_a_jet_moves_evenly_in_every_frame),
        cmocka_unit_test(at_eight_times_with_slow_frames_every_kill_reaches_the_feed),
        cmocka_unit_test(a_seek_back_undoes_a_kill_with_its_blast_and_its_score),
        cmocka_unit_test(any_seek_shows_what_playing_up_to_there_shows),
        cmocka_unit_test(a_seek_past_either_end_stops_there),
        cmocka_unit_test(skipping_lands_just_before_each_kill_behind_a_jet_that_is_in_it),
        cmocka_unit_test(every_jet_can_be_followed_and_its_side_are_the_friends),
        cmocka_unit_test(it_follows_the_person_until_they_are_out_and_again_before_that),
        cmocka_unit_test(a_cut_or_damaged_recording_plays_as_far_as_it_is_sound_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
