/* Improves an experience from a diary. */
#ifndef SERVER_LEARN_STUDY_H
#define SERVER_LEARN_STUDY_H

#include "server/learn/diary.h"

/* From none, it begins afresh. The diary is not empty. Equal arguments give an equal result. Sets
 * the root mean square of what the appraisal still gets wrong. False when memory runs out. */
bool study(Experience *experience, const Diary *diary, uint64_t seed, float *error);

#endif
