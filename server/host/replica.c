#include "server/host/replica.h"

#include <stdlib.h>

/* How often and how finely a body within this range is told of. */
typedef struct Tier {
    float range_m;
    uint8_t every; /* snapshots; a power of two, which stays in step when the tick wraps */
    uint8_t grain;
} Tier;

static const Tier TIERS[] = {
    {1400, 1, GRAIN_FINE}, /* as far as a gun is worth firing */
    {2400, 2, GRAIN_MEDIUM},
    {4000, 4, GRAIN_COARSE},
    {INFINITY, 8, GRAIN_COARSE},
};

/* In a match this small there are bytes to spare, and every tier reaches further. */
#define SMALL_MATCH_SEATS 16
#define SMALL_MATCH_REACH 2.0F

#define UNFOCUSED_RANGE_M 2000.0F

/* Beside the 1 of a body that is just due. */
#define CHANGE_URGENCY 8.0F

enum {
    /* News is seldom longer, so that fewer bodies than would then fit need no sorting. */
    LONG_NEWS_BYTES = 12,
};

typedef struct Candidate {
    Mention mention;
    bool is_flying;
    bool has_changed;
    uint8_t every;
    float urgency;
} Candidate;

typedef struct Agenda {
    int count;
    Candidate candidates[BODIES_MAX];
} Agenda;

typedef struct Presence {
    JetStatus status;
    vec3s position_m;
    bool is_personal;
} Presence;

static Dispatch *dispatch_at(Replica *replica, Tick tick)
{
    return &replica->dispatches[tick / SNAPSHOT_TICKS % SNAPSHOT_WINDOW];
}

static void confirm(Replica *replica, Dispatch *dispatch, Tick now)
{
    for (int i = 0; i < dispatch->mention_count; i++) {
        const Mention mention = dispatch->mentions[i];
        Knowledge *known = &replica->bodies[mention.body];
        if (!mention.in_sight && ticks_between(known->told, dispatch->tick) > 0) {
            body_set_remove(&replica->may_see, mention.body);
        } else if (mention.in_sight &&
                   (!known->has_baseline || ticks_between(known->baseline, dispatch->tick) > 0)) {
            known->has_baseline = true;
            known->baseline = dispatch->tick;
            known->baseline_grain = mention.grain;
        }
    }
    dispatch->is_awaited = false;
    allowance_note_receipt(&replica->allowance, dispatch->size, ticks_between(dispatch->tick, now));
}

void replica_acknowledge(Replica *replica, Receipt receipt, Tick now)
{
    const Tick advance = (receipt.newest - replica->receipt.newest) / SNAPSHOT_TICKS;
    const uint32_t known = advance < SNAPSHOT_WINDOW ? replica->receipt.mask << advance : 0;
    replica->receipt = receipt;

    Tick tick = receipt.newest;
    for (uint32_t news = receipt.mask & ~known; news != 0; news >>= 1, tick -= SNAPSHOT_TICKS) {
        Dispatch *dispatch = dispatch_at(replica, tick);
        if ((news & 1) != 0 && dispatch->is_awaited && dispatch->tick == tick) {
            confirm(replica, dispatch, now);
        }
    }
}

static Presence presence_of(const World *world, BodyId body, SeatId viewer)
{
    if (body_place(body) == PLACE_OF_JET) {
        const OwnJet *jet = &world->jets[body_seat(body)].own;
        return (Presence){jet->status, jet->flight.position_m, false};
    }

    const Rail *rail = &world->rails[body_seat(body)][body_rail(body)];
    const MissileContact *missile = &rail->missile;
    const JetStatus status = missile->has_ended ? JET_WRECKED : JET_FLYING;
    return (Presence){
        .status = rail->is_launched ? status : JET_ABSENT,
        .position_m = missile->motion.position_m,
        .is_personal =
            viewer != NO_SEAT && (missile->shooter == viewer || missile->target == viewer),
    };
}

static const Tier *tier_of(const Presence *presence, const Interest *interest, float reach)
{
    const float range_m2 = interest->has_focus
                               ? glms_vec3_distance2(presence->position_m, interest->focus_m)
                               : UNFOCUSED_RANGE_M * UNFOCUSED_RANGE_M;
    const Tier *tier = TIERS;
    while (!presence->is_personal && range_m2 > tier->range_m * tier->range_m * reach * reach) {
        tier++;
    }
    return tier;
}

/* A body's turn comes in the same tick for every client, so that most hold the same baseline. */
static bool has_had_turn(const Replica *replica, BodyId body, const Tier *tier, Tick tick)
{
    const Tick since_turn = (tick / SNAPSHOT_TICKS + body) & (tier->every - 1U);
    return since_turn < (tick - replica->composed) / SNAPSHOT_TICKS;
}

