/* Reads a command line by its table of flags, and prints its help. */
#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/flags.h"
#include "common/sys/log.h"

enum {
    LABEL_BYTES_MAX = 63,
    HELP_LABEL_WIDTH = 22,
};

/* How far the reading of a command line has come. */
typedef struct Reading {
    const Command *command;
    char *const *next;
    char *const *end;
    bool given[COMMAND_FLAGS_MAX];
    Error error;
} Reading;

void command_add(Command *command, const Flag *flags, int count)
{
    assert(command->flag_count + count <= COMMAND_FLAGS_MAX);
    for (int i = 0; i < count; i++) {
        command->flags[command->flag_count++] = flags[i];
    }
}

static bool is_operand(const Flag *flag)
{
    return flag->kind == FLAG_OPERAND || flag->kind == FLAG_OPERANDS;
}

static void print_flag_help(const Flag *flag)
{
    char label[LABEL_BYTES_MAX + 1];
    if (is_operand(flag)) {
        snprintf(label, sizeof label, "%s", flag->placeholder);
    } else {
        snprintf(label, sizeof label, "--%s %s", flag->name, flag->placeholder);
    }
    printf("  %-*s %s", HELP_LABEL_WIDTH, label, flag->help);

    if (flag->kind == FLAG_INT) {
        printf(" (%.0f to %.0f)", flag->min, flag->max);
    } else if (flag->choice_count > 0) {
        Error choices = {0};
        error_append_choices(&choices, flag->choices, flag->choice_count);
        printf(" (%s)", choices.text);
    }
    printf("\n");
}

static void print_help(const Command *command)
{
    printf("Usage: %s", command->name);
    for (int i = 0; i < command->flag_count; i++) {
        if (is_operand(&command->flags[i])) {
            printf(" %s", command->flags[i].placeholder);
        }
    }
    printf(" [flags]\n\n%s\n\n", command->summary);

    for (int i = 0; i < command->flag_count; i++) {
        print_flag_help(&command->flags[i]);
    }
    print_flag_help(&(Flag){.name = "help", .placeholder = "", .help = "print this"});
    print_flag_help(&(Flag){.name = "version", .placeholder = "", .help = "print the version"});

    if (command->reads_environment) {
        printf("\nA variable such as FURBALL_SOME_FLAG stands in for an absent --some-flag.\n");
    }
    if (command->footer != NULL) {
        printf("\n%s\n", command->footer);
    }
}

static bool answer_question(const Command *command, const char *word)
{
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        print_help(command);
        return true;
    }
    if (strcmp(word, "--version") == 0) {
        printf("%.*s %s\n", (int)strcspn(command->name, " "), command->name, FURBALL_VERSION);
        return true;
    }
    return false;
}

static bool refuse_word(Reading *reading, const char *word)
{
    error_set(&reading->error, "%s does not take '%.100s'; its flags are ", reading->command->name,
              word);
    for (int i = 0; i < reading->command->flag_count; i++) {
        if (!is_operand(&reading->command->flags[i])) {
            error_append(&reading->error, "--%s, ", reading->command->flags[i].name);
        }
    }
    error_append(&reading->error, "--help and --version");
    return false;
}

static bool read_operand(Reading *reading, const char *word)
{
    for (int i = 0; i < reading->command->flag_count; i++) {
        const Flag *flag = &reading->command->flags[i];
        if (flag->kind == FLAG_OPERANDS && !reading->given[i]) {
            *(Operands *)flag->target = (Operands){0};
        }
        if (flag->kind == FLAG_OPERANDS || (flag->kind == FLAG_OPERAND && !reading->given[i])) {
            reading->given[i] = true;
            return flag_set(flag, flag->placeholder, word, &reading->error);
        }
    }
    return refuse_word(reading, word);
}

/* The value after the '=' of a word, or else the next word unless that is a flag. */
static const char *take_value(Reading *reading, const Flag *flag, const char *after_name)
{
    if (*after_name == '=') {
        return after_name + 1;
    }
    if (flag->kind == FLAG_SWITCH) {
        return "true";
    }
    if (reading->next == reading->end || strncmp(*reading->next, "--", 2) == 0) {
        return "";
    }
    return *reading->next++;
}

static bool read_flag(Reading *reading, const char *word)
{
    const size_t length = strcspn(word, "=");
    for (int i = 0; i < reading->command->flag_count; i++) {
        const Flag *flag = &reading->command->flags[i];
        char label[LABEL_BYTES_MAX + 1];
        snprintf(label, sizeof label, "--%s", flag->name);
        if (!is_operand(flag) && strlen(label) == length && strncmp(label, word, length) == 0) {
            reading->given[i] = true;
            return flag_set(flag, label, take_value(reading, flag, word + length), &reading->error);
        }
    }
    return refuse_word(reading, word);
}

static bool read_variable(const Flag *flag, Error *error)
{
    char variable[LABEL_BYTES_MAX + 1];
    snprintf(variable, sizeof variable, "FURBALL_%s", flag->name);
    for (char *letter = variable; *letter != '\0'; letter++) {
        *letter = (char)(*letter == '-' ? '_' : toupper((unsigned char)*letter));
    }

    /* Compose files pass an unset variable on as an empty one. */
    const char *text = getenv(variable);
    return text == NULL || text[0] == '\0' || flag_set(flag, variable, text, error);
}

static bool read_all(Reading *reading)
{
    for (bool takes_flags = true; reading->next < reading->end;) {
        const char *word = *reading->next++;
        const bool is_flag = takes_flags && word[0] == '-' && word[1] != '\0';
        if (is_flag && strcmp(word, "--") == 0) {
            takes_flags = false;
        } else if (!(is_flag ? read_flag(reading, word) : read_operand(reading, word))) {
            return false;
        }
    }

    const Command *command = reading->command;
    for (int i = 0; i < command->flag_count; i++) {
        const Flag *flag = &command->flags[i];
        if (reading->given[i]) {
            continue;
        }
        if (is_operand(flag)) {
            return error_set(&reading->error, "%s needs %s: %s", command->name, flag->placeholder,
                             flag->help);
        }
        if (command->reads_environment && !read_variable(flag, &reading->error)) {
            return false;
        }
    }
    return true;
}

bool command_parse(const Command *command, int argc, char *const *argv, int *exit_status)
{
    *exit_status = EXIT_SUCCESS;
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (answer_question(command, argv[i])) {
            return false;
        }
    }

    Reading reading = {.command = command, .next = argv + 1, .end = argv + argc};
    if (!read_all(&reading)) {
        log_error("%s", reading.error.text);
        *exit_status = EXIT_USAGE;
        return false;
    }
    return true;
}
