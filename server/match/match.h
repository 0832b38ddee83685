/* One match after another: phases, seats and scores around a world. */
#ifndef SERVER_MATCH_MATCH_H
#define SERVER_MATCH_MATCH_H

#include "common/world/career.h"
#include "common/world/match_settings.h"
#include "server/bot/academy.h"
#include "server/bot/bot.h"
#include "server/match/form.h"
#include "server/match/thrift.h"
#include "server/sim/world.h"

enum {
    WARM_UP_S = 4,
    RESULTS_S = 8,
    RESPAWN_S = 3,
    ANNOUNCEMENTS_MAX = 8,
};

/* What ties a bot's level to the people. Any of its seats may be NO_SEAT. */
typedef struct Adaptation {
    bool is_on;
    bool is_new;        /* it takes its level at the next tick, even in a fight */
    SeatId person;      /* whose level it has */
    SeatId last_fought; /* of the people */
    SeatId opponent;
    Level fighting_level; /* against that opponent */
} Adaptation;

typedef struct Seat {
    Standing standing;
    Choice choice;
    Bot bot;
    Adaptation adaptation;
    Form form;         /* of a person */
    Controls controls; /* of the last tick */
    float rating;      /* of the pilot whose seat it is; it balances the sides */
    Tick respawn;      /* while its jet is wrecked */
    uint64_t ticket;   /* the lowest has waited longest for a duel */
} Seat;

/* Plain data, and large: keep it off the stack. */
typedef struct Match {
    MatchSettings settings;
    Academy academy;
    Thrift thrift;    /* only a server under load sets it */
    bool owes_refill; /* the settings have changed, and the next match seats its bots afresh */
    int number;       /* of matches that the rotations have given */
    Rng seeds;        /* one draw a match */
    Rng rng;
    MatchStatus status;
    uint32_t serial;  /* changes whenever a warm-up begins */
    Tick began;       /* then */
    bool is_practice; /* it has been put back to a moment, and counts for nothing */
    Tick phase_start;
    uint64_t tickets_drawn;
    Seat seats[SEATS_MAX];
    Habits habits[SEATS_MAX]; /* of the people, by seat */

    Tick round_start; /* of a duel */
    bool is_forfeit;  /* a duellist has left */

    /* Those of the last tick, and those that wait for the next. One too many is dropped. */
    int announcement_count;
    Announcement announcements[ANNOUNCEMENTS_MAX];
    int pending_count;
    Announcement pending[ANNOUNCEMENTS_MAX];

    World world;
} Match;

/* Opens the first match, with bots in their seats. `match` must be all zero. */
void match_start(Match *match, const MatchSettings *settings, const Academy *academy,
                 const Catalog *catalog);

/* `orders` has one for each slot. Those of the people are read; the bots write their own. */
void match_tick(Match *match, Order *orders, const Catalog *catalog);

/* A spectator, at NO_SEAT, or a pilot with no life left. */
bool match_is_out_of_play(const Match *match, SeatId seat);

/* With NO_SEAT, that of a spectator. */
void match_view(const Match *match, SeatId seat, const Catalog *catalog, View *view);

int match_count(const Match *match, Occupant occupant);

/* Takes the next mode and map, and goes to the lobby or, where there is none, to the warm-up. */
void match_open_next(Match *match, const Catalog *catalog);

/* The same out of turn: the rotations go on afterwards where they were. */
void match_open(Match *match, ModeId mode_id, uint8_t map, const Catalog *catalog);

/* Keeps the mode and the terrain, clears the scores and warms up. */
void match_restart(Match *match, const Catalog *catalog);

void match_announce(Match *match, AnnouncementKind kind, Team flag, SeatId seat);

#endif