static void gather(Agenda *agenda, const Replica *replica, const World *world,
                   const Interest *interest)
{
    const float reach = world->seat_count <= SMALL_MATCH_SEATS ? SMALL_MATCH_REACH : 1;
    BodySet lost = replica->may_see;
    BodySet places = interest->bodies;
    BodyId body = 0;

    agenda->count = 0;
    while (body_set_take(&places, &body)) {
        const Presence presence = presence_of(world, body, interest->seat);
        if (presence.status == JET_ABSENT) {
            continue;
        }
        body_set_remove(&lost, body);

        const Tier *tier = tier_of(&presence, interest, reach);
        const bool is_flying = presence.status == JET_FLYING;
        const bool has_changed = !body_set_has(&replica->may_see, body) ||
                                 is_flying != body_set_has(&replica->told_flying, body);
        if (has_changed || body_set_has(&replica->owed, body) ||
            has_had_turn(replica, body, tier, world->tick)) {
            agenda->candidates[agenda->count++] = (Candidate){
                {body, true, tier->grain}, is_flying, has_changed, .every = tier->every};
            __builtin_prefetch(&replica->bodies[body]);
        }
    }
    while (body_set_take(&lost, &body)) {
        agenda->candidates[agenda->count++] = (Candidate){{.body = body}, .has_changed = true};
    }
}

static int most_urgent_first(const void *left, const void *right)
{
    const Candidate *a = left;
    const Candidate *b = right;
    if (a->urgency != b->urgency) {
        return a->urgency > b->urgency ? -1 : 1;
    }
    return a->mention.grain != b->mention.grain ? a->mention.grain - b->mention.grain
                                                : a->mention.body - b->mention.body;
}

static void sort_by_urgency(Agenda *agenda, const Replica *replica, Tick tick)
{
    for (Candidate *due = agenda->candidates; due < agenda->candidates + agenda->count; due++) {
        const Tick waited = (tick - replica->bodies[due->mention.body].told) / SNAPSHOT_TICKS;
        due->urgency = due->has_changed ? CHANGE_URGENCY : (float)waited / (float)due->every;
    }
    qsort(agenda->candidates, (size_t)agenda->count, sizeof(Candidate), most_urgent_first);
}

static Telling telling_of(Mention mention, const Knowledge *known, Tick tick)
{
    Telling telling = {mention.in_sight, .grain = mention.grain};
    const int32_t age = ticks_between(known->baseline, tick) / SNAPSHOT_TICKS;
    if (mention.in_sight && known->has_baseline && age > 0 && age <= BASELINE_AGE_MAX) {
        telling.baseline_age = (uint8_t)age;
        telling.baseline_grain = known->baseline_grain;
    }
    return telling;
}

static void note_told(Replica *replica, const Candidate *candidate, Tick tick)
{
    const BodyId body = candidate->mention.body;
    body_set_remove(&replica->told_flying, body);
    if (candidate->is_flying) {
        body_set_add(&replica->told_flying, body);
    }
    if (candidate->mention.in_sight) {
        replica->bodies[body].told = tick;
        body_set_add(&replica->may_see, body);
    }
}

void replica_compose(Replica *replica, Archive *archive, const World *world,
                     const Interest *interest, size_t size_max, Tidings *tidings)
{
    Agenda agenda;
    gather(&agenda, replica, world, interest);
    if ((size_t)agenda.count * LONG_NEWS_BYTES > size_max) {
        sort_by_urgency(&agenda, replica, world->tick);
    }

    Dispatch *dispatch = dispatch_at(replica, world->tick);
    Wire wire = wire_writer(tidings->bytes, size_max);
    uint8_t count = 0;
    for (; count < agenda.count && count < TIDINGS_BODIES_MAX; count++) {
        const Mention mention = agenda.candidates[count].mention;
        const Telling telling = telling_of(mention, &replica->bodies[mention.body], world->tick);
        const Edition *edition = archive_edition(archive, world, mention.body, telling);
        if (wire.at_bit + edition->bit_count > wire.capacity_bits) {
            break;
        }
        wire_append(&wire, edition->bytes, edition->bit_count);
        dispatch->mentions[count] = mention;
        note_told(replica, &agenda.candidates[count], world->tick);
    }

    replica->composed = world->tick;
    replica->owed = (BodySet){0};
    for (int i = count; i < agenda.count; i++) {
        body_set_add(&replica->owed, agenda.candidates[i].mention.body);
    }

    dispatch->mention_count = count;
    tidings->highest_seat = (SeatId)(world->seat_count - 1);
    tidings->count = count;
    tidings->size = (uint16_t)wire_size(&wire);
}

void replica_note_sent(Replica *replica, Tick tick, size_t size)
{
    Dispatch *dispatch = dispatch_at(replica, tick);
    dispatch->is_awaited = true;
    dispatch->tick = tick;
    dispatch->size = (uint16_t)size;
    allowance_note_sent(&replica->allowance, size);
}
