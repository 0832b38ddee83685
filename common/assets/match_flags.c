#include "common/assets/match_flags.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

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

static void spell_modes(const void *target, FlagText *spelled)
{
    snprintf(spelled->text, sizeof spelled->text, "%s", mode_rotation_text(target).text);
}

static void spell_maps(const void *target, FlagText *spelled)
{
    snprintf(spelled->text, sizeof spelled->text, "%s", map_rotation_text(target).text);
}

static void add_table(Command *command, MatchSettings *settings)
{
    const Flag mode =
        flag_custom("mode", "NAME,...", parse_modes, &settings->modes, MODE_ROTATION_RULE,
                    "ffa, elimination, duel, teams or ctf; several take turns; default ffa");
    const Flag map =
        flag_custom("map", "NAME,...", parse_maps, &settings->maps, MAP_ROTATION_RULE,
                    "such as open, islands or canyons; several take turns; default open");
    const Flag flags[] = {
        flag_spelled_by(spell_modes, mode),
        flag_spelled_by(spell_maps, map),
        flag_choice("weapons", (int *)&settings->weapons, WEAPONS_NAMES, WEAPONS_COUNT,
                    "all adds missiles and flares; default all"),
        flag_choice("friendly-fire", (int *)&settings->friendly_fire, FRIENDLY_FIRE_NAMES,
                    FRIENDLY_FIRE_COUNT, "whether teammates can harm each other; default off"),
        flag_int("slots", &settings->slots, SEATS_MIN, SEATS_MAX, "seats in the match; default 12"),
        flag_int("fill", &settings->fill, 0, SEATS_MAX,
                 "bots fly until N seats are taken; default all"),
        flag_choice("skill", (int *)&settings->skill, SKILL_NAMES, SKILL_ID_COUNT,
                    "of the bots; default adaptive, which suits each person"),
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

bool match_flags_set(MatchSettings *settings, const char *name, const char *text, Error *error)
{
    Command command = {0};
    add_table(&command, settings);
    for (int i = 0; i < command.flag_count; i++) {
        if (strcmp(command.flags[i].name, name) == 0) {
            return flag_set(&command.flags[i], name, text, error);
        }
    }
    return error_set(error, "a match has no setting '%s'", name);
}

bool match_flags_check(MatchSettings *settings, const Catalog *catalog, Error *error)
{
    return map_rotation_check(&settings->maps, catalog, error);
}

MatchWords match_flags_spell(MatchSettings settings)
{
    Command command = {0};
    add_table(&command, &settings);

    MatchWords line = {0};
    for (int i = 0; i < command.flag_count; i++) {
        const FlagText value = flag_spell(&command.flags[i]);
        if (value.text[0] != '\0') {
            snprintf(line.words[line.count++], sizeof line.words[0], "--%s=%.*s",
                     command.flags[i].name, (int)sizeof(RotationText), value.text);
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
    return flag_checked_text(name, "TEXT", parse_name, target, NAME_RULE, help);
}
