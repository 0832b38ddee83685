/* Reads the files under assets/bots, and writes a doctrine in the same form. */
#ifndef SERVER_FILES_ACADEMY_FILES_H
#define SERVER_FILES_ACADEMY_FILES_H

#include <stdio.h>

#include "common/sys/json.h"
#include "server/bot/academy.h"

/* After a failure of any of these, what it fills is not usable. */
bool academy_load(Academy *academy, Error *error);
bool academy_load_from(const char *assets, Academy *academy, Error *error);

/* As a command line names one: a file, or "none". After a failure it is as it was. */
bool experience_load(const char *name, Experience *experience, Error *error);

bool skill_file_parse(JsonSource source, Skill *skill, Error *error);
bool doctrine_file_parse(JsonSource source, Doctrine *doctrine, Error *error);

void doctrine_file_print(FILE *stream, const Doctrine *doctrine);

#endif
