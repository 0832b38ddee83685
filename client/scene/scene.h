/* Everything there is to show at one instant. Drawing and sound need nothing else. */
#ifndef CLIENT_SCENE_SCENE_H
#define CLIENT_SCENE_SCENE_H

#include "client/scene/effects.h"
#include "common/world/standing.h"
#include "common/world/view.h"

enum {
    KILL_FEED_MAX = 6,
};

/* Carries the names as they were, since a seat can change hands. */
typedef struct FeedEntry {
    Kill kill;
    Name victim;
    Name killer; /* empty where nobody earned it */
    float age_s;
} FeedEntry;

typedef struct Headline {
    Announcement announcement;
    Name name;   /* of its seat, or empty */
    float age_s; /* large before the first */
} Headline;

typedef struct NetworkFigures {
    float interpolation_delay_s;
    float contacts_age_ticks; /* how long before the view's tick the contacts are shown */
    float loss;               /* recent share of snapshots that never came */
    float silence_s;          /* since the newest snapshot */
} NetworkFigures;

typedef struct Scene {
    double time_s; /* only ever rises; for animation */

    /* The own jet is predicted and the others interpolated, all smoothly to this very instant. */
    View view;
    Controls controls; /* the pilot's newest */
    Effects effects;
    float since_hit_scored_s; /* large before the first */
    float since_hit_taken_s;

    Name server_name;
    MatchStatus match;
    float phase_left_s;
    float respawn_in_s;            /* while wrecked and not eliminated */
    Standing standings[SEATS_MAX]; /* by seat */
    int feed_count;
    FeedEntry feed[KILL_FEED_MAX]; /* newest first */
    Headline headline;             /* the newest */
    Choice choice;                 /* the pilot's last */

    NetworkFigures network;
} Scene;

#endif
