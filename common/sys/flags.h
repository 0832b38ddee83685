/* The command line of every program, read by a table:
 *
 *     Command command = {.name = "furball-drone", .summary = "Flies clients with no window."};
 *     const Flag flags[] = {
 *         flag_operand("HOST:PORT", &address, "the server"),
 *         flag_int("count", &count, 1, 256, "clients to fly; default 1"),
 *     };
 *     command_add(&command, flags, FLAG_COUNT(flags));
 *     int status = 0;
 *     if (!command_parse(&command, argc, argv, &status)) {
 *         return status;
 *     }
 *
 * A target keeps its value, which is thus the default, unless its flag is given.
 */
#ifndef COMMON_SYS_FLAGS_H
#define COMMON_SYS_FLAGS_H

#include <stdint.h>

#include "common/sys/error.h"

#define FLAG_COUNT(table) ((int)(sizeof(table) / sizeof((table)[0])))

enum {
    EXIT_USAGE = 2,
    COMMAND_FLAGS_MAX = 64,
    OPERANDS_MAX = 256,
    FLAG_TEXT_BYTES_MAX = 4095,
};

typedef enum FlagKind {
    FLAG_SWITCH,
    FLAG_INT,
    FLAG_NUMBER,
    FLAG_SEED,
    FLAG_CHOICE,
    FLAG_EITHER,
    FLAG_TEXT,
    FLAG_CUSTOM,
    FLAG_OPERAND,
    FLAG_OPERANDS,
} FlagKind;

/* Stores the value in `target` and returns true, or refuses the text. */
typedef bool (*FlagParser)(const char *text, void *target);

typedef struct Operands {
    int count;
    const char *words[OPERANDS_MAX];
} Operands;

typedef struct FlagText {
    char text[FLAG_TEXT_BYTES_MAX + 1];
} FlagText;

/* The reverse of a parser. */
typedef void (*FlagSpeller)(const void *target, FlagText *spelled);

/* Make one with the functions below. */
typedef struct Flag {
    const char *name;        /* without dashes */
    const char *placeholder; /* stands for the value in the help */
    const char *help;
    void *target;
    FlagKind kind;
    bool is_secret;    /* so no message quotes its value */
    FlagSpeller spell; /* needed by flag_spell for a custom flag */

    /* What the kind allows. */
    int choice_count;
    const char *const *choices;
    double min;
    double max;
    FlagParser parse;
    const char *rule;
} Flag;

typedef struct Command {
    const char *name;       /* as typed, such as "furball-server status" */
    const char *summary;    /* opens the help */
    const char *footer;     /* closes it; optional */
    bool reads_environment; /* FURBALL_TIME_LIMIT then stands in for an absent --time-limit */
    Flag flags[COMMAND_FLAGS_MAX];
    int flag_count;
} Command;

Flag flag_switch(const char *name, bool *target, const char *help);
Flag flag_int(const char *name, int *target, int min, int max, const char *help);
Flag flag_number(const char *name, double *target, double min, double max, const char *help);
Flag flag_seed(const char *name, uint64_t *target, const char *help);

/* --seconds, for how long a program runs. */
Flag flag_seconds(double *target, const char *help);

/* Stores the index of the choice. */
Flag flag_choice(const char *name, int *target, const char *const *choices, int count,
                 const char *help);

/* A choice of two: the name for false, then that for true. */
Flag flag_either(const char *name, bool *target, const char *const names[2], const char *help);

/* Any text but the empty one. */
Flag flag_text(const char *name, const char *placeholder, const char **target, const char *help);

/* `rule` completes "it must be ...". */
Flag flag_custom(const char *name, const char *placeholder, FlagParser parse, void *target,
                 const char *rule, const char *help);

/* A custom flag whose target begins with the text that `parse` has copied there. */
Flag flag_checked_text(const char *name, const char *placeholder, FlagParser parse, void *target,
                       const char *rule, const char *help);

Flag flag_spelled_by(FlagSpeller spell, Flag custom);

/* A required argument with no flag before it. Operands are taken in the order of the table. */
Flag flag_operand(const char *placeholder, const char **target, const char *help);

/* The same, read as flag_custom reads. */
Flag flag_operand_custom(const char *placeholder, FlagParser parse, void *target, const char *rule,
                         const char *help);

/* One or more, after any other operands. After a lone "--", even words like flags are among them.
 */
Flag flag_operands(const char *placeholder, Operands *target, const char *help);

/* Checks the text and stores its value, or says what is allowed. `origin` says who gave it. */
bool flag_set(const Flag *flag, const char *origin, const char *text, Error *error);

/* The text that gives the flag its present value. Empty where only leaving the flag out can, and
 * for a flag with no target. */
FlagText flag_spell(const Flag *flag);

/* Copies the table, so several may be joined. */
void command_add(Command *command, const Flag *flags, int count);

/* Reads argv from its second word on. Returns whether the program should go on. If not, it has
 * printed the help, the version or what is wrong, and the program exits with `*exit_status`. */
bool command_parse(const Command *command, int argc, char *const *argv, int *exit_status);

#endif
