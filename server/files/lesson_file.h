/* Reads a lesson's file. docs/training.md has the format. */
#ifndef SERVER_FILES_LESSON_FILE_H
#define SERVER_FILES_LESSON_FILE_H

#include "common/sys/json.h"
#include "server/school/lesson.h"

/* After a failure of either, the lesson is not usable. */

/* `name` is the id of one under assets/lessons, or the path of a file that ends in ".json". */
bool lesson_load(const char *name, const Catalog *catalog, Lesson *lesson, Error *error);

bool lesson_file_parse(JsonSource source, Name id, const Catalog *catalog, Lesson *lesson,
                       Error *error);

#endif
