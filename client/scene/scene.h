/* Everything there is to show at one instant. Drawing and sound need nothing else. */
#ifndef CLIENT_SCENE_SCENE_H
#define CLIENT_SCENE_SCENE_H

#include "client/scene/counsel.h"
#include "client/scene/effects.h"
#include "client/scene/ribbons.h"
#include "client/scene/society.h"
#include "client/scene/tuition.h"
#include "common/world/standing.h"
#include "common/world/thought.h"
#include "common/world/view.h"

/* Drawn as a robot's head. It is a control character, which no name and no chat can hold. */
#define BOT_MARK '\x01'

enum {
    KILL_FEED_MAX = 6,
};

/* Carries the names as scene_name gave them, since a seat can change hands. */
typedef struct FeedEntry {
    Kill kill;
    Name victim;
    Name killer; /* this and the next are empty where nobody earned them */
    Name assistant;
    float age_s;
} FeedEntry;

/* A jet that has slipped from sight, reckoned on from where it was last seen. */
typedef struct Ghost {
    Contact contact;
    float presence; /* falls from 1; at 0 there is no ghost */
} Ghost;

typedef struct Headline {
    Announcement announcement;
    Name name;   /* of its seat, or empty */
    float age_s; /* large before the first */
} Headline;

/* The newest that a spectator has been told of a bot's mind. */
typedef struct Insight {
    bool is_offered; /* by the server, to this connection */
    SeatId seat;     /* NO_SEAT before the first, and once it is stale */
    Tick tick;
    double heard_s;
    Thought thought;
} Insight;

typedef struct NetworkFigures {
    float ping_s;       /* from an input to the snapshot that answers it */
    float correction_m; /* the most that a snapshot has lately moved the own jet; it fades */
    float corrected;    /* recent share of snapshots that moved it at all */
    float interpolation_delay_s;
    float contacts_age_ticks; /* how long before the view's tick the contacts are shown */
    float loss;               /* recent share of snapshots that never came */
    float silence_s;          /* since the newest snapshot */
} NetworkFigures;

/* What only a replay has. In a live match it is all zero. */
typedef struct ReplayAids {
    float speed; /* of the scene's time against the clock's */
    SeatId followed;
    const Ribbons *ribbons;            /* or NULL */
    const TurningPoint *turning_point; /* whose better path is drawn, or NULL */
} ReplayAids;

typedef struct Scene {
    double time_s; /* never falls, and stands still in a pause; for animation */

    /* The own jet is predicted and the others interpolated, all smoothly to this very instant.
     * A spectator's has NO_SEAT and no jet, and takes the side of the jet that it follows. */
    View view;
    Controls controls;       /* the pilot's newest */
    Ghost ghosts[SEATS_MAX]; /* by seat */
    Effects effects;
    float since_hit_scored_s; /* large before the first */
    float since_hit_taken_s;

    Name server_name;
    MatchStatus match;
    bool owns_server; /* so the server heeds this session's commands */
    float phase_left_s;
    float respawn_in_s;            /* while wrecked and not eliminated */
    Standing standings[SEATS_MAX]; /* by seat */
    int feed_count;
    FeedEntry feed[KILL_FEED_MAX]; /* newest first */
    FeedEntry demise;              /* the pilot's own, which a busy feed soon loses */
    Headline headline;             /* the newest */
    Choice choice;                 /* the pilot's last */
    Insight insight;
    Society society;
    Counsel counsel;
    Tuition tuition;

    bool is_rejoining; /* the connection is lost, and all but the time stands still */
    NetworkFigures network;
    ReplayAids replay;
} Scene;

static inline bool scene_is_spectated(const Scene *scene)
{
    return scene->view.seat == NO_SEAT;
}

static inline bool scene_is_replayed(const Scene *scene)
{
    return scene->replay.speed > 0;
}

/* How fast its time runs. */
static inline float scene_speed(const Scene *scene)
{
    return scene_is_replayed(scene) ? scene->replay.speed : 1;
}

/* The pilot's line of the scoreboard. A spectator's is blank. */
static inline Standing scene_own_standing(const Scene *scene)
{
    return scene_is_spectated(scene) ? (Standing){0} : scene->standings[scene->view.seat];
}

/* The name to show for a seat: after BOT_MARK if a bot flies it, and empty for NO_SEAT. */
Name scene_name(const Scene *scene, SeatId seat);

/* How the pilot came to be down, or NULL if that is not so or not known yet. */
static inline const FeedEntry *scene_demise(const Scene *scene)
{
    const bool is_known = scene->demise.victim.text[0] != '\0';
    return is_known && scene->view.self.status == JET_WRECKED ? &scene->demise : NULL;
}

/* Who brought the pilot down, or NO_SEAT. */
static inline SeatId scene_killer(const Scene *scene)
{
    const FeedEntry *demise = scene_demise(scene);
    return (SeatId)(demise == NULL ? NO_SEAT : demise->kill.killer);
}

/* What the bot in this seat is thinking, or NULL if that is not known. */
static inline const Thought *scene_thought(const Scene *scene, SeatId seat)
{
    const Insight *insight = &scene->insight;
    return insight->is_offered && seat != NO_SEAT && seat == insight->seat ? &insight->thought
                                                                           : NULL;
}

static inline bool scene_has_sides(const Scene *scene)
{
    return scene->match.mode == MODE_TEAMS || scene->match.mode == MODE_CTF;
}

#endif
