/* What everybody may know about a match: its phase, its pilots, and who shot whom. */
#ifndef COMMON_WORLD_STANDING_H
#define COMMON_WORLD_STANDING_H

#include "common/world/level.h"
#include "common/world/limits.h"
#include "common/world/name.h"
#include "common/world/team.h"

typedef enum ModeId {
    MODE_FFA,
    MODE_ELIMINATION,
    MODE_DUEL,
    MODE_TEAMS,
    MODE_CTF,
    MODE_COUNT,
} ModeId;

/* As flags and JSON spell them. */
extern const char *const MODE_NAMES[MODE_COUNT];

typedef enum Phase {
    PHASE_WARM_UP, /* jets fly, and weapons are cold */
    PHASE_PLAY,
    PHASE_RESULTS, /* jets fly on, and nothing counts */
    PHASE_LOBBY,   /* nobody flies until the owner starts the match */
    PHASE_COUNT,
} Phase;

/* What the owner of a server may change between matches. */
typedef struct Rules {
    ModeId mode;
    uint8_t map;   /* index into the catalog */
    uint16_t fill; /* bots fly until this many seats are taken */
    SkillId skill;
} Rules;

typedef struct MatchStatus {
    ModeId mode;
    TerrainRecipe terrain;
    bool friendly_fire;
    bool has_lobby; /* to which it returns after the results */
    bool is_paused;
    uint16_t slots;
    uint16_t fill; /* at most `slots` */
    SkillId skill;
    Phase phase;
    Tick phase_end;       /* at the latest; the lobby has no end */
    uint16_t score_limit; /* 0 where the mode has none */
    SeatId winner;        /* in the results; NO_SEAT for a draw */
    Team winning_team;    /* the same, in a mode with sides */
    uint16_t side_scores[SIDES];

    /* In a duel, `side_scores` are the rounds that these two have won. Else NO_SEAT. */
    SeatId duellists[SIDES];
} MatchStatus;

typedef enum Occupant {
    OCCUPANT_NONE,
    OCCUPANT_BOT,
    OCCUPANT_PERSON,
    OCCUPANT_COUNT,
} Occupant;

/* Paint 0 is the aircraft's own. */
enum {
    PAINTS = 6,
};

/* The start of a person's key: enough to tell people apart, and no proof of anything. */
typedef uint32_t PilotTag;

/* One line of the scoreboard. */
typedef struct Standing {
    Occupant occupant;
    Level level; /* of a bot; for a person, that at which adaptive bots meet them */
    Name name;
    PilotTag tag; /* of a person */
    Team team;
    uint8_t aircraft;
    uint8_t paint;
    uint16_t kills;
    uint16_t deaths;
    uint16_t assists;
    uint16_t captures;
    uint16_t queue_place; /* from 1 while waiting for a duel; else 0 */
    uint16_t ping_ms;
    bool eliminated; /* has no life left in this match, and watches */
    bool is_ready;   /* in the lobby */
    bool is_owner;
    bool is_away; /* a bot keeps the seat, name and score of a person who has dropped */
} Standing;

static inline bool standing_is_a_persons(const Standing *standing)
{
    return standing->occupant == OCCUPANT_PERSON || standing->is_away;
}

typedef enum DeathCause {
    DEATH_GUNS,
    DEATH_CRASH,
    DEATH_BOUNDARY,
    DEATH_MISSILE,
    DEATH_COLLISION,
    DEATH_CAUSE_COUNT,
} DeathCause;

typedef struct Kill {
    SeatId victim;
    SeatId killer; /* NO_SEAT where nobody earned it */
    DeathCause cause;
    SeatId assistant; /* or NO_SEAT */
} Kill;

typedef enum AnnouncementKind {
    ANNOUNCE_FLAG_TAKEN,
    ANNOUNCE_FLAG_DROPPED,
    ANNOUNCE_FLAG_RETURNED,
    ANNOUNCE_FLAG_CAPTURED,
    ANNOUNCE_ROUND_ENDED, /* of a duel */
    ANNOUNCEMENT_KIND_COUNT,
} AnnouncementKind;

typedef struct Announcement {
    AnnouncementKind kind;
    Team flag;   /* whose flag it is about, or TEAM_NONE */
    SeatId seat; /* who did it or won it, or NO_SEAT */
} Announcement;

/* What a person asks for. It holds from the next spawn, or at once while shielded or warming up. */
typedef struct Choice {
    uint8_t aircraft; /* index into the catalog */
    Team team;        /* TEAM_NONE leaves it to the match */
    uint8_t paint;    /* below PAINTS; always holds at once */
} Choice;

/* Negative when `a` ranks above `b`: survivors first, then by place in the queue, then most
 * captures, kills and assists, then fewest deaths. */
int standing_compare(const Standing *a, const Standing *b);

#endif
