/* Who may come in once their key is proven: bans, the password, and the limit for one address. */
#ifndef SERVER_APP_GATE_H
#define SERVER_APP_GATE_H

#include "common/sys/meter.h"
#include "proto/link/link.h"
#include "proto/wire/goodbye.h"
#include "server/store/bans.h"

enum {
    REGULARS_MAX = 2 * PEERS_MAX,
};

/* Starts zeroed. Large: keep it off the stack. */
typedef struct Gate {
    Password password;
    int peers_per_address;
    Meters guesses; /* by address */

    /* The newest keys that gave the password. A guesser at their address does not shut them out. */
    uint64_t regulars_noted;
    PublicKey regulars[REGULARS_MAX];

    Bans bans;
} Gate;

typedef struct Applicant {
    const Credentials *credentials;
    uint32_t ip;
    int neighbours; /* connections from the same address, but of other keys */
    bool is_admin;  /* whom a ban of the address does not touch */
} Applicant;

void gate_set(Gate *gate, const Password *password, int peers_per_address);

/* Fills in `refusal` unless it admits. */
bool gate_admits(Gate *gate, Applicant applicant, double now_s, Goodbye *refusal);

#endif
