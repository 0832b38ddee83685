#include "server/bot/search.h"

#include <assert.h>
#include <string.h>

/* What the log adds to an option in the order of examining, from the worst to the best. */
#define PROMISE_WORTH 1.0F

/* A foe who has broken one way goes on to come round at us. */
#define COMING_ROUND 0.4F

enum {
    OPENING_BATCHES = MANOEUVRE_COUNT / LANES,
    OPTIONS_PER_BATCH = LANES / OTHER_REPLIES,
};

static_assert(MANOEUVRE_COUNT % LANES == 0 && LANES % OTHER_REPLIES == 0, "no lane is idle");
static_assert(OTHER_REPLIES == RESPONSE_COUNT - 1, "each response has a reply");

static FlightReadings readings_of(const Combatant *jet, const Catalog *catalog)
{
    return flight_read(&jet->flight, &catalog->aircraft[jet->aircraft].airframe);
}

void search_begin(Search *search, const Situation *situation, bool foe_pursues, int depth,
                  const Catalog *catalog)
{
    search->situation = *situation;
    search->incumbent = MANOEUVRE_COUNT;
    search->batches_done = 0;
    memset(search->other_odds, 0, sizeof search->other_odds);
    search->batches_allowed = OPENING_BATCHES + depth;

    const vec3s sight = vec3_unit(
        glms_vec3_sub(situation->foe.flight.position_m, situation->self.flight.position_m));
    const FlightReadings own = readings_of(&situation->self, catalog);
    for (Manoeuvre manoeuvre = 0; manoeuvre < MANOEUVRE_COUNT; manoeuvre++) {
        search->options[manoeuvre] = (Option){.course = manoeuvre_course(manoeuvre, &own, sight)};
    }

    const FlightReadings foe = readings_of(&situation->foe, catalog);
    const vec3s back = glms_vec3_negate(sight);
    Course pursuit = manoeuvre_course(MANOEUVRE_LEAD_PURSUIT, &foe, back);
    pursuit.throttle = situation->foe.flight.power;
    Course held = manoeuvre_course(MANOEUVRE_HOLD_TURN, &foe, back);
    held.pull = situation->foe_pull;
    held.throttle = situation->foe.flight.power;

    search->likely_reply = foe_pursues ? pursuit : held;
    search->other_replies[0] = foe_pursues ? held : pursuit;
    search->other_replies[1] = manoeuvre_course(MANOEUVRE_SADDLE, &foe, back);
    search->other_replies[2] = manoeuvre_course(MANOEUVRE_JINK_LEFT, &foe, back);
    search->other_replies[3] = manoeuvre_course(MANOEUVRE_JINK_RIGHT, &foe, back);
}

static Course reply_of(Response response, const Hunch *hunch, const Situation *situation)
{
    Course reply = {.fixed = hunch->first_path, .throttle = situation->foe.flight.power, .pull = 1};
    if (response != RESPONSE_STRAIGHT) {
        reply.fixed = response_way(response, hunch->first_path);
        reply.lead = COMING_ROUND;
    }
    return reply;
}

void search_expect(Search *search, const Hunch *hunch)
{
    /* To take the head-on is to aim at us, which the usual replies have in mind already. */
    if (hunch->usual != RESPONSE_STRAIGHT || search->situation.sector.pointing != POINTING_AT_US) {
        search->likely_reply = reply_of(hunch->usual, hunch, &search->situation);
    }

    int count = 0;
    for (Response response = 0; response < RESPONSE_COUNT; response++) {
        if (response != hunch->usual) {
            search->other_replies[count] = reply_of(response, hunch, &search->situation);
            search->other_odds[count++] = hunch->odds[response];
        }
    }
}

void search_favour(Search *search, Manoeuvre manoeuvre, Course course)
{
    search->incumbent = manoeuvre;
    search->options[manoeuvre].course = course;
}

static void fly_opening(const Search *search, int batch, Wisdom wisdom, const Catalog *catalog,
                        Outcome *outcomes)
{
    Gambit gambits[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        gambits[lane] =
            (Gambit){search->options[batch * LANES + lane].course, search->likely_reply};
    }
    foresight_fly(&search->situation, gambits, wisdom, catalog, outcomes);
}

static float bonus_of(const Search *search, Manoeuvre manoeuvre, Wisdom wisdom)
{
    return manoeuvre == search->incumbent ? wisdom.doctrine->loyalty : 0;
}

static Fortune fortune_of(const Search *search, Manoeuvre manoeuvre, Wisdom wisdom)
{
    return wisdom.experience == NULL
               ? (Fortune){0}
               : wisdom.experience->log[sector_index(search->situation.sector)][manoeuvre];
}

static void score_opening(Search *search, Wisdom wisdom, const Catalog *catalog)
{
    Outcome outcomes[LANES];
    fly_opening(search, search->batches_done, wisdom, catalog, outcomes);
    for (int lane = 0; lane < LANES; lane++) {
        const Manoeuvre manoeuvre = (Manoeuvre)(search->batches_done * LANES + lane);
        Option *option = &search->options[manoeuvre];
        option->likely_score = outcome_score(&outcomes[lane], wisdom.doctrine);
        option->promise = PROMISE_WORTH * fortune_promise(fortune_of(search, manoeuvre, wisdom));
        option->foe_pull_mps2 = outcomes[lane].foe_pull_mps2;
        option->score = option->likely_score + bonus_of(search, manoeuvre, wisdom);
    }
}

