/* Each thing that happens can be heard in the mix, over an afterburner. */
#include "tests/sound/booth.h"
#include "tests/support/flying.h"
#include "tests/support/scenes.h"

/* Of the sounds that are told by a note. */
enum {
    HIT_GIVEN_HZ = 2350,
    KILL_HZ = 1175,
    NEWS_HZ = 659,
    WON_HZ = 784,
    LOST_HZ = 466,
    SEEKING_HALF_WAY_HZ = 520,
    LOCK_HZ = 1320,
    SOUGHT_HZ = 740,
    LOCKED_ON_HZ = 880,
    FAR_MISSILE_HZ = 1110,
    PULL_UP_MIDDLE_HZ = 700,
    STALL_THIRD_HZ = 750,
    BOUNDARY_HZ = 660,
};

/* Lights the afterburner, and lets whatever was ringing die away. */
static Signal settle(Booth *booth)
{
    booth->scene.view.self.flight.power = 1;
    booth_run(booth, 1.6F);
    return booth_listen(booth, 0.5F);
}

/* How far a note stands above the roar alone, in the next moments. */
static float note_over_roar_db(Booth *booth, float hz, float seconds)
{
    const float heard_db = signal_level_at_db(booth_listen(booth, seconds), hz);
    const Signal roar = signal_between(tape_signal(&booth->tape, EAR_LEFT), 0.5F, 2);
    return heard_db - signal_level_at_db(roar, hz);
}

#define ASSERT_NOTE(hz, seconds) ASSERT_BETWEEN(note_over_roar_db(booth, hz, seconds), 6, 60)
#define ASSERT_NO_NOTE(hz) ASSERT_NEAR(note_over_roar_db(booth, hz, 1), 0, 4)
#define ASSERT_SILENT(seconds)                                                                     \
    assert_true(signal_level_db(booth_listen(booth, seconds)) == SILENCE_DB)

static MissileContact *add_missile(Scene *scene, vec3s offset_m, SeatId target)
{
    const FlightState *own = &scene->view.self.flight;
    MissileContact *missile = &scene->view.missiles[scene->view.missile_count++];
    *missile = (MissileContact){
        .motion = {glms_vec3_add(own->position_m, offset_m), own->velocity_mps, glms_vec3_zero()},
        .shooter = 1,
        .is_burning = true,
        .target = target,
    };
    return missile;
}

BOOTH_TEST(the_engine_rises_with_the_throttle_and_the_cockpit_muffles_it)
{
    FlightState *jet = &booth->scene.view.self.flight;
    jet->power = 0;
    const Signal idle = booth_listen(booth, 1);
    const float idle_db = signal_level_db(idle);
    const float idle_hz = signal_strongest_hz(idle, 900, 1800);

    jet->power = THROTTLE_FULL_DRY;
    const Signal dry = booth_listen(booth, 1);
    const float dry_db = signal_level_db(dry);
    ASSERT_BETWEEN(dry_db - idle_db, 2, 10);
    ASSERT_BETWEEN(signal_strongest_hz(dry, 900, 1800) / idle_hz, 1.3F, 1.7F);

    const Signal lit = settle(booth);
    const float treble_db = signal_level_at_db(lit, 5000);
    ASSERT_BETWEEN(signal_level_db(lit) - dry_db, 2, 10);

    booth->is_inside = true;
    ASSERT_BETWEEN(treble_db - signal_level_at_db(settle(booth), 5000), 6, 30);
}

BOOTH_TEST(a_replay_is_deeper_when_slow_and_higher_and_quieter_when_fast)
{
    booth->scene.view.self.flight.power = 0;
    const Signal usual = booth_listen(booth, 1);
    const float usual_db = signal_level_db(usual);
    const float usual_hz = signal_strongest_hz(usual, 900, 1800);

    booth->scene.replay.speed = 0.125F;
    ASSERT_BETWEEN(signal_strongest_hz(booth_listen(booth, 1), 450, 900) / usual_hz, 0.45F, 0.55F);

    booth->scene.replay.speed = 8;
    const Signal fast = booth_listen(booth, 1);
    ASSERT_BETWEEN(signal_strongest_hz(fast, 1800, 3600) / usual_hz, 1.9F, 2.1F);
    ASSERT_BETWEEN(usual_db - signal_level_db(fast), 4, 12);
}

