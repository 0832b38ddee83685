/* Experience on disk: JSON with a version and a checksum. docs/learning.md has the format. */
#ifndef SERVER_FILES_EXPERIENCE_FILE_H
#define SERVER_FILES_EXPERIENCE_FILE_H

#include "common/sys/error.h"
#include "server/bot/experience.h"

/* How an experience came about. Bots have no use for it. */
typedef struct Upbringing {
    uint32_t studies;
    uint32_t runs; /* of one jet against one foe, in all of them */
    float error;   /* of the appraisal, at the end of the last */

    /* Against an ace with no experience, after the last study of a training; else 0. */
    uint32_t wins;
    uint32_t losses;
} Upbringing;

typedef struct ExperienceFile {
    Upbringing upbringing;
    Experience experience;
} ExperienceFile;

/* Refuses one that is damaged, newer or not finite, by its name. */
bool experience_file_read(const char *path, ExperienceFile *file, Error *error);

/* Whatever happens meanwhile, the path holds either the old file or the new. */
bool experience_file_write(const char *path, const ExperienceFile *file, Error *error);

#endif
