#include "server/learn/contest.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "common/sys/parallel.h"

/* What the threads share. Each result is written by the one thread that took its number. */
typedef struct Pile {
    const Contest *contest;
    FightResult *results;
    atomic_int next;
    atomic_bool has_failed;
    Error *error; /* belongs to the first thread that fails */
} Pile;

/* Scrambled twice, so that contests with neighbouring seeds share no fights. */
uint64_t contest_fight_seed(uint64_t contest_seed, int number)
{
    Rng rng = {contest_seed};
    rng.state = rng_next(&rng) + (uint64_t)number;
    return rng_next(&rng);
}

static void fight_through(void *context, int thread)
{
    Pile *pile = context;
    const Contest *contest = pile->contest;

    Error error;
    Venue *venue = calloc(1, sizeof *venue);
    bool is_well = venue != NULL || error_set(&error, "out of memory");

    while (is_well && !atomic_load(&pile->has_failed)) {
        const int number = atomic_fetch_add(&pile->next, 1);
        if (number >= contest->fights) {
            break;
        }
        if (thread == 0) {
            onlooker_tell(contest->onlooker, (double)number / contest->fights);
        }
        is_well = fight_run(venue, &contest->rules, contest_fight_seed(contest->seed, number),
                            number % 2 == 1, &pile->results[number], &error);
        if (is_well && contest->review != NULL) {
            contest->review(contest->reviewer, &pile->results[number]);
        }
    }

    if (!is_well && !atomic_exchange(&pile->has_failed, true)) {
        *pile->error = error;
    }
    free(venue);
}

static float kill_s(const FightResult *result)
{
    return result->winner == NO_WINNER ? INFINITY : result->seconds;
}

static int compare_kills(const void *a, const void *b)
{
    return (kill_s(a) > kill_s(b)) - (kill_s(a) < kill_s(b));
}

/* Reorders the results. */
static Tally tally_of(FightResult *results, int count)
{
    Tally tally = {.median_kill_s = NAN};
    for (const FightResult *result = results; result < results + count; result++) {
        for (int i = 0; i < FIGHTERS; i++) {
            tally.wins[i] += result->winner == i;
            tally.crashes[i] += result->crashed[i];
        }
        tally.draws += result->winner == NO_WINNER;
        tally.time_outs += result->health[0] > 0 && result->health[1] > 0;
        tally.health_lead += (result->health[0] - result->health[1]) / (float)count;
        tally.seconds += result->seconds;
        tally.collisions += result->collided;
    }

    const int won = count - tally.draws;
    if (won > 0) {
        qsort(results, (size_t)count, sizeof *results, compare_kills);
        tally.median_kill_s = (results[(won - 1) / 2].seconds + results[won / 2].seconds) / 2;
    }
    return tally;
}

bool contest_run(const Contest *contest, Tally *tally, Error *error)
{
    Pile pile = {
        .contest = contest,
        .results = calloc((size_t)contest->fights, sizeof(FightResult)),
        .error = error,
    };
    if (pile.results == NULL) {
        return error_set(error, "out of memory");
    }

    const int threads = contest->threads > 0 ? contest->threads : parallel_cores();
    parallel_run(fight_through, &pile, contest->review != NULL ? 1 : threads);

    const bool is_well = !atomic_load(&pile.has_failed);
    if (is_well) {
        *tally = tally_of(pile.results, contest->fights);
    }
    free(pile.results);
    return is_well;
}