BOOTH_TEST(the_wind_rises_with_speed)
{
    booth->scene.view.self.flight = jet_level_at(3000, 150);
    const float slow_db = signal_level_at_db(booth_listen(booth, 1), 5000);
    booth->scene.view.self.flight = jet_level_at(3000, 400);
    ASSERT_BETWEEN(signal_level_at_db(booth_listen(booth, 1), 5000) - slow_db, 6, 30);
}

BOOTH_TEST(a_hard_pull_buffets)
{
    const float level_db = signal_level_db(settle(booth));
    const Controls pull = {.pitch = STICK_MAX, .throttle = THROTTLE_MAX};
    booth->scene.view.self.flight = jet_after(booth->scene.view.self.flight, pull, 1.5F);
    ASSERT_BETWEEN(signal_level_db(booth_listen(booth, 1)) - level_db, 1, 10);
}

BOOTH_TEST(the_cannon_beats_at_its_rate_of_fire_until_it_overheats)
{
    const float roar_db = signal_level_db(settle(booth));
    CannonState *cannon = &booth->scene.view.self.cannon;
    cannon->firing = true;
    const Signal burst = booth_listen(booth, 1);
    ASSERT_BETWEEN(signal_level_db(burst) - roar_db, 4, 15);
    const float beats = signal_strongest_hz(burst, 100, 400) / test_catalog()->cannon.rounds_per_s;
    ASSERT_NEAR(beats, roundf(beats), 0.1F);

    *cannon = (CannonState){.overheated = true};
    booth_run(booth, 0.15F);
    ASSERT_NOTE(5000, 0.2F);
    ASSERT_NEAR(signal_level_db(settle(booth)), roar_db, 1.5F);
}

BOOTH_TEST(a_hit_given_ticks_and_a_hit_taken_thuds)
{
    OwnJet *self = &booth->scene.view.self;
    const float roar_db = signal_level_db(settle(booth));
    self->hits_scored++;
    ASSERT_NOTE(HIT_GIVEN_HZ, 0.1F);

    self->hits_taken++;
    ASSERT_BETWEEN(signal_level_db(booth_listen(booth, 0.15F)) - roar_db, 5, 20);
}

BOOTH_TEST(what_happened_before_a_pause_or_in_another_match_makes_no_sound)
{
    Scene *scene = &booth->scene;
    booth->volumes.engines = 0;
    scene->view.self.hits_scored = 40000;
    scene->view.self.hits_taken = 200;
    ASSERT_SILENT(0.3F);

    scene->view.self = scene_in_play().view.self;
    scene->view.self.life++;
    ASSERT_SILENT(0.3F);

    scene->match.is_paused = true;
    booth_run(booth, 0.1F);
    scene->view.self.hits_taken++;
    scene->match = (MatchStatus){.phase = PHASE_RESULTS};
    ASSERT_SILENT(0.3F);
}

static void fire_past(Scene *scene, bool from_foe, float left_m)
{
    FlightState shooter = scene->view.self.flight;
    shooter.position_m = glms_vec3_add(shooter.position_m, vec3_of(-150, left_m, 0));
    effects_fire(&scene->effects, from_foe, &shooter, &test_catalog()->cannon, 0);
}

BOOTH_TEST(a_foes_near_miss_snaps_on_its_own_side_and_a_wide_or_friendly_one_does_not)
{
    settle(booth);
    fire_past(&booth->scene, true, 10);
    booth_run(booth, 0.15F);
    ASSERT_NOTE(2800, 0.1F);
    ASSERT_BETWEEN(signal_level_at_db(booth_last(booth, EAR_LEFT, 0.1F), 2800) -
                       signal_level_at_db(booth_last(booth, EAR_RIGHT, 0.1F), 2800),
                   3, 30);

    booth->volumes.engines = 0;
    settle(booth);
    fire_past(&booth->scene, true, 60);
    fire_past(&booth->scene, false, 10);
    ASSERT_SILENT(0.5F);
}

