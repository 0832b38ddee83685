/* How well a bot flies, and what all bots value. Both come from the files under assets/bots. */
#ifndef SERVER_BOT_SKILL_H
#define SERVER_BOT_SKILL_H

#include "common/flight/figure.h"
#include "common/world/thought.h"

/* Skills differ in the pilot alone, never in physics or in knowledge. */
typedef struct Skill {
    float reaction_s;     /* before it notices a change of turn, a threat or a shot */
    float aim_error_mrad; /* standard deviation on each axis; it wanders over about a second */
    float pull;           /* the share of the stick's back travel that it dares to use */
    float decisions_per_s;
    float search_depth;   /* pairs of manoeuvres that it tries against all of the foe's replies */
    float blunder_chance; /* that a decision is a thoughtless one */
} Skill;

/* A `share` of 0 gives the first exactly. */
Skill skill_between(const Skill *from, const Skill *to, float share);

/* How outcomes are scored. `furball-lab tune` finds the figures. */
typedef struct Doctrine {
    float weights[EVALUATOR_COUNT];
    float caution;        /* 0 expects the foe's likeliest reply, and 1 its best */
    float loyalty;        /* the lead that another manoeuvre needs over the one being flown */
    float patience;       /* how much a shot counts in each step, beside one in the step before */
    float ambition;       /* the same for a position */
    float shot_width_deg; /* a nose this far off the lead counts as half a shot */
    float shot_reach_m;
    float threat_width_deg; /* the same two for the foe's cannon */
    float threat_reach_m;
    float dodge_m; /* a miss from a changing pull that halves the hits */
    float tracking_lag_s;
    float anticipation; /* 0 aims as a gunsight does, and 1 where the look-ahead puts the foe */
    float best_range_m;
    float best_speed_mps;
    float tail_range_m; /* beyond it, being behind is worth less than half */
    float bloodlust;    /* how much more a shot counts at a foe that is nearly dead */
    float prudence;     /* how much more exposure counts when the bot itself is */
    float safe_lead_s;  /* in a head-on exchange; with less, the bot breaks off */
    float fear;         /* how many times more exposure then counts */
} Doctrine;

extern const FigureTable SKILL_FIGURES;
extern const FigureTable DOCTRINE_FIGURES; /* all but the weights */

#define WEIGHT_MAX 100.0F

#endif
