#include "server/host/replica.h"

#include <stdlib.h>

#include "server/sim/sight.h"

enum {
    JETS_BYTES_MAX = 700,
};

/* A jet inside this range is due in every snapshot, and one further off ever less often. */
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
        const Contact contact = sight_contact(world, seat);
        archive->samples[seat][world->tick % ARCHIVE_TICKS] = sample_of(&contact);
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
        Knowledge *known = &replica->jets[mention.seat];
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

static float urgency_of(const Contact *contact, const Knowledge *known, const Archive *archive,
                        vec3s focus_m)
{
    const Sample *shown = &archive->samples[contact->seat][known->shown % ARCHIVE_TICKS];
    if (!known->may_see || shown->fields[FIELD_STATUS] != (int32_t)contact->status) {
        return MOST_URGENCY;
    }
    if (contact->status == JET_WRECKED) {
        return LEAST_URGENCY;
    }
    const float range_m = glms_vec3_distance(contact->position_m, focus_m);
    return clamp(CLOSE_M / greater(range_m, 1), LEAST_URGENCY, MOST_URGENCY);
}

static int gather(Replica *replica, const Archive *archive, const View *view, vec3s focus_m,
                  Candidate *candidates)
{
    if (view->contact_count > 0 &&
        view->contacts[view->contact_count - 1].seat >= replica->seat_count) {
        replica->seat_count = (SeatId)(view->contacts[view->contact_count - 1].seat + 1);
    }

    int count = 0;
    int next_contact = 0;
    for (SeatId seat = 0; seat < replica->seat_count; seat++) {
        Knowledge *known = &replica->jets[seat];
        if (next_contact < view->contact_count && view->contacts[next_contact].seat == seat) {
            known->urgency += urgency_of(&view->contacts[next_contact++], known, archive, focus_m);
            if (known->urgency >= 1) {
                candidates[count++] = (Candidate){{seat, true}, known->urgency};
            }
        } else if (known->may_see) {
            candidates[count++] = (Candidate){{seat, false}, MOST_URGENCY};
        }
    }
    return count;
}

static int most_urgent_first(const void *left, const void *right)
{
    const Candidate *a = left;
    const Candidate *b = right;
    if (a->urgency != b->urgency) {
        return a->urgency > b->urgency ? -1 : 1;
    }
    return a->mention.seat - b->mention.seat;
}

static JetNews news_of(Mention mention, const Knowledge *known, const Archive *archive, Tick tick)
{
    JetNews news = {.seat = mention.seat, .in_sight = mention.in_sight};
    if (!mention.in_sight) {
        return news;
    }

    const Sample *samples = archive->samples[mention.seat];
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
    Candidate candidates[SEATS_MAX];
    const int count = gather(replica, archive, view, focus_m, candidates);
    qsort(candidates, (size_t)count, sizeof candidates[0], most_urgent_first);

    Dispatch *dispatch = dispatch_at(replica, view->tick);
    dispatch->tick = view->tick;
    dispatch->mention_count = 0;
    snapshot->jet_count = 0;

    Wire counter = wire_counter();
    for (int i = 0; i < count && i < SNAPSHOT_JETS_MAX; i++) {
        const Mention mention = candidates[i].mention;
        Knowledge *known = &replica->jets[mention.seat];
        JetNews news = news_of(mention, known, archive, view->tick);
        wire_jet_news(&counter, &news);
        if (wire_size(&counter) > JETS_BYTES_MAX) {
            break;
        }

        snapshot->jets[snapshot->jet_count++] = news;
        dispatch->mentions[dispatch->mention_count++] = mention;
        if (mention.in_sight) {
            known->may_see = true;
            known->shown = view->tick;
            known->urgency = 0;
        }
    }
}
