#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/sys/flags.h"
#include "common/sys/log.h"
#include "server/files/experience_file.h"
#include "server/lab/commands.h"

#define NUDGE 0.2F

enum {
    TRIES_TO_SPEAK_OF = 30,
};

/* What it means for a sign of a jet to be higher. */
static const char *const SIGN_WORDS[SIGN_COUNT] = {
    [SIGN_AIM] = "a nose nearer the lead",
    [SIGN_ON_TARGET] = "a shot on target",
    [SIGN_HEADING] = "a path more towards the other",
    [SIGN_LIFT] = "a canopy more towards the other",
    [SIGN_FOLLOWING] = "a canopy more towards where the other is going",
    [SIGN_SPEED] = "more speed",
    [SIGN_AGILITY] = "more grip in its wing",
    [SIGN_PULL] = "a harder pull",
    [SIGN_POWER] = "more power",
    [SIGN_CLIMB] = "a steeper climb",
    [SIGN_UPRIGHT] = "its canopy more to the sky",
    [SIGN_LOWNESS] = "less height",
    [SIGN_HEALTH] = "more health",
    [SIGN_PUSH] = "more thrust for its weight",
};

static uint32_t tries_of(Fortune fortune)
{
    return fortune.successes + fortune.failures;
}

static void print_fortune(const char *opening, const Fortune *fortunes, Manoeuvre manoeuvre)
{
    const Fortune fortune = fortunes[manoeuvre];
    printf("  %s %s, which went well in %.0f%% of %" PRIu32 " tries\n", opening,
           MANOEUVRE_NAMES[manoeuvre], 100.0 * fortune.successes / tries_of(fortune),
           tries_of(fortune));
}

static void print_sector(int sector, const Fortune *fortunes)
{
    Manoeuvre best = MANOEUVRE_COUNT;
    Manoeuvre worst = MANOEUVRE_COUNT;
    for (Manoeuvre i = 0; i < MANOEUVRE_COUNT; i++) {
        const float promise = fortune_promise(fortunes[i]);
        if (tries_of(fortunes[i]) < TRIES_TO_SPEAK_OF) {
            continue;
        }
        best = best == MANOEUVRE_COUNT || promise > fortune_promise(fortunes[best]) ? i : best;
        worst = worst == MANOEUVRE_COUNT || promise < fortune_promise(fortunes[worst]) ? i : worst;
    }

    if (best != worst) {
        printf("With a foe %s:\n", sector_text(sector_at(sector)).text);
        print_fortune("best is", fortunes, best);
        print_fortune("worst is", fortunes, worst);
    }
}

/* From two equal jets that are turning abeam of each other. */
static float worth_of_more(const Appraisal *appraisal, Sign sign)
{
    Position position = {0};
    Activity activity;
    position.features[sign] = -NUDGE;
    const float less = appraise(appraisal, &position, &activity);
    position.features[sign] = NUDGE;
    return appraise(appraisal, &position, &activity) - less;
}

static void print_experience(const ExperienceFile *file)
{
    const Experience *experience = &file->experience;
    printf("It has studied %" PRIu32 " runs of one jet against one foe, in %" PRIu32
           " sittings.\n\nIn an even fight, it rates a jet's chances, in points of 100:\n",
           file->upbringing.runs, file->upbringing.studies);
    for (Sign sign = 0; sign < SIGN_COUNT; sign++) {
        const double points = 50 * (double)worth_of_more(&experience->appraisal, sign);
        printf("  %4.1f %s for %s\n", fabs(points), points > 0 ? "higher" : "lower ",
               SIGN_WORDS[sign]);
    }

    puts("\nA manoeuvre went well if the fight then went better than it had promised.");
    for (int sector = 0; sector < SECTOR_COUNT; sector++) {
        print_sector(sector, experience->log[sector]);
    }
}

int experience_command(int argc, char *const *argv)
{
    const char *path = NULL;
    Command command = {.name = "furball-lab experience",
                       .summary = "Says in plain words what an experience file has learned."};
    const Flag flags[] = {flag_operand("FILE", &path, "the experience")};
    command_add(&command, flags, FLAG_COUNT(flags));
    int status = 0;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }

    ExperienceFile file;
    Error error;
    if (!experience_file_read(path, &file, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    print_experience(&file);
    return EXIT_SUCCESS;
}