BOOTH_TEST(every_kind_of_burst_sounds_on_its_side_and_dies_away)
{
    Scene *scene = &booth->scene;
    booth->volumes.engines = 0;
    for (BurstKind kind = 0; kind < BURST_KIND_COUNT; kind++) {
        const FlightState *own = &scene->view.self.flight;
        effects_burst(&scene->effects, kind, glms_vec3_add(own->position_m, vec3_of(0, -80, 0)),
                      own->velocity_mps);
        const float left_db = signal_level_db(booth_listen(booth, 0.1F));
        ASSERT_BETWEEN(signal_level_db(booth_last(booth, EAR_RIGHT, 0.1F)),
                       greater(left_db + 3, -45), -6);

        booth_run(booth, 4.5F);
        ASSERT_SILENT(0.1F);
    }
}

BOOTH_TEST(an_explosion_at_gun_range_is_louder_than_the_engine)
{
    const float roar_db = signal_level_db(settle(booth));
    const FlightState *own = &booth->scene.view.self.flight;
    effects_burst(&booth->scene.effects, BURST_EXPLOSION,
                  glms_vec3_add(own->position_m, vec3_of(600, 0, 0)), own->velocity_mps);
    ASSERT_BETWEEN(signal_level_db(booth_listen(booth, 0.5F)) - roar_db, 4, 20);
}

BOOTH_TEST(a_missile_leaves_with_a_bang_and_hisses_while_it_burns)
{
    booth->volumes.engines = 0;
    ASSERT_SILENT(0.1F);
    MissileContact *missile = add_missile(&booth->scene, vec3_of(20, 0, 0), NO_SEAT);
    const float launch_db = signal_level_db(booth_listen(booth, 0.3F));
    ASSERT_BETWEEN(signal_level_db(settle(booth)), -35, launch_db - 3);

    missile->is_burning = false;
    booth_run(booth, 0.2F);
    ASSERT_SILENT(0.2F);
}

BOOTH_TEST(the_seeker_growls_and_then_sings_but_not_with_empty_rails)
{
    OwnJet *self = &booth->scene.view.self;
    settle(booth);
    self->lock = (Lock){.target = 1, .progress = 0.5F};
    ASSERT_NO_NOTE(SEEKING_HALF_WAY_HZ);

    self->missiles.count = 1;
    ASSERT_NOTE(SEEKING_HALF_WAY_HZ, 0.5F);
    ASSERT_NO_NOTE(LOCK_HZ);
    self->lock.progress = 1;
    ASSERT_NOTE(LOCK_HZ, 0.5F);
}

BOOTH_TEST(each_warning_gives_way_to_a_graver_one)
{
    OwnJet *self = &booth->scene.view.self;
    settle(booth);
    self->lock_warning = 0.5F;
    ASSERT_NOTE(SOUGHT_HZ, 0.1F);
    self->lock_warning = 1;
    ASSERT_NOTE(LOCKED_ON_HZ, 1);

    self->outside_s = 1;
    ASSERT_NOTE(BOUNDARY_HZ, 0.3F);
    ASSERT_NO_NOTE(LOCKED_ON_HZ);

    self->flight.velocity_mps.x = 40;
    ASSERT_NOTE(STALL_THIRD_HZ, 0.5F);

    self->flight.velocity_mps.x = 230;
    add_missile(&booth->scene, vec3_of(-4000, 0, 0), 0);
    ASSERT_NOTE(FAR_MISSILE_HZ, 0.5F);
    ASSERT_NO_NOTE(BOUNDARY_HZ);

    self->flight.position_m.z = 200;
    self->flight.velocity_mps.z = -50;
    ASSERT_NOTE(PULL_UP_MIDDLE_HZ, 0.7F);
    ASSERT_NO_NOTE(FAR_MISSILE_HZ);

    booth->volumes.engines = 0;
    self->status = JET_WRECKED;
    booth_run(booth, 0.2F);
    ASSERT_SILENT(0.5F);
}

