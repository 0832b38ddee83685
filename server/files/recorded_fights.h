/* The fights of a recording, as a diary. */
#ifndef SERVER_FILES_RECORDED_FIGHTS_H
#define SERVER_FILES_RECORDED_FIGHTS_H

#include "server/files/experience_file.h"
#include "server/learn/diary.h"

/* As far as the recording is sound. */
bool recorded_fights_read(const char *path, const Doctrine *doctrine, Diary *diary, Error *error);

/* Improves the file's experience from a diary that is not empty, and notes that in its upbringing.
 */
bool recorded_fights_study(ExperienceFile *file, const Diary *diary, uint64_t seed, Error *error);

#endif
