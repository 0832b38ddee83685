/* How many bytes of snapshots one client may be sent.
 *
 * The ceiling grows with the root of the number of seats. Below it, the rate follows the receipts:
 * a link that is full shows as a wait that keeps growing, or as heavy loss, and then gets less than
 * it has delivered. First the far bodies thin out, and then whole snapshots. */
#ifndef SERVER_HOST_ALLOWANCE_H
#define SERVER_HOST_ALLOWANCE_H

#include <stdbool.h>
#include <stddef.h>

/* What was sent and what was confirmed in a third of a second. */
typedef struct Spell {
    int turns;
    int sent_count;
    int confirmed_count;
    float sent_bytes;
    float confirmed_bytes;
    float waits_ticks; /* from each snapshot to its receipt, summed */
} Spell;

/* Starts zeroed. All bytes count IP's, UDP's, ENet's and the seal's too. */
typedef struct Allowance {
    float withheld_bytes; /* of each turn's ceiling */
    float ceiling_bytes;
    float credit_bytes;

    Spell spell;
    bool has_waits;
    int newest_wait_ticks;
    float jitter_ticks;    /* from one wait to the next */
    float last_wait_ticks; /* a spell's mean, as of the last real change */
    float idle_wait_ticks; /* with nothing queued on the way */
    unsigned clear_spells; /* in a row */
    float loss;
    int silent_spells;
} Allowance;

/* Call at each of the client's turns for a snapshot. Returns how many bytes its tidings may have,
 * or 0 where it must go without. */
size_t allowance_take_turn(Allowance *allowance, int seat_count);

/* Both take the size of the snapshot's message. */
void allowance_note_sent(Allowance *allowance, size_t size);
void allowance_note_receipt(Allowance *allowance, size_t size, int wait_ticks);

#endif