BOOTH_TEST(only_the_pilots_own_kill_of_a_foe_chimes_and_through_its_explosion)
{
    Scene *scene = &booth->scene;
    settle(booth);
    scene->feed_count = 1;
    scene->feed[0] = (FeedEntry){.kill = {.victim = 1, .killer = 2}};
    ASSERT_NO_NOTE(KILL_HZ);

    const FlightState *own = &scene->view.self.flight;
    effects_burst(&scene->effects, BURST_EXPLOSION,
                  glms_vec3_add(own->position_m, vec3_of(300, 0, 0)), own->velocity_mps);
    scene->feed[0] = (FeedEntry){.kill = {.victim = 1, .killer = 0}};
    booth_run(booth, 0.4F);
    const Signal blast = booth_listen(booth, 0.3F);
    ASSERT_BETWEEN(signal_level_at_db(blast, KILL_HZ) - signal_level_at_db(blast, KILL_HZ + 100), 6,
                   60);

    settle(booth);
    scene->standings[0].team = scene->standings[1].team = TEAM_RED;
    scene->feed[0].age_s = 0;
    ASSERT_NO_NOTE(KILL_HZ);
}

BOOTH_TEST(the_start_a_capture_and_the_result_are_marked_as_the_pilots_side_would_feel_them)
{
    Scene *scene = &booth->scene;
    scene->match = (MatchStatus){.mode = MODE_CTF, .phase = PHASE_WARM_UP};
    scene->standings[0].team = TEAM_RED;
    settle(booth);
    scene->match.phase = PHASE_PLAY;
    ASSERT_NOTE(NEWS_HZ, 0.4F);

    scene->headline = (Headline){.announcement = {ANNOUNCE_FLAG_CAPTURED, TEAM_BLUE, 0}};
    ASSERT_NOTE(WON_HZ, 1);

    settle(booth);
    scene->match.phase = PHASE_RESULTS;
    scene->match.winning_team = TEAM_BLUE;
    booth_run(booth, 0.2F);
    ASSERT_NOTE(LOST_HZ, 0.25F);
    ASSERT_NO_NOTE(WON_HZ);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BOOTH_UNIT_TEST(the_engine_rises_with_the_throttle_and_the_cockpit_muffles_it),
        BOOTH_UNIT_TEST(a_replay_is_deeper_when_slow_and_higher_and_quieter_when_fast),
        BOOTH_UNIT_TEST(the_wind_rises_with_speed),
        BOOTH_UNIT_TEST(a_hard_pull_buffets),
        BOOTH_UNIT_TEST(the_cannon_beats_at_its_rate_of_fire_until_it_overheats),
        BOOTH_UNIT_TEST(a_hit_given_ticks_and_a_hit_taken_thuds),
        BOOTH_UNIT_TEST(what_happened_before_a_pause_or_in_another_match_makes_no_sound),
        BOOTH_UNIT_TEST(a_foes_near_miss_snaps_on_its_own_side_and_a_wide_or_friendly_one_does_not),
        BOOTH_UNIT_TEST(every_kind_of_burst_sounds_on_its_side_and_dies_away),
        BOOTH_UNIT_TEST(an_explosion_at_gun_range_is_louder_than_the_engine),
        BOOTH_UNIT_TEST(a_missile_leaves_with_a_bang_and_hisses_while_it_burns),
        BOOTH_UNIT_TEST(the_seeker_growls_and_then_sings_but_not_with_empty_rails),
        BOOTH_UNIT_TEST(each_warning_gives_way_to_a_graver_one),
        BOOTH_UNIT_TEST(only_the_pilots_own_kill_of_a_foe_chimes_and_through_its_explosion),
        BOOTH_UNIT_TEST(
            the_start_a_capture_and_the_result_are_marked_as_the_pilots_side_would_feel_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
