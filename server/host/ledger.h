/* Follows a match, and writes down what each key does in it. */
#ifndef SERVER_HOST_LEDGER_H
#define SERVER_HOST_LEDGER_H

#include "server/career/record.h"
#include "server/match/match.h"

typedef struct Account {
    bool is_open;
    PublicKey key;
    int entry; /* NO_ENTRY until it first plays in this record */
    uint16_t rounds_fired;
    uint16_t hits_scored;
} Account;

/* Starts zeroed. */
typedef struct Ledger {
    Account accounts[SEATS_MAX];
    Record record;
} Ledger;

/* What happens in the seat counts for this key until the account is closed. */
void ledger_open_account(Ledger *ledger, const Match *match, SeatId seat, const PublicKey *key);
void ledger_close_account(Ledger *ledger, SeatId seat);

/* NULL for a key that has not played since the page was turned. */
Entry *ledger_entry_of(Ledger *ledger, const PublicKey *key);

/* Call after each tick of play, the last included, unless the ledger is full. Practice leaves
 * no mark. */
void ledger_note_tick(Ledger *ledger, const Match *match);

/* Whether one more tick might not fit. */
bool ledger_is_full(const Ledger *ledger);

/* Call when the results have come, with the ticks of play that the match had. */
void ledger_note_result(Ledger *ledger, const Match *match, int32_t ticks, const Catalog *catalog);

/* Moves the record out, and begins the next. False if there is nothing in it. */
bool ledger_turn_page(Ledger *ledger, Record *page);

#endif
