/* The versions of a server's own experience, in the folder of their lineage. */
#ifndef SERVER_FILES_LEARNED_H
#define SERVER_FILES_LEARNED_H

#include "common/assets/lineage.h"
#include "server/files/experience_file.h"

enum {
    VERSIONS_KEPT = 10,
};

/* VERSION_SHIPPED, like any failure, leaves `file` as it is. */
bool learned_read(const char *folder, int version, ExperienceFile *file, Error *error);

/* What a trial leaves behind. */
typedef struct Thesis {
    const Lineage *begun; /* as it was when the study began, but with the perusals brought on */
    const ExperienceFile *candidate;
    Chapter chapter; /* its date and version are filled in, and it may turn out overtaken */
} Thesis;

/* Writes the chapter, puts a candidate that passed in use, and removes the oldest versions. Being
 * killed at any point leaves the history either as it was or as it should be. */
bool learned_record(const char *folder, Thesis *thesis, Error *error);

#endif
