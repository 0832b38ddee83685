#include "server/lab/pilot_names.h"

#include <string.h>
#include <strings.h>

#include "proto/pipe/outsider.h"
#include "server/files/academy_files.h"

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

static bool names_skill(const char *name, const char *skill)
{
    return strcspn(name, "@") == strlen(skill) && strncasecmp(name, skill, strlen(skill)) == 0;
}

/* By what follows the skill's name: nothing, "@none" or "@FILE". */
static bool find_experience(const char *name, const Academy *academy, Experience *experience,
                            Error *error)
{
    const char *at = strchr(name, '@');
    *experience = academy->experience;
    return at == NULL || experience_load(at + 1, experience, error);
}

bool pilot_named(const char *name, const char *origin, const Academy *academy, NamedPilot *named,
                 Error *error)
{
    const char *command = outsider_command(name);
    if (command != NULL) {
        named->pilot = (LabPilot){command, begin_outsider, fly_outsider, .end = end_outsider};
        return true;
    }

    const char *choices[SKILL_LEVELS + BASELINE_COUNT + 3];
    int count = 0;
    for (int i = 0; i < SKILL_LEVELS; i++) {
        if (names_skill(name, SKILL_NAMES[i])) {
            named->pilot = pilot_of_skill(&academy->skills[i],
                                          (Wisdom){&academy->doctrine, &named->experience});
            return find_experience(name, academy, &named->experience, error);
        }
        choices[count++] = SKILL_NAMES[i];
    }
    choices[count++] = "SKILL@none";
    choices[count++] = "SKILL@FILE";
    for (int i = 0; i < BASELINE_COUNT; i++) {
        if (strcasecmp(name, BASELINES[i].name) == 0) {
            named->pilot = BASELINES[i].pilot;
            return true;
        }
        choices[count++] = BASELINES[i].name;
    }
    choices[count++] = "exec:COMMAND";

    error_set(error, "%s is '%.100s'; it must be ", origin, name);
    error_append_choices(error, choices, count);
    return false;
}

bool pilot_may_spar(const LabPilot *pilot, Error *error)
{
    if (pilot->begin == BASELINES[SPARRING_BASELINES].pilot.begin) {
        return error_set(error, "holdout is kept out of all tuning, so that it can judge the "
                                "result; use it in furball-lab duel");
    }
    return pilot->begin != begin_outsider ||
           error_set(error, "an outside pilot flies only in furball-lab duel");
}
