#include "server/bot/skill.h"

#include "common/flight/maths.h"

static const Figure SKILL[] = {
    FIGURE(Skill, reaction_s, 0, 3),   FIGURE(Skill, aim_error_mrad, 0, 100),
    FIGURE(Skill, pull, 0.3F, 1),      FIGURE(Skill, decisions_per_s, 0.5F, 10),
    FIGURE(Skill, search_depth, 0, 8), FIGURE(Skill, blunder_chance, 0, 1),
};
const FigureTable SKILL_FIGURES = FIGURE_TABLE(SKILL);

Skill skill_between(const Skill *from, const Skill *to, float share)
{
    return (Skill){
        .reaction_s = mix(from->reaction_s, to->reaction_s, share),
        .aim_error_mrad = mix(from->aim_error_mrad, to->aim_error_mrad, share),
        .pull = mix(from->pull, to->pull, share),
        .decisions_per_s = mix(from->decisions_per_s, to->decisions_per_s, share),
        .search_depth = mix(from->search_depth, to->search_depth, share),
        .blunder_chance = mix(from->blunder_chance, to->blunder_chance, share),
    };
}

static const Figure DOCTRINE[] = {
    FIGURE(Doctrine, caution, 0, 1),
    FIGURE(Doctrine, loyalty, 0, 5),
    FIGURE(Doctrine, patience, 0.5F, 1.5F),
    FIGURE(Doctrine, ambition, 0.5F, 3),
    FIGURE(Doctrine, shot_width_deg, 0.2F, 45),
    FIGURE(Doctrine, shot_reach_m, 300, 2500),
    FIGURE(Doctrine, threat_width_deg, 0.2F, 45),
    FIGURE(Doctrine, threat_reach_m, 300, 2500),
    FIGURE(Doctrine, dodge_m, 0.5F, 200),
    FIGURE(Doctrine, tracking_lag_s, 0, 2),
    FIGURE(Doctrine, anticipation, 0, 1),
    FIGURE(Doctrine, best_range_m, 50, 1500),
    FIGURE(Doctrine, best_speed_mps, 100, 350),
    FIGURE(Doctrine, tail_range_m, 100, 5000),
    FIGURE(Doctrine, bloodlust, 0, 10),
    FIGURE(Doctrine, prudence, 0, 30),
    FIGURE(Doctrine, safe_lead_s, 0, 2),
    FIGURE(Doctrine, fear, 1, 100),
};
const FigureTable DOCTRINE_FIGURES = FIGURE_TABLE(DOCTRINE);
