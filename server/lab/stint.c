#include "server/lab/stint.h"

#include <stdlib.h>

#include "server/match/adaptation.h"
#include "server/match/score.h"
#include "server/match/seats.h"

typedef struct StandInSeat {
    const LabPilot *pilot;
    void *mind; /* for the jet that it has now */
    SeatId seat;
    uint8_t life;
    bool is_life_counted;
    int lives;
    StintTally *tally;
} StandInSeat;

typedef struct Stint {
    const StintRules *rules;
    Rng rng;
    StandInSeat sitters[STAND_INS_MAX];
    Match match;
    Order orders[SEATS_MAX];
    View view;
} Stint;

static void end_mind(StandInSeat *sitter)
{
    if (sitter->mind != NULL) {
        sitter->pilot->end(sitter->mind);
    }
    sitter->mind = NULL;
}

static bool fly(Stint *stint, StandInSeat *sitter, Error *error)
{
    const Match *match = &stint->match;
    const OwnJet *jet = &match->world.jets[sitter->seat].own;
    if (jet->status != JET_FLYING) {
        return true;
    }

    if (sitter->mind == NULL || sitter->life != jet->life) {
        end_mind(sitter);
        sitter->mind = sitter->pilot->begin(sitter->pilot, rng_next(&stint->rng), error);
        sitter->life = jet->life;
        sitter->is_life_counted = false;
    }

    /* A jet that flies only through the results is no life. */
    if (!sitter->is_life_counted && match->world.weapons_hot) {
        sitter->is_life_counted = true;
        sitter->lives++;
    }

    match_view(match, sitter->seat, stint->rules->catalog, &stint->view);
    Controls *controls = &stint->orders[sitter->seat].controls;
    return sitter->mind != NULL && sitter->pilot->fly(sitter->mind, &stint->view, controls, error);
}

static void note_kill(const Match *match, const Kill *kill, const StandInSeat *sitter)
{
    const bool has_lost = kill->victim == sitter->seat;
    if (!has_lost && kill->killer != sitter->seat) {
        return;
    }

    StintTally *tally = sitter->tally;
    const SeatId other = (SeatId)(has_lost ? kill->killer : kill->victim);
    if (!score_is_earned(match, kill->killer, kill->victim) ||
        match->seats[other].standing.occupant != OCCUPANT_BOT) {
        tally->other_deaths += has_lost;
        return;
    }

    const double level = (double)adaptation_level_against(match, other, sitter->seat);
    tally->wins += !has_lost;
    tally->losses += has_lost;
    tally->level_sum += level;
    tally->level_square_sum += level * level;
}

static bool step(Stint *stint, Error *error)
{
    const StintRules *rules = stint->rules;
    for (int i = 0; i < rules->stand_in_count; i++) {
        if (!fly(stint, &stint->sitters[i], error)) {
            return false;
        }
    }

    Match *match = &stint->match;
    const bool was_hot = match->world.weapons_hot;
    match_tick(match, stint->orders, rules->catalog);

    for (int i = 0; i < rules->stand_in_count && was_hot; i++) {
        const StandInSeat *sitter = &stint->sitters[i];
        const bool counts = sitter->lives > rules->settling_lives && sitter->lives <= rules->lives;
        for (int k = 0; k < match->world.kill_count && counts; k++) {
            note_kill(match, &match->world.kills[k], sitter);
        }
    }
    return true;
}

static bool is_over(const Stint *stint)
{
    for (int i = 0; i < stint->rules->stand_in_count; i++) {
        if (stint->sitters[i].lives <= stint->rules->lives) {
            return false;
        }
    }
    return true;
}

static bool sit_through(Stint *stint, StintTally *tallies, Error *error)
{
    const StintRules *rules = stint->rules;
    const Choice choice = {.aircraft = catalog_default_aircraft(rules->catalog)};
    for (int i = 0; i < rules->stand_in_count; i++) {
        const SeatId seat = seats_join(&stint->match, &(Name){"Stand-in"}, choice, rules->catalog);
        if (seat == NO_SEAT) {
            return error_set(error, "there are more stand-ins than seats");
        }
        tallies[i] = (StintTally){0};
        stint->sitters[i] = (StandInSeat){&rules->stand_ins[i], .seat = seat, .tally = &tallies[i]};
    }

    bool is_well = true;
    while (is_well && !is_over(stint)) {
        is_well = step(stint, error);
    }
    return is_well;
}

bool stint_run(const StintRules *rules, const MatchSettings *settings, StintTally *tallies,
               Error *error)
{
    Stint *stint = calloc(1, sizeof *stint);
    if (stint == NULL) {
        return error_set(error, "out of memory");
    }
    stint->rules = rules;
    stint->rng = (Rng){~settings->seed};
    match_start(&stint->match, settings, rules->academy, rules->catalog);

    const bool is_well = sit_through(stint, tallies, error);
    for (int i = 0; i < rules->stand_in_count; i++) {
        end_mind(&stint->sitters[i]);
    }
    free(stint);
    return is_well;
}

void stint_add_up(StintTally *total, const StintTally *part)
{
    total->wins += part->wins;
    total->losses += part->losses;
    total->other_deaths += part->other_deaths;
    total->level_sum += part->level_sum;
    total->level_square_sum += part->level_square_sum;
}

static double per_fight(const StintTally *tally, double sum)
{
    const int fights = tally->wins + tally->losses;
    return fights == 0 ? 0 : sum / fights;
}

double stint_share_lost(const StintTally *tally)
{
    return per_fight(tally, tally->losses);
}

double stint_mean_level(const StintTally *tally)
{
    return per_fight(tally, tally->level_sum);
}

double stint_level_deviation(const StintTally *tally)
{
    const double mean = stint_mean_level(tally);
    return sqrt(fmax(per_fight(tally, tally->level_square_sum) - mean * mean, 0));
}
