/* What a server remembers of a person from match to match. */
#ifndef COMMON_WORLD_CAREER_H
#define COMMON_WORLD_CAREER_H

#include "common/world/standing.h"

#define RATING_MAX 9999.0F
#define RATING_AT_FIRST ((Rating){1200, 350})

/* So that a rating can still follow a pilot who improves. */
#define RATING_DEVIATION_MIN 50.0F

enum {
    LEADERS_SHOWN = 10,
};

/* On Elo's scale: with 400 more, a pilot makes ten kills for each death. */
typedef struct Rating {
    float value;
    float deviation; /* the truth is very likely within twice this of the value */
} Rating;

typedef struct Career {
    Name name; /* the newest */
    PilotTag tag;
    uint32_t rank; /* from 1; 0 for somebody who is not on the leaderboard yet */
    Rating rating;
    uint32_t matches;
    uint32_t wins;
    uint32_t kills;
    uint32_t deaths;
    uint32_t rounds;
    uint32_t hits;
    uint32_t captures;
} Career;

typedef struct Leaderboard {
    int count;
    Career leaders[LEADERS_SHOWN];
    Career own;
} Leaderboard;

/* A bot's rating is that of its level, whatever its results. */
Rating rating_of_level(Level level);

/* The level that comes nearest to a rating of this value. */
Level rating_level(float value);

/* The share of its rounds that hit, from 0 to 1. */
float career_accuracy(const Career *career);

#endif
