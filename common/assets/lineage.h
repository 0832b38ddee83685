/* The history of what a server has learned: every trial, and which version of its experience is in
 * use. It lies in one folder with those versions, which several programs may use at once.
 * docs/learning.md has the format. */
#ifndef COMMON_ASSETS_LINEAGE_H
#define COMMON_ASSETS_LINEAGE_H

#include "common/sys/files.h"

#define LINEAGE_FILE "history.json"

enum {
    VERSION_SHIPPED = 0, /* learned ones count from 1 */
    VERSION_MAX = 1000 * 1000 * 1000,
    CHAPTERS_MAX = 200,
    PERUSALS_MAX = 256,
};

typedef enum ChapterKind {
    CHAPTER_PASSED,
    CHAPTER_NO_BETTER,
    CHAPTER_WORSE_OUTSIDE,
    CHAPTER_OVERTAKEN, /* another chapter was written while its trial ran */
    CHAPTER_WENT_BACK, /* the only one that is no trial */
    CHAPTER_KIND_COUNT,
} ChapterKind;

typedef struct Chapter {
    int64_t date_s;
    ChapterKind kind;
    int version; /* in use from then on */

    /* Of a trial. The points are against the league, for a candidate that got so far. */
    int minutes; /* of fighting that the candidate had studied */
    int wins;
    int losses;
    int candidate_points;
    int incumbent_points;
} Chapter;

/* A recording that has been studied. */
typedef struct Perusal {
    int id;
    bool is_spent; /* or else its candidate failed, and the next studies it again */
} Perusal;

/* All zero is that of a server that has learned nothing. */
typedef struct Lineage {
    int written;                    /* chapters, those that have been dropped included */
    int chapter_count;              /* the newest */
    Chapter chapters[CHAPTERS_MAX]; /* oldest first */
    int perusal_count;
    Perusal perusals[PERUSALS_MAX];
} Lineage;

/* A folder with no history has an empty one. */
bool lineage_read(const char *folder, Lineage *lineage, Error *error);

/* Hold the folder from the reading on. */
bool lineage_write(const char *folder, const Lineage *lineage, Error *error);

int lineage_version(const Lineage *lineage);
void lineage_add(Lineage *lineage, Chapter chapter);

bool lineage_version_path(const char *folder, int version, Path *path, Error *error);

/* Whether the file of this learned version is still there. */
bool lineage_keeps(const char *folder, int version);

/* Puts a version in use, and has the recordings so far count for no later study. Going back to the
 * shipped one works even with a history that cannot be read, which it moves aside. */
bool lineage_go_back(const char *folder, int version, Error *error);

/* A sentence with no date, short enough for chat. */
Error chapter_text(const Chapter *chapter);

#endif
