/* Missiles and damage as a client sees them at 150 ms and 5% loss. */
#include "tests/harness/rig.h"
#include "tests/harness/series.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/flying.h"

typedef struct Witness {
    bool had_ended[SEATS_MAX][MISSILES_PER_SEAT];
    int hits;
    int own_hits;
    int misses;
    float widest_m;
} Witness;

static void witness_the_end(Witness *witness, const World *world, const View *view,
                            const MissileContact *drawn)
{
    const MissileContact *truth = &world->rails[drawn->shooter][drawn->rail].missile;
    assert_true(truth->has_ended && truth->serial == drawn->serial);
    assert_int_equal(drawn->target, truth->target);
    if (drawn->target == NO_SEAT) {
        witness->misses++;
        return;
    }

    const Contact *victim = view_contact(view, drawn->target);
    const bool is_own = drawn->target == view->seat;
    if (is_own || victim != NULL) {
        const vec3s victim_m = is_own ? view->self.flight.position_m : victim->position_m;
        witness->widest_m =
            greater(witness->widest_m, glms_vec3_distance(victim_m, drawn->motion.position_m));
        witness->hits++;
        witness->own_hits += is_own;
    }
}

static void watch_missiles(void *context, Client *client, const Scene *scene)
{
    Witness *witness = context;
    for (int i = 0; i < scene->view.missile_count; i++) {
        const MissileContact *drawn = &scene->view.missiles[i];
        bool *had_ended = &witness->had_ended[drawn->shooter][drawn->rail];
        if (drawn->has_ended && !*had_ended) {
            witness_the_end(witness, &rig_match(client->rig)->world, &scene->view, drawn);
        }
        *had_ended = drawn->has_ended;
    }
}

static bool has_seen_enough(const Witness *witness)
{
    return witness->hits >= 10 && witness->own_hits >= 2 && witness->misses >= 10;
}

TEST(a_missile_is_drawn_hitting_only_what_the_server_says_it_hit)
{
    MatchSettings settings = rig_empty_match(12, 3);
    settings.fill = 12;
    settings.skill = SKILL_ROOKIE; /* adaptive ones would spare the stand-in their missiles */
    Rig *rig = rig_create(settings);
    Witness witness = {0};
    rig_connect(rig, WEATHER_ROUGH, stand_in_cruising())->hooks =
        (Hooks){&witness, .on_frame = watch_missiles};
    while (!has_seen_enough(&witness) && rig->now_s < 1500) {
        rig_run(rig, 10);
    }
    rig_destroy(rig);

    print_message("figure: missile hits drawn, all as the server judged: %d of %d\n", witness.hits,
                  witness.hits + witness.misses);
    print_message("figure: widest gap between a drawn hit and its victim: %.1f m\n",
                  (double)witness.widest_m);
    assert_true(has_seen_enough(&witness));

    /* The fuse's reach, and what the victim flies between two snapshots. */
    ASSERT_BETWEEN(witness.widest_m, 0, test_catalog()->missile.fuse_m + 25);
}

static void note_correction(void *context, Correction correction)
{
    Series *series = context;
    series_add(&series[0], correction.distance_m);
    series_add(&series[1], correction.angle_rad / RADIANS_PER_DEGREE);
}

TEST(a_damaged_jet_is_predicted_as_well_as_a_whole_one)
{
    Rig *rig = rig_create(rig_empty_match(12, 1));
    Jinker jinker = {0};
    Client *client = rig_connect(rig, WEATHER_ROUGH, stand_in_jinking(&jinker));
    rig_run(rig, 1);

    Series corrections[2] = {0};
    client->hooks = (Hooks){corrections, .on_correction = note_correction};
    for (int change = 0; change < 12; change++) {
        float parts[3];
        for (int i = 0; i < 3; i++) {
            parts[i] = (float)(1 + rng_below(&rig->rng, DAMAGE_STEPS)) / DAMAGE_STEPS;
        }
        client_true_jet(client)->own.flight.damage = (Damage){parts[0], parts[1], parts[2]};
        rig_run(rig, 10);
    }
    rig_destroy(rig);

    print_message("figure: damaged jet's correction, p99: %.3f m\n",
                  (double)series_percentile(&corrections[0], 99));
    ASSERT_BETWEEN(series_percentile(&corrections[0], 99), 0, 0.1F);
    ASSERT_BETWEEN(series_percentile(&corrections[1], 99), 0, 0.5F);
    series_free(&corrections[0]);
    series_free(&corrections[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missile_is_drawn_hitting_only_what_the_server_says_it_hit),
        cmocka_unit_test(a_damaged_jet_is_predicted_as_well_as_a_whole_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
