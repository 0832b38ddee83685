#include "server/host/replica.h"

#include <stdlib.h>

#include "server/sim/viewpoint.h"

enum {
    BODIES_BYTES_MAX = 700,

    /* A body takes under 70 bytes at its worst, so these few need no measuring. */
    BODIES_THAT_ALWAYS_FIT = 13,
};

/* A body inside this range is due in every snapshot, and one further off ever less often. */
#define CLOSE_M 2000.0F
#define LEAST_URGENCY 0.25F
#define MOST_URGENCY 4.0F

typedef struct Candidate {
    Mention mention;
    float urgency;
} Candidate;

void archive_record(Archive *archive, const World *world)
{
    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        const Contact contact = world_contact(world, seat);
        archive->samples[body_of_jet(seat)][world->tick % ARCHIVE_TICKS] = sample_of_jet(&contact);

        for (int rail = 0; rail < MISSILES_PER_SEAT; rail++) {
            if (world->rails[seat][rail].is_launched) {
                archive->samples[body_of_missile(seat, rail)][world->tick % ARCHIVE_TICKS] =
                    sample_of_missile(&world->rails[seat][rail].missile);
            }
        }
    }
}

static Dispatch *dispatch_at(Replica *replica, Tick tick)
{
    return &replica->dispatches[tick / SNAPSHOT_TICKS % SNAPSHOT_WINDOW];
}

static void confirm(Replica *replica, Dispatch *dispatch)
{
    for (int i = 0; i < dispatch->mention_count; i++) {
        const Mention mention = dispatch->mentions[i];
        Knowledge *known = &replica->bodies[mention.body];
        if (!mention.in_sight) {
            known->may_see = known->may_see && ticks_between(known->shown, dispatch->tick) < 0;
        } else if (!known->has_baseline || ticks_between(known->baseline, dispatch->tick) > 0) {
            known->has_baseline = true;
            known->baseline = dispatch->tick;
        }
    }
    dispatch->mention_count = 0;
}

void replica_acknowledge(Replica *replica, Receipt receipt)
{
    const Tick advance = (receipt.newest - replica->receipt.newest) / SNAPSHOT_TICKS;
    const uint32_t known = advance < SNAPSHOT_WINDOW ? replica->receipt.mask << advance : 0;
    replica->receipt = receipt;

    Tick tick = receipt.newest;
    for (uint32_t news = receipt.mask & ~known; news != 0; news >>= 1, tick -= SNAPSHOT_TICKS) {
        Dispatch *dispatch = dispatch_at(replica, tick);
        if ((news & 1) != 0 && dispatch->tick == tick) {
            confirm(replica, dispatch);
        }
    }
}

typedef struct Agenda {
    int count;
    Candidate candidates[BODIES_MAX];
} Agenda;

static float urgency_of(BodyId body, const Knowledge *known, const Archive *archive, Tick tick,
                        float range_m)
{
    const Sample *shown = &archive->samples[body][known->shown % ARCHIVE_TICKS];
    const int32_t status = archive->samples[body][tick % ARCHIVE_TICKS].fields[FIELD_STATUS];
    if (!known->may_see || shown->fields[FIELD_STATUS] != status) {
        return MOST_URGENCY;
    }

    /* Once the client has confirmed a wreck, it needs only reminding that it is still there. */
    const Sample *confirmed = &archive->samples[body][known->baseline % ARCHIVE_TICKS];
    if (status == JET_WRECKED && confirmed->fields[FIELD_STATUS] == JET_WRECKED) {
        return LEAST_URGENCY;
    }
    return clamp(CLOSE_M / greater(range_m, 1), LEAST_URGENCY, MOST_URGENCY);
}

static void consider(Agenda *agenda, Replica *replica, const Archive *archive, Tick tick,
                     BodyId body, float range_m)
{
    Knowledge *known = &replica->bodies[body];
    known->sighted = tick;
    known->urgency += urgency_of(body, known, archive, tick, range_m);
    if (known->urgency >= 1) {
        agenda->candidates[agenda->count++] = (Candidate){{body, true}, known->urgency};
    }
    if (body >= replica->body_count) {
        replica->body_count = body + 1;
    }
}

static void gather(Agenda *agenda, Replica *replica, const Archive *archive, const View *view,
                   vec3s focus_m)
{
    agenda->count = 0;
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        consider(agenda, replica, archive, view->tick, body_of_jet(contact->seat),
                 glms_vec3_distance(contact->position_m, focus_m));
    }
    for (int i = 0; i < view->missile_count; i++) {
        const MissileContact *missile = &view->missiles[i];
        const bool is_personal = view->seat != NO_SEAT &&
                                 (missile->shooter == view->seat || missile->target == view->seat);
        const float range_m =
            is_personal ? 0 : glms_vec3_distance(missile->motion.position_m, focus_m);
        consider(agenda, replica, archive, view->tick,
                 body_of_missile(missile->shooter, missile->rail), range_m);
    }

    for (BodyId body = 0; body < replica->body_count; body++) {
        const Knowledge *known = &replica->bodies[body];
        if (known->may_see && known->sighted != view->tick) {
            agenda->candidates[agenda->count++] = (Candidate){{body, false}, MOST_URGENCY};
        }
    }
}

static int most_urgent_first(const void *left, const void *right)
{
    const Candidate *a = left;
    const Candidate *b = right;
    if (a->urgency != b->urgency) {
        return a->urgency > b->urgency ? -1 : 1;
    }
    return a->mention.body - b->mention.body;
}

static BodyNews news_of(Mention mention, const Knowledge *known, const Archive *archive, Tick tick)
{
    BodyNews news = {.body = mention.body, .in_sight = mention.in_sight};
    if (!mention.in_sight) {
        return news;
    }

    const Sample *samples = archive->samples[mention.body];
    news.residual = samples[tick % ARCHIVE_TICKS];

    const int32_t age_ticks = ticks_between(known->baseline, tick);
    if (known->has_baseline && age_ticks > 0 && age_ticks <= BASELINE_AGE_MAX * SNAPSHOT_TICKS) {
        const Sample *baseline = &samples[known->baseline % ARCHIVE_TICKS];
        news.baseline_age = (uint8_t)(age_ticks / SNAPSHOT_TICKS);
        news.residual = sample_residual(&news.residual, baseline, age_ticks);
    }
    return news;
}

void replica_compose(Replica *replica, const Archive *archive, const View *view, vec3s focus_m,
                     Snapshot *snapshot)
{
    Agenda agenda;
    gather(&agenda, replica, archive, view, focus_m);
    qsort(agenda.candidates, (size_t)agenda.count, sizeof(Candidate), most_urgent_first);

    Dispatch *dispatch = dispatch_at(replica, view->tick);
    dispatch->tick = view->tick;
    dispatch->mention_count = 0;
    snapshot->body_count = 0;

    Wire counter = wire_counter();
    for (int i = 0; i < agenda.count && i < SNAPSHOT_BODIES_MAX; i++) {
        const Mention mention = agenda.candidates[i].mention;
        Knowledge *known = &replica->bodies[mention.body];
        BodyNews news = news_of(mention, known, archive, view->tick);
        if (agenda.count > BODIES_THAT_ALWAYS_FIT) {
            wire_body_news(&counter, &news);
        }
        if (wire_size(&counter) > BODIES_BYTES_MAX) {
            break;
        }

        snapshot->bodies[snapshot->body_count++] = news;
        dispatch->mentions[dispatch->mention_count++] = mention;
        if (mention.in_sight) {
            known->may_see = true;
            known->shown = view->tick;
            known->urgency = 0;
        }
    }
}
