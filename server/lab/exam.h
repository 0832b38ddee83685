/* Has a stand-in fly a whole lesson, in virtual time. */
#ifndef SERVER_LAB_EXAM_H
#define SERVER_LAB_EXAM_H

#include "server/school/tutor.h"

typedef enum Candidate {
    CANDIDATE_APT,    /* does what the lesson says */
    CANDIDATE_CLUMSY, /* the same, with a beginner's late eyes and shaky hand */
    CANDIDATE_IDLE,   /* touches nothing */
    CANDIDATE_COUNT,
} Candidate;

extern const char *const CANDIDATE_NAMES[CANDIDATE_COUNT];

typedef struct Exam Exam;

typedef struct ExamResult {
    LessonReport report; /* the last */
    float seconds;
    int tries_lost[DRILLS_MAX];
} ExamResult;

/* Makes the land once, for any number of flights. The lesson and the catalog outlive it. NULL when
 * memory runs out; release it with free. */
Exam *exam_create(const Lesson *lesson, const Academy *academy, const Catalog *catalog);

ExamResult exam_fly(Exam *exam, Candidate candidate, uint64_t seed);

#endif
