/* The inside of a host, for the files that make it up. Nothing else includes this. */
#ifndef SERVER_HOST_HALL_H
#define SERVER_HOST_HALL_H

#include "server/coach/coach.h"
#include "server/host/bulletin.h"
#include "server/host/ledger.h"
#include "server/host/management.h"
#include "server/host/player.h"
#include "server/school/tutor.h"

/* A seat that is kept for somebody who has dropped. */
typedef struct Absence {
    int ticks_left; /* 0 for none */
    PublicKey key;
} Absence;

typedef struct Vote {
    Poll poll;
    int choice; /* the map, mode or skill */
    PublicKey target;
    uint64_t caller; /* by number */
    int ticks_left;
    double next_allowed_s;
} Vote;

/* A moment of each second that an owner can rewind to. */
typedef struct Past {
    Moment *moments; /* a ring of REWIND_REACH_S; NULL on a server with no owner */
    uint32_t serial;
    uint64_t joins;
    int next;
    int count;
    int ticks;
} Past;

struct Host {
    HostSettings settings;
    const Catalog *catalog;
    Transport transport;
    double age_s; /* stands still while the host sleeps */
    HostTotals totals;
    bool is_claimed;
    bool is_abandoned;
    bool is_draining;
    bool has_played_out; /* the match in which the draining began */

    int player_count;
    int spectator_count;
    int absence_count;
    Player *players[PEERS_MAX];  /* by peer */
    Absence absences[SEATS_MAX]; /* by seat */
    Bulletin bulletin;
    Vote vote;
    Publicity publicity;

    int notice_count;
    int notices_read;
    Notice notices[NOTICES_MAX];

    Ledger ledger;
    bool has_record;
    Record record;
    int result_held_ticks; /* how much longer it may wait to be saved */
    Notice result;

    ReelNews reels;
    PeerId reel_turn;
    Past past;
    uint32_t resumed_serial;
    bool is_taken_over;
    bool has_played; /* a tick whose moment has not been taken */
    bool has_moment;
    Moment moment;

    Coach *coach;
    uint32_t coached_serial;

    Archive archive;
    Tutor tutor; /* where the settings have a lesson */
    Match match;
};

/* NULL for a peer that is not connected. */
static inline Player *player_of(const Host *host, PeerId peer)
{
    return peer < PEERS_MAX ? host->players[peer] : NULL;
}

static inline bool is_seated(const Player *player)
{
    return player != NULL && player->role == ROLE_PILOT;
}

static inline bool is_admitted(const Player *player)
{
    return player != NULL && player->role != ROLE_JOINING;
}

/* Those who fly or watch now. */
static inline int count_people(const Host *host)
{
    return match_count(&host->match, OCCUPANT_PERSON) + host->spectator_count;
}

static inline bool is_deserted(const Host *host)
{
    return count_people(host) + host->absence_count == 0;
}

/* host.c. A notice about NO_PEER has no name or key. */
void hall_notify(Host *host, Notice notice);
void hall_notify_of(Host *host, NoticeKind kind, PeerId peer, const char *detail);
void hall_publish(Host *host);
void hall_close_record(Host *host);

/* acquaintance.c. Renewing fills a seat's habits, unless bots have noticed some there already. */
void acquaintance_renew(Host *host, const Player *player);
void acquaintance_tell(const Host *host, PeerId peer);
void acquaintance_hear_erasure(Host *host, PeerId peer);

/* admission.c */
void admission_greet(Host *host, PeerId peer, const Hello *hello);
void admission_give_seat(Host *host, PeerId peer, Choice choice);
void admission_take_seat_away(Host *host, PeerId peer);

/* coaching.c. A match is followed after each tick that is played, from the phase before it. */
void coaching_begin(Host *host);
void coaching_follow_match(Host *host, Phase before);
void coaching_tell(Host *host, PeerId peer);
void coaching_hear_debrief_wish(Host *host, PeerId peer);

/* departure.c */
void departure_send_away(Host *host, PeerId peer, GoodbyeReason reason);
void departure_drop(Host *host, PeerId peer, GoodbyeReason reason);
void departure_tick(Host *host);

/* reels.c. The moment is that of the last tick that was played. */
const Moment *hall_moment(Host *host);
void reels_greet(const Host *host, PeerId peer);
void reels_follow_match(Host *host);
void reels_hear_order(Host *host, PeerId peer, ReelOrder order);

/* rewind.c. The last two do nothing, and give false and NO_SEAT, but for a resumed match. */
void rewind_note_tick(Host *host);
void rewind_step_back(Host *host, const Player *owner);
bool rewind_to_beginning(Host *host);
SeatId rewind_seat_newcomer(Host *host, const Name *name);

/* talk.c */
void talk_hear(Host *host, PeerId peer, const Saying *saying);
bool talk_spend_turn(Host *host, PeerId peer);
bool talk_is_admin(const Host *host, const Player *player);

/* vote.c */
void vote_call(Host *host, PeerId peer, const char *motion);
void vote_cast(Host *host, PeerId peer, bool is_yes);
void vote_tell(const Host *host, PeerId peer);
void vote_tick(Host *host);

#endif
