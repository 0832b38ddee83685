/* The flags that more than one program takes: those that set up a match, and names. */
#ifndef COMMON_ASSETS_MATCH_FLAGS_H
#define COMMON_ASSETS_MATCH_FLAGS_H

#include "common/sys/flags.h"
#include "common/world/catalog.h"
#include "common/world/match_settings.h"

enum {
    MATCH_FLAGS_MAX = 16,
    MATCH_WORD_BYTES_MAX = 32 + ROTATION_MAX * (NAME_BYTES_MAX + 1),
};

/* Words of a command line, such as "--slots=12". */
typedef struct MatchWords {
    char words[MATCH_FLAGS_MAX][MATCH_WORD_BYTES_MAX + 1];
    int count;
} MatchWords;

/* Gives `settings` its defaults and a fresh seed, and adds the flags that change it. */
void match_flags_add(Command *command, MatchSettings *settings);

/* Reads the text as the flag of this name would. */
bool match_flags_set(MatchSettings *settings, const char *name, const char *text, Error *error);

/* What only the catalog can tell. Call it before a match starts; a failure is wrong usage. */
bool match_flags_check(MatchSettings *settings, const Catalog *catalog, Error *error);

/* The flags that give another program the same settings. Solo play hands them to its server. */
MatchWords match_flags_spell(MatchSettings settings);

/* A flag whose value must be a valid Name. */
Flag flag_name(const char *name, Name *target, const char *help);

#endif
