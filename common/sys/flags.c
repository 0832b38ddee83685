/* The kinds of flag, and the values that each allows. */
#include "common/sys/flags.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#define SECONDS_MIN 0.01
#define SECONDS_MAX 1e9

static Flag flag_of(FlagKind kind, const char *name, const char *placeholder, void *target,
                    const char *help)
{
    return (Flag){
        .kind = kind, .name = name, .placeholder = placeholder, .target = target, .help = help};
}

Flag flag_switch(const char *name, bool *target, const char *help)
{
    return flag_of(FLAG_SWITCH, name, "", target, help);
}

Flag flag_int(const char *name, int *target, int min, int max, const char *help)
{
    Flag flag = flag_of(FLAG_INT, name, "N", target, help);
    flag.min = min;
    flag.max = max;
    return flag;
}

Flag flag_number(const char *name, double *target, double min, double max, const char *help)
{
    Flag flag = flag_of(FLAG_NUMBER, name, "N", target, help);
    flag.min = min;
    flag.max = max;
    return flag;
}

Flag flag_seed(const char *name, uint64_t *target, const char *help)
{
    return flag_of(FLAG_SEED, name, "N", target, help);
}

Flag flag_seconds(double *target, const char *help)
{
    return flag_number("seconds", target, SECONDS_MIN, SECONDS_MAX, help);
}

Flag flag_choice(const char *name, int *target, const char *const *choices, int count,
                 const char *help)
{
    Flag flag = flag_of(FLAG_CHOICE, name, "NAME", target, help);
    flag.choices = choices;
    flag.choice_count = count;
    return flag;
}

Flag flag_either(const char *name, bool *target, const char *const names[2], const char *help)
{
    Flag flag = flag_of(FLAG_EITHER, name, "NAME", target, help);
    flag.choices = names;
    flag.choice_count = 2;
    return flag;
}

Flag flag_text(const char *name, const char *placeholder, const char **target, const char *help)
{
    return flag_of(FLAG_TEXT, name, placeholder, target, help);
}

Flag flag_custom(const char *name, const char *placeholder, FlagParser parse, void *target,
                 const char *rule, const char *help)
{
    Flag flag = flag_of(FLAG_CUSTOM, name, placeholder, target, help);
    flag.parse = parse;
    flag.rule = rule;
    return flag;
}

static void spell_text(const void *target, FlagText *spelled)
{
    snprintf(spelled->text, sizeof spelled->text, "%s", (const char *)target);
}

Flag flag_checked_text(const char *name, const char *placeholder, FlagParser parse, void *target,
                       const char *rule, const char *help)
{
    return flag_spelled_by(spell_text, flag_custom(name, placeholder, parse, target, rule, help));
}

Flag flag_spelled_by(FlagSpeller spell, Flag custom)
{
    custom.spell = spell;
    return custom;
}

Flag flag_operand(const char *placeholder, const char **target, const char *help)
{
    return flag_of(FLAG_OPERAND, placeholder, placeholder, target, help);
}

Flag flag_operand_custom(const char *placeholder, FlagParser parse, void *target, const char *rule,
                         const char *help)
{
    Flag flag = flag_custom(placeholder, placeholder, parse, target, rule, help);
    flag.kind = FLAG_OPERAND;
    return flag;
}

Flag flag_operands(const char *placeholder, Operands *target, const char *help)
{
    return flag_of(FLAG_OPERANDS, placeholder, placeholder, target, help);
}

static int find_choice(const char *text, const char *const *choices, int count)
{
    for (int i = 0; i < count; i++) {
        if (strcasecmp(text, choices[i]) == 0) {
            return i;
        }
    }
    return -1;
}

static bool set_switch(const Flag *flag, const char *text, Error *allowed)
{
    static const char *const OFF_THEN_ON[] = {"false", "true", "off", "on", "0", "1"};
    const int index = find_choice(text, OFF_THEN_ON, FLAG_COUNT(OFF_THEN_ON));
    if (index < 0) {
        return error_set(allowed, "true or false");
    }
    *(bool *)flag->target = index % 2 == 1;
    return true;
}

static bool set_int(const Flag *flag, const char *text, Error *allowed)
{
    char *end = NULL;
    const long number = strtol(text, &end, 10);
    if (end == text || *end != '\0' || number < (long)flag->min || number > (long)flag->max) {
        return error_set(allowed, "a whole number from %.0f to %.0f", flag->min, flag->max);
    }
    *(int *)flag->target = (int)number;
    return true;
}

