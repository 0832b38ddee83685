#include "server/host/allowance.h"

#include "proto/wire/tidings.h"

/* All in bytes for one turn. */
#define CEILING_PER_ROOT_SEAT_BYTES 47.0F
#define DATAGRAM_BYTES 58.0F
#define OWN_JET_BYTES 80.0F
#define FEWEST_TIDINGS_BYTES 56.0F
#define SMALLEST_SNAPSHOT_BYTES (DATAGRAM_BYTES + OWN_JET_BYTES + FEWEST_TIDINGS_BYTES)
#define FLOOR_BYTES (SMALLEST_SNAPSHOT_BYTES / 4)

#define CUT_TO_SHARE 0.8F /* of what was delivered, so that the queue drains */
#define DEEPEST_CUT_SHARE 0.5F
#define GROWTH 1.06F
#define BOLD_GROWTH 1.2F

#define CONGESTED_LOSS 0.2F
#define LOSS_EASING 0.25F

#define QUEUED_TICKS 2.0F
#define STEADY_TICKS 0.5F
#define CHANCE_JITTERS 2.5F
#define JITTER_EASING 0.05F
#define IDLE_WAIT_EASING 0.4F

enum {
    CEILING_SEATS_MIN = 24,
    SPELL_TURNS = 10,
    SILENT_SPELLS_MAX = 6,
    WARY_SPELLS = 12, /* by then it has grown past the rate that was last too much */
};

static float rate_bytes(const Allowance *allowance)
{
    return allowance->ceiling_bytes - allowance->withheld_bytes;
}

static void set_rate(Allowance *allowance, float bytes)
{
    allowance->withheld_bytes =
        allowance->ceiling_bytes - clamp(bytes, FLOOR_BYTES, allowance->ceiling_bytes);
}

typedef enum Queue {
    QUEUE_NONE,
    QUEUE_STANDS, /* or drains, or the route has become longer */
    QUEUE_GROWS,
} Queue;

static Queue follow_waits(Allowance *allowance)
{
    const float count = (float)allowance->spell.confirmed_count;
    const float wait_ticks = allowance->spell.waits_ticks / count;
    const float chance_ticks = CHANCE_JITTERS * allowance->jitter_ticks / sqrtf(count);
    const float rise_ticks = wait_ticks - allowance->last_wait_ticks;

    const float before_ticks = allowance->has_waits ? allowance->idle_wait_ticks : INFINITY;
    allowance->idle_wait_ticks = lesser(before_ticks, wait_ticks + chance_ticks);
    if (wait_ticks <= allowance->idle_wait_ticks + chance_ticks + QUEUED_TICKS) {
        allowance->last_wait_ticks = wait_ticks;
        return QUEUE_NONE;
    }

    /* A queue of our own making grows, or drains after a cut. A wait that stays is the route's. */
    if (fabsf(rise_ticks) > chance_ticks + STEADY_TICKS) {
        allowance->last_wait_ticks = wait_ticks;
        return rise_ticks > 0 ? QUEUE_GROWS : QUEUE_STANDS;
    }
    allowance->idle_wait_ticks =
        mix(allowance->idle_wait_ticks, allowance->last_wait_ticks, IDLE_WAIT_EASING);
    return QUEUE_STANDS;
}

static void follow_receipts(Allowance *allowance)
{
    const Spell *spell = &allowance->spell;
    const Queue queue = follow_waits(allowance);

    /* The first spell's receipts lack a round trip's worth. */
    const float lost = 1 - (float)spell->confirmed_count / greater((float)spell->sent_count, 1);
    allowance->loss = mix(allowance->loss, allowance->has_waits ? lost : 0, LOSS_EASING);
    allowance->has_waits = true;

    const float sent_bytes = lesser(spell->sent_bytes / SPELL_TURNS, rate_bytes(allowance));
    const float delivered_bytes = lesser(spell->confirmed_bytes / SPELL_TURNS, sent_bytes);
    allowance->clear_spells = queue == QUEUE_NONE ? allowance->clear_spells + 1 : 0;
    if (queue == QUEUE_GROWS) {
        set_rate(allowance,
                 greater(CUT_TO_SHARE * delivered_bytes, DEEPEST_CUT_SHARE * sent_bytes));
    } else if (allowance->loss > CONGESTED_LOSS) {
        /* Noise loses packets too, and sending fewer is no cure for that. */
        const float thinned_bytes = greater(delivered_bytes, SMALLEST_SNAPSHOT_BYTES);
        set_rate(allowance, lesser(thinned_bytes, GROWTH * rate_bytes(allowance)));
    } else if (queue == QUEUE_NONE) {
        const float growth = allowance->clear_spells > WARY_SPELLS ? BOLD_GROWTH : GROWTH;
        set_rate(allowance, growth * rate_bytes(allowance));
    }
}

static void end_spell(Allowance *allowance)
{
    if (allowance->spell.confirmed_count > 0) {
        follow_receipts(allowance);
    } else if (allowance->silent_spells < SILENT_SPELLS_MAX) {
        allowance->silent_spells++;
    }
    allowance->spell = (Spell){0};
}

size_t allowance_take_turn(Allowance *allowance, int seat_count)
{
    allowance->ceiling_bytes =
        CEILING_PER_ROOT_SEAT_BYTES * sqrtf(greater((float)seat_count, CEILING_SEATS_MIN));
    if (allowance->spell.turns == SPELL_TURNS) {
        end_spell(allowance);
    }
    allowance->spell.turns++;

    /* Silence says nothing of the link, so the old rate is back with the first receipt. */
    const bool is_silent = allowance->silent_spells == SILENT_SPELLS_MAX;
    const float earned_bytes = is_silent ? FLOOR_BYTES : rate_bytes(allowance);
    allowance->credit_bytes =
        lesser(allowance->credit_bytes, SMALLEST_SNAPSHOT_BYTES) + earned_bytes;
    if (allowance->credit_bytes < SMALLEST_SNAPSHOT_BYTES) {
        return 0;
    }
    return (size_t)lesser(allowance->credit_bytes - DATAGRAM_BYTES - OWN_JET_BYTES,
                          TIDINGS_BYTES_MAX);
}

void allowance_note_sent(Allowance *allowance, size_t size)
{
    allowance->credit_bytes -= DATAGRAM_BYTES + (float)size;
    allowance->spell.sent_bytes += DATAGRAM_BYTES + (float)size;
    allowance->spell.sent_count++;
}

void allowance_note_receipt(Allowance *allowance, size_t size, int wait_ticks)
{
    Spell *spell = &allowance->spell;
    const float change_ticks = fabsf((float)(wait_ticks - allowance->newest_wait_ticks));
    allowance->jitter_ticks = mix(allowance->jitter_ticks, change_ticks, JITTER_EASING);
    allowance->newest_wait_ticks = wait_ticks;
    spell->waits_ticks += (float)wait_ticks;
    spell->confirmed_bytes += DATAGRAM_BYTES + (float)size;
    spell->confirmed_count++;
    allowance->silent_spells = 0;
}
