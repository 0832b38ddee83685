/* The fights of a recording, as a diary. */
#ifndef SERVER_FILES_RECORDED_FIGHTS_H
#define SERVER_FILES_RECORDED_FIGHTS_H

#include "common/sys/error.h"
#include "server/learn/diary.h"

/* As far as the recording is sound. */
bool recorded_fights_read(const char *path, const Doctrine *doctrine, Diary *diary, Error *error);

#endif
