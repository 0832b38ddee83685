#include "server/learn/probation.h"

#include "server/learn/confidence.h"

#define FIGHT_LIMIT_S 90.0F

/* Of the league's fights. Two equals differ by more about one time in ten. */
#define POINTS_FORGIVEN_SHARE 0.05F

enum {
    LEAGUE_SIZE = SPARRING_BASELINES + 1,
};

static LabPilot bot_with(const Probation *probation, SkillId skill, const Experience *experience)
{
    const Academy *academy = probation->academy;
    return pilot_of_skill(&academy->skills[skill],
                          (Wisdom){&academy->doctrine, .experience = experience});
}

static bool pit(const Probation *probation, const Experience *experience, LabPilot opponent,
                int fights, Tally *tally, Error *error)
{
    const uint8_t aircraft = catalog_default_aircraft(probation->catalog);
    const Contest contest = {
        .rules = {.catalog = probation->catalog,
                  .fighters = {{bot_with(probation, SKILL_ACE, experience), aircraft},
                               {opponent, aircraft}},
                  .limit_s = FIGHT_LIMIT_S},
        .fights = fights,
        .seed = probation->seed,
        .threads = probation->threads,
    };
    return contest_run(&contest, tally, error);
}

static bool tour_league(const Probation *probation, const Experience *experience, int *points,
                        Error *error)
{
    for (int i = 0; i < LEAGUE_SIZE; i++) {
        const LabPilot opponent =
            i < SPARRING_BASELINES ? BASELINES[i].pilot : bot_with(probation, SKILL_VETERAN, NULL);
        Tally tally;
        const int fights = (probation->fights + LEAGUE_SIZE - 1) / LEAGUE_SIZE;
        if (!pit(probation, experience, opponent, fights, &tally, error)) {
            return false;
        }
        *points += tally.wins[0] - tally.wins[1];
    }
    return true;
}

bool probation_hold(const Probation *probation, Judgement *judgement, Error *error)
{
    const Experience *incumbent = &probation->academy->experience;
    Tally tally;
    if (!pit(probation, probation->candidate, bot_with(probation, SKILL_ACE, incumbent),
             probation->fights, &tally, error)) {
        return false;
    }

    *judgement = (Judgement){RULING_NO_BETTER, tally.wins[0], tally.wins[1], .candidate_points = 0};
    const int decided = tally.wins[0] + tally.wins[1];
    if (decided == 0 || confidence_share(tally.wins[0], decided).low <= 0.5) {
        return true;
    }

    if (!tour_league(probation, probation->candidate, &judgement->candidate_points, error) ||
        !tour_league(probation, incumbent, &judgement->incumbent_points, error)) {
        return false;
    }
    const int forgiven = (int)(POINTS_FORGIVEN_SHARE * (float)probation->fights);
    judgement->ruling = judgement->candidate_points + forgiven >= judgement->incumbent_points
                            ? RULING_PASSED
                            : RULING_WORSE_OUTSIDE;
    return true;
}

Error judgement_text(const Judgement *judgement)
{
    Error text;
    error_set(&text, "The candidate %s its trial: it won %d fights and lost %d against the last",
              judgement->ruling == RULING_PASSED ? "passed" : "failed", judgement->wins,
              judgement->losses);
    if (judgement->ruling == RULING_NO_BETTER) {
        error_append(&text, ", which does not show that it is better.");
    } else {
        error_append(&text, ", and made %d points against the league, to the last one's %d.",
                     judgement->candidate_points, judgement->incumbent_points);
    }
    return text;
}
