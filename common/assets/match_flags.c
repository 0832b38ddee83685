#include "common/assets/match_flags.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

#include "common/assets/rotation.h"
#include "common/sys/clock.h"

static const char *const WEAPONS_NAMES[WEAPONS_COUNT] = {
    [WEAPONS_GUNS] = "guns",
    [WEAPONS_ALL] = "all",
};

static const char *const FRIENDLY_FIRE_NAMES[FRIENDLY_FIRE_COUNT] = {
    [FRIENDLY_FIRE_OFF] = "off",
    [FRIENDLY_FIRE_ON] = "on",
};

static_assert(sizeof(Weapons) == sizeof(int) && sizeof(FriendlyFire) == sizeof(int) &&
                  sizeof(SkillId) == sizeof(int),
              "a choice is stored as an int");

static bool parse_modes(const char *text, void *target)
{
    return mode_rotation_parse(text, target);
}

static bool parse_maps(const char *text, void *target)
{
    return map_rotation_parse(text, target);
}

static void add_table(Command *command, MatchSettings *settings)
{
    const Flag flags[] = {
        flag_custom("mode", "NAME,...", parse_modes, &settings->modes, MODE_ROTATION_RULE,
                    "ffa, elimination, duel, teams or ctf; several take turns; default ffa"),
        flag_custom("map", "NAME,...", parse_maps, &settings->maps, MAP_ROTATION_RULE,
                    "such as open, islands or canyons; several take turns; default open"),
        flag_choice("weapons", (int *)&settings->weapons, WEAPONS_NAMES, WEAPONS_COUNT,
                    "all adds missiles and flares; default all"),
        flag_choice("friendly-fire", (int *)&settings->friendly_fire, FRIENDLY_FIRE_NAMES,
                    FRIENDLY_FIRE_COUNT, "whether teammates can harm each other; default off"),
        flag_int("slots", &settings->slots, SEATS_MIN, SEATS_MAX, "seats in the match; default 12"),
        flag_int("fill", &settings->fill, 0, SEATS_MAX,
                 "bots fly until N seats are taken; default all"),
        flag_choice("skill", (int *)&settings->skill, SKILL_NAMES, SKILL_ID_COUNT,
                    "of the bots; default mixed, which a newcomer can beat"),
        flag_int("score-limit", &settings->score_limit, 1, SCORE_LIMIT_MAX,
                 "kills, rounds or captures that win; default the mode's own"),
        flag_int("time-limit", &settings->time_limit_s, TIME_LIMIT_MIN_S, TIME_LIMIT_MAX_S,
                 "seconds that a match lasts; default the mode's own"),
        flag_seed("seed", &settings->seed, "fixes all that is left to chance; default a fresh one"),
    };
    static_assert(FLAG_COUNT(flags) <= MATCH_FLAGS_MAX, "every flag has a word");
    command_add(command, flags, FLAG_COUNT(flags));
}

void match_flags_add(Command *command, MatchSettings *settings)
{
    *settings = MATCH_SETTINGS_DEFAULT;
    settings->seed = clock_seed();
    add_table(command, settings);
}

bool match_flags_check(MatchSettings *settings, const Catalog *catalog, Error *error)
{
    return map_rotation_check(&settings->maps, catalog, error);
}

/* False for a value that only leaving the flag out can give. */
static bool spell(const Flag *flag, char *word, size_t size)
{
    if (flag->kind == FLAG_SEED) {
        snprintf(word, size, "--%s=%" PRIu64, flag->name, *(const uint64_t *)flag->target);
        return true;
    }

    if (flag->kind == FLAG_CUSTOM) {
        const RotationText list = flag->parse == parse_modes ? mode_rotation_text(flag->target)
                                                             : map_rotation_text(flag->target);
        snprintf(word, size, "--%s=%s", flag->name, list.text);
        return true;
    }

    const int value = *(const int *)flag->target;
    if (flag->kind == FLAG_CHOICE) {
        snprintf(word, size, "--%s=%s", flag->name, flag->choices[value]);
        return true;
    }

    assert(flag->kind == FLAG_INT);
    snprintf(word, size, "--%s=%d", flag->name, value);
    return value >= flag->min;
}

MatchWords match_flags_spell(MatchSettings settings)
{
    Command command = {0};
    add_table(&command, &settings);

    MatchWords line = {0};
    for (int i = 0; i < command.flag_count; i++) {
        if (spell(&command.flags[i], line.words[line.count], sizeof line.words[0])) {
            line.count++;
        }
    }
    return line;
}

static bool parse_name(const char *text, void *target)
{
    return name_set(target, text);
}

Flag flag_name(const char *name, Name *target, const char *help)
{
    return flag_custom(name, "TEXT", parse_name, target, NAME_RULE, help);
}
