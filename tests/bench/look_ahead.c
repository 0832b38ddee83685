/* Flies the look-ahead and its learned value from seeded situations, and prints a hash of every bit
 * of the outcomes and the CPU time. It is built once for each width of vector.
 *
 *   look_ahead_WIDTH BATCHES */
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "server/bot/foresight.h"
#include "tests/support/flying.h"

enum {
    SITUATIONS = 64,
};

static Combatant combatant_at(vec3s position_m, float heading_rad, Rng *rng)
{
    const FlightState level = flight_level(position_m, heading_rad, rng_between(rng, 120, 350));
    const Controls stick =
        controls_quantise(rng_between(rng, 0, 0.3F), rng_between(rng, -1, 1), 0, 1);
    return (Combatant){
        .flight = jet_after(level, stick, 0.5F),
        .health = rng_between(rng, 0.2F, 1),
        .aircraft = (uint8_t)rng_below(rng, test_catalog()->aircraft_count),
    };
}

/* The foe comes in from the west, as only then is the learned value asked. */
static Situation situation_drawn(Rng *rng)
{
    Situation situation = {.gun_readiness = 1, .arena = {6000, 8000}};
    situation.self = combatant_at(vec3_of(0, 0, 2000), rng_between(rng, -3, 3), rng);
    situation.foe = combatant_at(vec3_of(rng_between(rng, -2500, -1200), 0, 2000), 0, rng);
    return situation;
}

static void draw_gambits(const Situation *situation, Rng *rng, Gambit *gambits)
{
    const Airframe *airframe = &test_catalog()->aircraft[0].airframe;
    const FlightReadings own = flight_read(&situation->self.flight, airframe);
    const FlightReadings foe = flight_read(&situation->foe.flight, airframe);
    for (int lane = 0; lane < LANES; lane++) {
        gambits[lane].own =
            manoeuvre_course((Manoeuvre)rng_below(rng, MANOEUVRE_COUNT), &own, vec3_of(-1, 0, 0));
        gambits[lane].foe =
            manoeuvre_course((Manoeuvre)rng_below(rng, MANOEUVRE_COUNT), &foe, vec3_of(1, 0, 0));
    }
}

int main(int count, char **words)
{
    const long batches = count == 2 ? strtol(words[1], NULL, 10) : 0;
    if (batches < SITUATIONS) {
        fprintf(stderr, "usage: %s BATCHES, at least %d\n", words[0], SITUATIONS);
        return 2;
    }

    static Situation situations[SITUATIONS];
    static Gambit gambits[SITUATIONS][LANES];
    static Outcome outcomes[SITUATIONS][LANES];
    Rng rng = {1};
    for (int i = 0; i < SITUATIONS; i++) {
        situations[i] = situation_drawn(&rng);
        draw_gambits(&situations[i], &rng, gambits[i]);
    }

    const Wisdom wisdom = academy_wisdom(test_academy());
    const clock_t began = clock();
    for (long batch = 0; batch < batches; batch++) {
        const long i = batch % SITUATIONS;
        foresight_fly(&situations[i], gambits[i], wisdom, test_catalog(), outcomes[i]);
    }
    const double batch_us = (double)(clock() - began) * 1e6 / CLOCKS_PER_SEC / (double)batches;

    int appraised = 0;
    for (int i = 0; i < SITUATIONS; i++) {
        appraised += outcomes[i][0].worth != 0;
    }
    uint8_t hash[crypto_generichash_BYTES_MIN];
    char text[2 * sizeof hash + 1];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)outcomes, sizeof outcomes, NULL, 0);
    printf("{\"hash\": \"%s\", \"appraised\": %d, \"batch_us\": %.2f}\n",
           sodium_bin2hex(text, sizeof text, hash, sizeof hash), appraised, batch_us);
    return 0;
}