static bool set_number(const Flag *flag, const char *text, Error *allowed)
{
    char *end = NULL;
    const double number = strtod(text, &end);
    if (end == text || *end != '\0' || isnan(number) || number < flag->min || number > flag->max) {
        return error_set(allowed, "a number from %.10g to %.10g", flag->min, flag->max);
    }
    *(double *)flag->target = number;
    return true;
}

static bool set_seed(const Flag *flag, const char *text, Error *allowed)
{
    char *end = NULL;
    errno = 0;
    const uint64_t seed = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || *end != '\0' || errno != 0) {
        return error_set(allowed, "a whole number from 0 to %" PRIu64, UINT64_MAX);
    }
    *(uint64_t *)flag->target = seed;
    return true;
}

static bool set_choice(const Flag *flag, const char *text, Error *allowed)
{
    const int index = find_choice(text, flag->choices, flag->choice_count);
    if (index < 0) {
        error_append_choices(allowed, flag->choices, flag->choice_count);
        return false;
    }
    if (flag->kind == FLAG_EITHER) {
        *(bool *)flag->target = index == 1;
    } else {
        *(int *)flag->target = index;
    }
    return true;
}

static bool add_operand(const Flag *flag, const char *text, Error *allowed)
{
    Operands *operands = flag->target;
    if (operands->count == OPERANDS_MAX) {
        return error_set(allowed, "among the first %d words", OPERANDS_MAX);
    }
    operands->words[operands->count++] = text;
    return true;
}

static bool set_text(const Flag *flag, const char *text, Error *allowed)
{
    if (text[0] == '\0') {
        return error_set(allowed, "given as %s", flag->placeholder);
    }
    *(const char **)flag->target = text;
    return true;
}

static bool set_value(const Flag *flag, const char *text, Error *allowed)
{
    switch (flag->kind) {
    case FLAG_SWITCH:
        return set_switch(flag, text, allowed);
    case FLAG_INT:
        return set_int(flag, text, allowed);
    case FLAG_NUMBER:
        return set_number(flag, text, allowed);
    case FLAG_SEED:
        return set_seed(flag, text, allowed);
    case FLAG_CHOICE:
    case FLAG_EITHER:
        return set_choice(flag, text, allowed);
    case FLAG_OPERANDS:
        return add_operand(flag, text, allowed);
    case FLAG_TEXT:
    case FLAG_CUSTOM:
    case FLAG_OPERAND:
        break;
    }
    if (flag->parse != NULL) {
        return flag->parse(text, flag->target) || error_set(allowed, "%s", flag->rule);
    }
    return set_text(flag, text, allowed);
}

bool flag_set(const Flag *flag, const char *origin, const char *text, Error *error)
{
    Error allowed = {0};
    if (set_value(flag, text, &allowed)) {
        return true;
    }
    if (text[0] == '\0') {
        return error_set(error, "%s has no value; it must be %s", origin, allowed.text);
    }
    if (flag->is_secret) {
        return error_set(error, "%s must be %s", origin, allowed.text);
    }
    return error_set(error, "%s is '%.100s'; it must be %s", origin, text, allowed.text);
}

FlagText flag_spell(const Flag *flag)
{
    FlagText spelled = {0};
    char *text = spelled.text;
    const size_t size = sizeof spelled.text;
    if (flag->target == NULL) {
        return spelled;
    }

    if (flag->kind == FLAG_CUSTOM) {
        flag->spell(flag->target, &spelled);
    } else if (flag->kind == FLAG_SWITCH) {
        snprintf(text, size, "%s", *(const bool *)flag->target ? "true" : "false");
    } else if (flag->kind == FLAG_SEED) {
        snprintf(text, size, "%" PRIu64, *(const uint64_t *)flag->target);
    } else if (flag->kind == FLAG_CHOICE) {
        snprintf(text, size, "%s", flag->choices[*(const int *)flag->target]);
    } else if (flag->kind == FLAG_EITHER) {
        snprintf(text, size, "%s", flag->choices[*(const bool *)flag->target]);
    } else {
        assert(flag->kind == FLAG_INT);
        if (*(const int *)flag->target >= flag->min) {
            snprintf(text, size, "%d", *(const int *)flag->target);
        }
    }
    return spelled;
}
