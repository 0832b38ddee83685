#include "common/assets/match_flags.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

#include "common/sys/clock.h"

static void add_table(Command *command, MatchSettings *settings)
{
    static_assert(sizeof settings->mode == sizeof(int), "a choice is stored as an int");
    const Flag flags[] = {
        flag_choice("mode", (int *)&settings->mode, MODE_NAMES, MODE_COUNT,
                    "the rules; default ffa"),
        flag_int("slots", &settings->slots, SEATS_MIN, SEATS_MAX, "seats in the match; default 12"),
        flag_int("fill", &settings->fill, 0, SEATS_MAX,
                 "bots fly until N seats are taken; default all"),
        flag_int("score-limit", &settings->score_limit, 1, SCORE_LIMIT_MAX,
                 "kills that win a match; default the mode's own"),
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

/* False for a value that only leaving the flag out can give. */
static bool spell(const Flag *flag, char *word, size_t size)
{
    if (flag->kind == FLAG_SEED) {
        snprintf(word, size, "--%s=%" PRIu64, flag->name, *(const uint64_t *)flag->target);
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
