#include "server/bot/exchange.h"

#define FACING_COSINE 0.94F
#define FLINCH_S 1.0F
#define HOPELESS_S 0.25F

static float in_the_air_s(float before_s, bool is_firing, float flight_s)
{
    return clamp(before_s + (is_firing ? TICK_S : -TICK_S), 0, flight_s);
}

/* Of fire from the front, with every round a hit. */
static float time_to_kill_s(float health, uint8_t aircraft, const Catalog *catalog)
{
    const Cannon *cannon = &catalog->cannon;
    const float points_per_s = cannon->rounds_per_s * cannon->damage * cannon->head_on_damage_share;
    return health * catalog->aircraft[aircraft].hit_points / greater(points_per_s, 1);
}

void exchange_follow(Exchange *exchange, const View *view, const Contact *foe, GunSolution lead,
                     const Doctrine *doctrine)
{
    const OwnJet *self = &view->self;
    const vec3s sight = vec3_unit(glms_vec3_sub(foe->position_m, self->flight.position_m));
    const bool is_at_us =
        foe->firing && glms_vec3_dot(attitude_axes(foe->attitude).forward, sight) < -FACING_COSINE;
    const bool is_head_on =
        glms_vec3_dot(attitude_axes(self->flight.attitude).forward, sight) > FACING_COSINE;

    exchange->own_rounds_s =
        in_the_air_s(exchange->own_rounds_s, self->cannon.firing, lead.flight_s);
    exchange->foe_rounds_s = in_the_air_s(exchange->foe_rounds_s, is_at_us, lead.flight_s);
    exchange->flinch_s = greater(exchange->flinch_s - TICK_S, 0);

    if (is_at_us && is_head_on) {
        const float ours_s =
            time_to_kill_s(foe->health, foe->aircraft, view->catalog) - exchange->own_rounds_s;
        const float theirs_s =
            time_to_kill_s(self->health, self->aircraft, view->catalog) - exchange->foe_rounds_s;
        if (ours_s + doctrine->safe_lead_s > theirs_s) {
            exchange->flinch_s = FLINCH_S;
            exchange->behind_s = ours_s - theirs_s;
        }
    }
}

bool exchange_is_lost(const Exchange *exchange)
{
    return exchange->flinch_s > 0 && exchange->behind_s > HOPELESS_S;
}
