#include "server/lab/pilot_names.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "proto/pipe/outsider.h"
#include "server/files/academy_files.h"
#include "server/lab/beginner.h"

static void *begin_outsider(const LabPilot *pilot, uint64_t seed, Error *error)
{
    (void)seed;
    return outsider_start(pilot->traits, OUTSIDER_WAITED_FOR, error);
}

static bool fly_outsider(void *mind, const View *view, Controls *controls, Error *error)
{
    return outsider_fly(mind, view, controls, error);
}

static void end_outsider(void *mind)
{
    outsider_stop(mind);
}

static void *begin_beginner(const LabPilot *pilot, uint64_t seed, Error *error)
{
    (void)pilot;
    Beginner *beginner = malloc(sizeof *beginner);
    if (beginner == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    beginner_start(beginner, seed);
    return beginner;
}

static bool fly_beginner(void *mind, const View *view, Controls *controls, Error *error)
{
    (void)error;
    *controls = beginner_fly(mind, view);
    return true;
}

static bool names_skill(const char *name, const char *skill)
{
    return strcspn(name, "@") == strlen(skill) && strncasecmp(name, skill, strlen(skill)) == 0;
}

/* As the scoreboard spells it. */
static bool find_level(const char *name, Level *level)
{
    enum {
        TENTH = HUNDREDTHS_PER_STEP / 10,
    };

    for (int hundredths = HUNDREDTHS_LOWEST; hundredths <= HUNDREDTHS_HIGHEST;
         hundredths += TENTH) {
        if (names_skill(name, level_text(level_of_hundredths(hundredths)).text)) {
            *level = level_of_hundredths(hundredths);
            return true;
        }
    }
    return false;
}

/* By what follows the skill's name: nothing, "@none" or "@FILE". */
static bool find_experience(const char *name, const Academy *academy, Experience *experience,
                            Error *error)
{
    const char *at = strchr(name, '@');
    *experience = academy->experience;
    return at == NULL || experience_load(at + 1, experience, error);
}

static bool make_bot(const char *name, Level level, const Academy *academy, NamedPilot *named,
                     Error *error)
{
    named->skill = academy_skill_at(academy, level);
    named->pilot = pilot_of_skill(&named->skill,
                                  (Wisdom){&academy->doctrine, .experience = &named->experience});
    return find_experience(name, academy, &named->experience, error);
}

bool pilot_named(const char *name, const char *origin, const Academy *academy, NamedPilot *named,
                 Error *error)
{
    named->adapts = names_skill(name, SKILL_NAMES[SKILL_ADAPTIVE]);
    named->opponent = form_at_first();
    Level level = LEVEL_LOWEST;
    if (named->adapts || find_level(name, &level)) {
        return make_bot(name, level, academy, named, error);
    }
    if (strcasecmp(name, "beginner") == 0) {
        named->pilot = (LabPilot){NULL, begin_beginner, fly_beginner, .end = free};
        return true;
    }

    const char *command = outsider_command(name);
    if (command != NULL) {
        named->pilot = (LabPilot){command, begin_outsider, fly_outsider, .end = end_outsider};
        return true;
    }

    const char *choices[SKILL_LEVELS + BASELINE_COUNT + 6];
    int count = 0;
    choices[count++] = LEVEL_LOWEST_NAME;
    for (int i = 0; i < SKILL_LEVELS; i++) {
        choices[count++] = SKILL_NAMES[i];
    }
    choices[count++] = SKILL_NAMES[SKILL_ADAPTIVE];
    choices[count++] = "SKILL@none";
    choices[count++] = "SKILL@FILE";
    for (int i = 0; i < BASELINE_COUNT; i++) {
        if (strcasecmp(name, BASELINES[i].name) == 0) {
            named->pilot = BASELINES[i].pilot;
            return true;
        }
        choices[count++] = BASELINES[i].name;
    }
    choices[count++] = "beginner";
    choices[count++] = "exec:COMMAND";

    error_set(error, "%s is '%.100s'; it must be ", origin, name);
    error_append_choices(error, choices, count);
    return false;
}

void pilot_note_fight(NamedPilot *named, bool has_won, const Academy *academy)
{
    if (named->adapts) {
        named->opponent = form_after_fight(named->opponent, named->opponent.level, !has_won);
        named->skill = academy_skill_at(academy, named->opponent.level);
    }
}

bool pilot_may_spar(const NamedPilot *named, Error *error)
{
    const LabPilot *pilot = &named->pilot;
    if (named->adapts) {
        return error_set(error, "adaptive evens out every contest, so it can judge nobody");
    }
    if (pilot->begin == BASELINES[SPARRING_BASELINES].pilot.begin) {
        return error_set(error, "holdout is kept out of all tuning, so that it can judge the "
                                "result; use it in furball-lab duel");
    }
    return pilot->begin != begin_outsider ||
           error_set(error, "an outside pilot flies only in furball-lab duel");
}
