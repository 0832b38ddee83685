/* The lessons under assets/lessons, as far as a list of them needs. The server reads the rest. */
#ifndef COMMON_ASSETS_SYLLABUS_H
#define COMMON_ASSETS_SYLLABUS_H

#include "common/sys/files.h"
#include "common/sys/json.h"
#include "common/world/training.h"

typedef struct LessonCover {
    Name id; /* the file's name without ".json" */
    Name title;
    Wording summary;
    int order;
} LessonCover;

typedef struct Syllabus {
    int count;
    LessonCover covers[LESSONS_MAX]; /* by order, and then by id */
} Syllabus;

/* A lesson whose cover cannot be read is listed last under its id, so that starting it tells why.
 */
bool syllabus_load(Syllabus *syllabus, Error *error);

/* The index of the lesson with this id, or -1. */
int syllabus_find(const Syllabus *syllabus, const char *id);

/* `name` is an id, or the path of a file that ends in ".json". */
bool syllabus_locate(const char *name, Path *path, Name *id, Error *error);

/* Reads the format too, and leaves the id alone. */
void syllabus_read_cover(Json *root, LessonCover *cover);

/* Refuses text that cannot be shown, or that has an unknown blank. */
void syllabus_read_wording(Json value, Wording *wording);

#endif
