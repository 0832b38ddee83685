/* Fights one foe: chooses manoeuvres by looking ahead, flies them, and shoots. */
#ifndef SERVER_BOT_TACTICS_H
#define SERVER_BOT_TACTICS_H

#include "common/pilot/autopilot.h"
#include "common/world/rng.h"
#include "server/bot/exchange.h"
#include "server/bot/search.h"

/* Plain data. */
typedef struct Tactics {
    Search search;
    Search decided; /* the search that chose the manoeuvre */

    Rng rng;
    SeatId foe; /* NO_SEAT between fights */
    bool is_searching;
    bool has_decided;
    float next_search_s;

    Manoeuvre manoeuvre;
    Course course;
    AimTracker tracker;

    Course dictated;
    float dictated_s; /* left, in which it flies that course and chooses none */

    Scrutiny scrutiny;
    Hunch hunch;
    Exchange exchange;
    float foe_pursuit; /* from -1 to 1: how much of late the foe has turned at us */
    vec3s noticed_acceleration_mps2;
    vec3s expected_acceleration_mps2; /* the foe's, for aiming */
    vec3s correction_rad;             /* for the nose's lag behind the lead */
    vec3s aim_error_rad;
    float shot_open_s;
    float ready_s;
} Tactics;

/* What a bot wants of one tick, before its reflexes have their say. */
typedef struct Intent {
    Steering steering;
    float pull; /* the most back stick, from 0 to 1 */
    bool fire;
} Intent;

Tactics tactics_create(uint64_t seed);

/* Call once a tick while fighting. It thinks for at most one batch of lanes. The foe may be one
 * that is only remembered; a change of foe starts afresh. */
Intent tactics_fight(Tactics *tactics, const View *view, const Contact *foe, const Skill *skill,
                     Wisdom wisdom);

/* Makes it fly this course for a while, with its own aim, pull and trigger. */
void tactics_dictate(Tactics *tactics, Course course, float seconds);

/* For training: flies this for so long without a thought, if it is in a fight. */
void tactics_try(Tactics *tactics, Manoeuvre manoeuvre, float seconds);

/* Call in a tick with no fight. */
void tactics_rest(Tactics *tactics);

/* The last decision, flown again to show it. False if there is none in this fight. */
bool tactics_explain(const Tactics *tactics, Wisdom wisdom, const Catalog *catalog,
                     Weighing *weighing);

#endif