/* The best of the examined options or of the others; MANOEUVRE_COUNT where there is none. */
static Manoeuvre leader(const Search *search, bool examined)
{
    Manoeuvre best = MANOEUVRE_COUNT;
    for (Manoeuvre manoeuvre = 0; manoeuvre < MANOEUVRE_COUNT; manoeuvre++) {
        const Option *option = &search->options[manoeuvre];
        if (option->examined == examined &&
            (best == MANOEUVRE_COUNT || option->score > search->options[best].score)) {
            best = manoeuvre;
        }
    }
    return best;
}

/* Of near equals, the one that has fared best here before. */
static Option *next_to_examine(Search *search)
{
    Option *next = NULL;
    for (Option *option = search->options; option < search->options + MANOEUVRE_COUNT; option++) {
        if (!option->examined &&
            (next == NULL || option->score - next->score > next->promise - option->promise)) {
            next = option;
        }
    }
    return next;
}

static void examine_leaders(Search *search, Wisdom wisdom, const Catalog *catalog)
{
    Option *leaders[OPTIONS_PER_BATCH];
    Gambit gambits[LANES];
    for (int i = 0; i < OPTIONS_PER_BATCH; i++) {
        leaders[i] = next_to_examine(search);
        leaders[i]->examined = true;
        for (int reply = 0; reply < OTHER_REPLIES; reply++) {
            gambits[i * OTHER_REPLIES + reply] =
                (Gambit){leaders[i]->course, search->other_replies[reply]};
        }
    }

    Outcome outcomes[LANES];
    foresight_fly(&search->situation, gambits, wisdom, catalog, outcomes);
    for (int i = 0; i < OPTIONS_PER_BATCH; i++) {
        float worst_loss = 0;
        float expected_loss = 0;
        for (int reply = 0; reply < OTHER_REPLIES; reply++) {
            const Outcome *outcome = &outcomes[i * OTHER_REPLIES + reply];
            const float loss =
                greater(leaders[i]->likely_score - outcome_score(outcome, wisdom.doctrine), 0);
            worst_loss = greater(worst_loss, loss);
            expected_loss += search->other_odds[reply] * loss;
        }
        leaders[i]->score -= greater(wisdom.doctrine->caution * worst_loss, expected_loss);
    }
}

bool search_continue(Search *search, Wisdom wisdom, const Catalog *catalog)
{
    if (search->batches_done < OPENING_BATCHES) {
        score_opening(search, wisdom, catalog);
    } else {
        examine_leaders(search, wisdom, catalog);
    }
    search->batches_done++;

    const Manoeuvre sure = leader(search, true);
    const Manoeuvre hopeful = leader(search, false);
    const bool is_settled =
        hopeful == MANOEUVRE_COUNT ||
        (sure != MANOEUVRE_COUNT && search->options[sure].score >= search->options[hopeful].score);
    return is_settled || search->batches_done >= search->batches_allowed;
}

Manoeuvre search_best(const Search *search)
{
    const Manoeuvre sure = leader(search, true);
    return sure != MANOEUVRE_COUNT ? sure : leader(search, false);
}

static void find_decider(const Outcome *chosen, const Outcome *rival, const Doctrine *doctrine,
                         Weighing *weighing)
{
    float most = -INFINITY;
    for (Evaluator evaluator = 0; evaluator < EVALUATOR_COUNT; evaluator++) {
        const float lead =
            doctrine->weights[evaluator] * (chosen->marks[evaluator] - rival->marks[evaluator]);
        if (lead > most) {
            weighing->decisive = evaluator;
            most = lead;
        }
    }
    weighing->is_by_experience = chosen->worth - rival->worth > greater(most, 0);
}

void search_explain(const Search *search, Manoeuvre chosen, Wisdom wisdom, const Catalog *catalog,
                    Weighing *weighing)
{
    Outcome outcomes[MANOEUVRE_COUNT];
    for (int batch = 0; batch < OPENING_BATCHES; batch++) {
        fly_opening(search, batch, wisdom, catalog, &outcomes[(ptrdiff_t)batch * LANES]);
    }

    *weighing = (Weighing){
        .foe = search->situation.foe_seat,
        .origin_m = search->situation.self.flight.position_m,
        .chosen = chosen,
        .is_blunder = chosen != search_best(search),
        .fortune = fortune_of(search, chosen, wisdom),
    };
    Manoeuvre rival = chosen == 0 ? 1 : 0;
    for (Manoeuvre manoeuvre = 0; manoeuvre < MANOEUVRE_COUNT; manoeuvre++) {
        WeighedPath *path = &weighing->paths[manoeuvre];
        path->score = search->options[manoeuvre].likely_score;
        for (int i = 0; i < WEIGHED_PATH_POINTS; i++) {
            path->points_m[i] = outcomes[manoeuvre].path_m[i];
        }
        if (manoeuvre != chosen && path->score > search->options[rival].likely_score) {
            rival = manoeuvre;
        }
    }
    find_decider(&outcomes[chosen], &outcomes[rival], wisdom.doctrine, weighing);
}
