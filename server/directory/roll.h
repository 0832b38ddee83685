/* The servers that a directory knows. */
#ifndef SERVER_DIRECTORY_ROLL_H
#define SERVER_DIRECTORY_ROLL_H

#include "proto/meeting/postcard.h"
#include "server/directory/tree.h"

/* Three heartbeats may be lost. */
#define MEMBER_LIFE_S (3 * HEARTBEAT_INTERVAL_S + 5)

enum {
    MEMBERS_MAX = 65536,
};

typedef struct Member {
    Fingerprint fingerprint;
    Endpoint sender; /* of its heartbeats */
    PublicKey key;
    Signet signet;
    uint64_t token;
    double heard_s;
    bool is_listed;
    PageEntry entry;

    /* The roll's own. */
    bool is_struck;
    ListMark rank; /* as of the last sorting */
} Member;

/* Large: keep it off the stack. */
typedef struct Roll {
    int per_address;
    Tree by_fingerprint;
    Tree by_sender;
    Tree households; /* how many each address has */

    int count; /* with those that are struck, until the next sweep */
    int sorted_count;
    Member *members[MEMBERS_MAX];
    bool needs_sorting;
    double sorted_s;
} Roll;

void roll_open(Roll *roll, int per_address);
void roll_close(Roll *roll);

/* NULL for one that is not on it. */
Member *roll_find(const Roll *roll, const Fingerprint *fingerprint);

/* For a key that is proven at this sender, and so takes the place of whatever had either. NULL if
 * that address or the roll has no room. */
Member *roll_admit(Roll *roll, const PublicKey *key, Endpoint sender);

void roll_update(Roll *roll, Member *member, bool is_listed, const PageEntry *entry);

/* The member stays valid until the next sweep. */
void roll_strike(Roll *roll, Member *member);

/* Lets go of the struck and the silent. */
void roll_sweep(Roll *roll, double now_s);

/* The listed members that follow the bookmark. */
void roll_fill_page(Roll *roll, ListMark after, double now_s, ListPage *page);

#endif
