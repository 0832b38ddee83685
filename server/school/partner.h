/* The foes of a drill: where they appear, and how they fly. */
#ifndef SERVER_SCHOOL_PARTNER_H
#define SERVER_SCHOOL_PARTNER_H

#include "server/match/match.h"
#include "server/school/lesson.h"

/* Plain data. */
typedef struct Partner {
    PartnerPlan plan;
    SeatId seat;
    bool has_appeared;
    bool is_beaten; /* shot down by the pupil or, for a launcher, its missile has missed */
    bool has_launched;
    float age_s;    /* since it appeared, or since it fell */
    float height_m; /* that a drone holds */
    Chaser chaser;
} Partner;

/* Gunners and launchers wait for the end of the briefing, so as to catch the pupil as planned. */
bool partner_lies_in_wait(const Partner *partner);

void partner_appear(Partner *partner, Match *match, const FlightState *pupil,
                    const Catalog *catalog);

/* Call once a tick, from when it has appeared. */
Controls partner_fly(Partner *partner, Match *match, const Catalog *catalog);

/* Whether it has fallen in a way that counts for nothing, and should appear afresh. */
bool partner_is_astray(const Partner *partner, const World *world);

/* Call after each step of the world, from when it has appeared. */
void partner_follow(Partner *partner, World *world, SeatId pupil);

#endif
