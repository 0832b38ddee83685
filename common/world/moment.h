/* All that is true of a match at one tick, whoever may see it. Recordings are made of these, the
 * debrief reads them, and a match can start from one. */
#ifndef COMMON_WORLD_MOMENT_H
#define COMMON_WORLD_MOMENT_H

#include "common/world/view.h"

enum {
    MOMENT_ANNOUNCEMENTS_MAX = 8,
};

typedef struct RailMoment {
    bool is_launched; /* or else the rest means nothing */
    MissileContact missile;
    float age_s; /* since the launch, or since it ended */
} RailMoment;

typedef struct SeatMoment {
    Standing standing; /* with no ping */
    OwnJet jet;
    vec3s acceleration_mps2;
    Controls controls;      /* as flown in the tick that led here */
    uint16_t respawn_ticks; /* left, while it is wrecked */
    RailMoment rails[MISSILES_PER_SEAT];
} SeatMoment;

/* Plain data, and large. Only the first `status.slots` seats are filled in. */
typedef struct Moment {
    Tick tick; /* since the match's warm-up began, as is `status.phase_end` */
    MatchStatus status;
    Tick round_start; /* of a duel */
    Arena arena;
    bool weapons_hot;
    bool has_missiles;
    int flag_count;
    TeamFlag flags[SIDES];

    /* What happened in the tick that led here. */
    int announcement_count;
    Announcement announcements[MOMENT_ANNOUNCEMENTS_MAX];
    int kill_count;
    Kill kills[SEATS_MAX];

    SeatMoment seats[SEATS_MAX];
} Moment;

/* The bytes up to the end of its last seat. Nothing here touches one beyond that. */
size_t moment_size(const Moment *moment);

/* Copies no more than is filled in. */
void moment_copy(Moment *copy, const Moment *moment);

/* What the pilot of this seat would have seen if nothing were hidden. With NO_SEAT, a spectator. */
void moment_view(const Moment *moment, SeatId seat, const Catalog *catalog, const Terrain *terrain,
                 View *view);

/* Moves the jets and missiles of `moment` this share of the way to the next tick's. */
void moment_blend(Moment *moment, const Moment *next, float share);

#endif
