#include "server/bot/targets.h"

#include "server/bot/threats.h"

/* A target's cost is its range, and each of these counts as so much more range or less. */
#define TURN_ROUND_M 1800.0F
#define FACING_US_M 500.0F
#define SHIELDED_M 1500.0F
#define UNSEEN_M 700.0F
#define EACH_RIVAL_M 900.0F
#define RIVAL_FOR_A_PERSON_M 4000.0F
#define MISMATCH_M 4000.0F
#define STALE_M 5000.0F
#define NEARLY_DEAD_M (-500.0F)
#define ON_A_FRIEND_M (-1500.0F)
#define HAS_OUR_FLAG_M (-3000.0F)
#define PRESENT_OPPONENT_M (-600.0F)
#define TENACITY_M (-200.0F)

/* A jet is taken to be attacking a foe that it is this near, or flies at from further off. */
#define DOGFIGHT_RANGE_M 700.0F
#define APPROACH_RANGE_M 3000.0F
#define APPROACH_COSINE 0.85F

#define FRIEND_IN_DANGER 0.5F

enum {
    /* With so many on a person already, a bot would rather have no target. */
    RIVALS_FOR_A_PERSON_MAX = 2,
};

/* How a foe stands towards the other jets in sight. */
typedef struct Company {
    int rivals; /* who are attacking it, from nearer than the bot is */
    bool is_on_a_friend;
} Company;

static bool is_rival(const Contact *other, const Foe *foe)
{
    const vec3s offset_m = glms_vec3_sub(foe->position_m, other->position_m);
    const float range_m = glms_vec3_norm(offset_m);
    if (range_m > lesser(foe->range_m, APPROACH_RANGE_M)) {
        return false;
    }
    return range_m < DOGFIGHT_RANGE_M ||
           glms_vec3_dot(offset_m, vec3_unit(other->velocity_mps)) > APPROACH_COSINE * range_m;
}

static Company company_of(const Foe *foe, const View *view)
{
    const Motion shooter = {.position_m = foe->position_m,
                            .velocity_mps = foe->contact.velocity_mps};
    Company company = {0};
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *other = &view->contacts[i];
        if (other->status != JET_FLYING || other->seat == foe->contact.seat ||
            !teams_are_foes(other->team, foe->contact.team)) {
            continue;
        }

        /* Among bots with no sides, a foe that is busy with another is fair game. */
        if (!other->foe && threats_of_guns(shooter, contact_motion(other), &view->catalog->cannon) >
                               FRIEND_IN_DANGER) {
            company.is_on_a_friend = true;
        } else if (!other->foe || foe->contact.is_person) {
            company.rivals += is_rival(other, foe);
        }
    }
    return company;
}

static float position_cost_m(const Foe *foe)
{
    return foe->range_m + TURN_ROUND_M * (1 - foe->ahead) / 2 +
           FACING_US_M * (1 + foe->facing) / 2 + NEARLY_DEAD_M * (1 - foe->contact.health) +
           (foe->contact.shielded ? SHIELDED_M : 0) + (foe->is_in_sight ? 0 : UNSEEN_M);
}

static float teamwork_cost_m(const Foe *foe, Company company, const View *view)
{
    if (awareness_is_carrier(view, foe->contact.seat)) {
        return HAS_OUR_FLAG_M;
    }
    if (foe->contact.is_person && company.rivals >= RIVALS_FOR_A_PERSON_MAX) {
        return INFINITY;
    }
    const float rival_m =
        foe->contact.is_person ? RIVAL_FOR_A_PERSON_M * (1 - foe->contact.hardiness) : EACH_RIVAL_M;
    return (float)company.rivals * rival_m + (company.is_on_a_friend ? ON_A_FRIEND_M : 0) +
           (foe->contact.is_mismatch ? MISMATCH_M : 0);
}

Target targets_choose(const Briefing *briefing, Beat beat)
{
    const float loyalty_m = PRESENT_OPPONENT_M + TENACITY_M * briefing->temperament.tenacity;
    Target best = {.seat = NO_SEAT};
    float least_m = INFINITY;

    for (int i = 0; i < briefing->awareness->foe_count; i++) {
        const Foe *foe = &briefing->awareness->foes[i];
        const SeatId seat = foe->contact.seat;
        if (glms_vec3_distance(foe->position_m, beat.centre_m) > beat.radius_m) {
            continue;
        }

        const Company company = company_of(foe, briefing->view);
        const float cost_m = position_cost_m(foe) + teamwork_cost_m(foe, company, briefing->view) +
                             (seat == briefing->opponent ? loyalty_m : 0) +
                             (seat == briefing->stale_foe ? STALE_M : 0);
        if (cost_m < least_m) {
            least_m = cost_m;
            best = (Target){seat, company.is_on_a_friend};
        }
    }
    return best;
}
