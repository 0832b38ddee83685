#include "tests/support/reviews.h"

#include <stdlib.h>

#include "server/match/moments.h"
#include "tests/support/testing.h"

Review *review_of(MatchSettings settings, int people)
{
    Review *review = calloc(1, sizeof *review);
    assert_non_null(review);
    review->match = match_of(settings);
    review->coach = coach_create();
    for (int i = 0; i < people; i++) {
        assert_int_equal(join_somebody(review->match), i);
    }
    for (SeatId seat = 0; seat < settings.slots; seat++) {
        review->controls[seat] = controls_quantise(0, 0, 0, THROTTLE_FULL_DRY);
    }

    match_run_until(review->match, PHASE_PLAY);
    const CoachKit kit = {test_catalog(), &review->match->world.terrain, test_academy()};
    coach_begin(review->coach, kit, (PilotFilter){0});
    return review;
}

void review_destroy(Review *review)
{
    free(review->coach);
    free(review->match);
    free(review);
}

void review_place(Review *review, SeatId seat, FlightState flight)
{
    World *world = &review->match->world;
    const Spawn spawn = {catalog_default_aircraft(test_catalog()), TEAM_NONE, flight};
    world_spawn(world, seat, spawn, test_catalog());
    world->jets[seat].own.shield_s = 0;
}

void review_run(Review *review, float seconds)
{
    for (long tick = 0; tick < lroundf(seconds * TICKS_PER_S); tick++) {
        Order orders[SEATS_MAX];
        for (SeatId seat = 0; seat < review->match->settings.slots; seat++) {
            orders[seat] = (Order){.controls = review->controls[seat]};
        }
        match_tick(review->match, orders, test_catalog());
        match_moment(review->match, &review->moment);
        coach_follow(review->coach, &review->moment);
        while (coach_think(review->coach)) {
        }
    }
}

void review_run_to_death(Review *review, SeatId seat, DeathCause cause)
{
    const World *world = &review->match->world;
    for (int tick = 0; world->jets[seat].own.status == JET_FLYING; tick++) {
        assert_true(tick < 60 * TICKS_PER_S);
        review_run(review, TICK_S);
    }
    assert_int_equal(world->kills[0].cause, cause);
}

PilotDebrief review_debrief(const Review *review, SeatId seat)
{
    const Dossier *dossier = coach_dossier_of(review->coach, seat);
    assert_non_null(dossier);
    PilotDebrief debrief;
    dossier_debrief(dossier, &debrief);
    return debrief;
}
