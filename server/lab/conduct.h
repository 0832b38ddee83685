/* Watches a match of bots for flying that people find dull or inhuman. It judges by what the jets
 * do, and asks a bot only whether it has a reason to fly straight. */
#ifndef SERVER_LAB_CONDUCT_H
#define SERVER_LAB_CONDUCT_H

#include "server/match/match.h"

typedef struct Watch {
    vec3s straight_path; /* as it was when the straight flight began */
    float straight_s;

    SeatId partner; /* its nearest foe */
    float circling_s;

    /* The foe that it has had a shot at, since when, and when last. */
    bool has_had_shot;
    SeatId quarry;
    Tick shot_first;
    Tick shot_last;

    float locked_s;
    bool was_firing;
} Watch;

/* Starts zeroed. Only the time in which weapons are hot counts. */
typedef struct Conduct {
    /* Within 10 degrees of one path with a foe in sight, neither extending nor on a flag run. */
    float longest_straight_s;

    /* Within 2 km of the same nearest foe, with no round or missile from either. */
    float longest_circling_s;

    /* From first having a shot to the burst, or from the lock to the launch. */
    int shots[SKILL_LEVELS];
    float quickest_shot_s[SKILL_LEVELS];

    Watch watches[SEATS_MAX];
} Conduct;

/* Call before each tick, with the orders of the last one. */
void conduct_watch(Conduct *conduct, const Match *match, const Order *orders,
                   const Catalog *catalog);

/* NAN if no bot of that skill took a shot. */
double conduct_quickest_shot_s(const Conduct *conduct, SkillId skill);

#endif
