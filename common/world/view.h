/* All that one pilot may know at one tick. A pilot gets a View and answers with Controls. */
#ifndef COMMON_WORLD_VIEW_H
#define COMMON_WORLD_VIEW_H

#include "common/combat/gunsight.h"
#include "common/world/arena.h"
#include "common/world/jet.h"
#include "common/world/limits.h"
#include "common/world/standing.h"

/* A jet as others see it. */
typedef struct Contact {
    versors attitude;
    vec3s position_m;
    vec3s velocity_mps;
    vec3s acceleration_mps2;
    float health;
    float power;     /* above THROTTLE_FULL_DRY the afterburner is lit */
    float hardiness; /* for bots only: from 0 to 1, how little a person needs sparing from gangs */
    JetStatus status;
    Team team;
    SeatId seat;
    uint8_t aircraft;
    uint8_t life;
    uint8_t hits_taken; /* only the changes of these two mean anything */
    uint8_t flares_dropped;
    bool firing;
    bool shielded;
    bool foe;
    bool is_person; /* as the scoreboard says */

    /* For bots only. */
    bool is_novice;   /* a person who has yet to score, where bots are merciful */
    bool is_mismatch; /* a person whose level is far from this adaptive bot's */
} Contact;

typedef struct MissileContact {
    Motion motion;
    SeatId shooter;
    uint8_t rail;   /* below MISSILES_PER_SEAT; with the shooter, it names the missile */
    uint8_t serial; /* changes at every launch from that rail */
    bool is_burning;
    bool has_ended; /* it then stays a moment where it blew up */
    SeatId target;  /* whom it follows or, once ended, whom it hit; NO_SEAT for nobody */
} MissileContact;

/* A flag's place is known to all, unless a foe out of sight carries it. */
typedef struct FlagSighting {
    TeamFlag flag;  /* its position is zero while it is hidden */
    int8_t bearing; /* while it is hidden; else NO_BEARING */
    vec3s base_m;
} FlagSighting;

typedef struct View {
    const Catalog *catalog;
    const Terrain *terrain;
    Tick tick;
    ModeId mode;
    Arena arena;
    bool weapons_hot;
    bool has_missiles; /* and flares */
    SeatId seat;
    OwnJet self; /* only its counters mean anything while it is absent */

    /* How much older the contacts are than the server will rewind for. Usually 0. */
    float unrewound_s;

    int8_t bearing; /* of the nearest foe while none is in sight; else NO_BEARING */
    int contact_count;
    Contact contacts[SEATS_MAX]; /* flying or wrecked, by rising seat; never the pilot's own jet */

    int flag_count;            /* 0, or SIDES */
    FlagSighting flags[SIDES]; /* by side */

    int missile_count;
    MissileContact missiles[SEATS_MAX * MISSILES_PER_SEAT]; /* by rising shooter and rail */
} View;

/* The jet as others see it, but for its acceleration and who flies it. */
Contact jet_contact(const OwnJet *jet, SeatId seat);

Motion contact_motion(const Contact *contact);

/* The contact in this seat, or NULL. */
const Contact *view_contact(const View *view, SeatId seat);

/* The nearest flying foe in sight, or NULL. */
const Contact *view_nearest_foe(const View *view);

/* The nearest flying missile that follows the pilot's own jet, or NULL. */
const MissileContact *view_incoming(const View *view);

/* The missile of this view that is the same as one of another, or NULL. */
const MissileContact *view_same_missile(const View *view, const MissileContact *missile);

const Airframe *view_airframe(const View *view);

/* Where the nose must point to hit this contact. The HUD's lead marker shows the same. */
GunSolution view_lead(const View *view, const Contact *contact);

/* The level unit vector of a bearing other than NO_BEARING. */
vec3s view_bearing_direction(int8_t bearing);

/* The bearing nearest to a direction. */
int8_t view_bearing_of(vec3s direction);

#endif
