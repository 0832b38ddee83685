/* The seconds that led to a death or to a missed chance, as one pilot flew them. */
#ifndef SERVER_COACH_EPISODE_H
#define SERVER_COACH_EPISODE_H

#include "server/bot/situation.h"
#include "server/coach/history.h"

typedef enum Mishap {
    MISHAP_GUNS,
    MISHAP_MISSILE,
    MISHAP_GROUND,
    MISHAP_BOUNDARY,
    MISHAP_COLLISION,
    MISHAP_MISSED_CHANCE,
    MISHAP_COUNT,
} Mishap;

typedef struct Beat {
    Tick tick;
    Situation situation; /* its foe means nothing without `has_foe` */
    bool has_foe;        /* flying the jet that it last flew in the episode */
    RailMoment missile;  /* the nearest that follows the pilot */
    uint8_t flares;
    uint8_t flares_dropped;
    uint16_t rounds_fired;
} Beat;

/* Plain data. It stays within one life of the pilot's jet, so it spans no rewind. */
typedef struct Episode {
    Mishap mishap;
    Name foe; /* or empty */
    Tick end;
    vec3s end_m;
    vec3s foe_end_m;
    int beat_count;
    Beat beats[HISTORY_BEATS]; /* the oldest first */
} Episode;

/* Whose episode, and what it came to. */
typedef struct Upshot {
    Mishap mishap;
    SeatId pilot;
    SeatId foe; /* or NO_SEAT */
} Upshot;

/* That of a kill in this moment. */
Upshot upshot_of_kill(const Moment *moment, const Kill *kill);

void episode_cut(Episode *episode, Upshot upshot, const Moment *end, const History *history,
                 const Catalog *catalog, const Terrain *terrain);

/* Where each jet was this long after a beat, or else where it was last. */
vec3s episode_flown_m(const Episode *episode, int beat, float later_s);
vec3s episode_foe_m(const Episode *episode, int beat, float later_s);

/* The mean pull in g, and the rounds fired, in this many beats from one on. */
float episode_load_g(const Episode *episode, int beat, int beats);
int episode_rounds(const Episode *episode, int beat, int beats);

/* Whether the pilot dropped a flare after this beat. */
bool episode_flared(const Episode *episode, int beat);

float episode_seconds_left(const Episode *episode, int beat);

#endif
