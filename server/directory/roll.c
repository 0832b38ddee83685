#include "server/directory/roll.h"

#include <stdlib.h>
#include <string.h>

/* Sorting takes a third of a microsecond a member, so this keeps it to a small share of a core. */
#define SORTING_INTERVAL_PER_MEMBER_S 1e-4

typedef struct Household {
    uint32_t ip;
    int count;
} Household;

static int by_fingerprint(const void *a, const void *b)
{
    return memcmp(&((const Member *)a)->fingerprint, &((const Member *)b)->fingerprint,
                  sizeof(Fingerprint));
}

static int by_sender(const void *a, const void *b)
{
    return compare_endpoints(((const Member *)a)->sender, ((const Member *)b)->sender);
}

static int by_ip(const void *a, const void *b)
{
    return compare_numbers(((const Household *)a)->ip, ((const Household *)b)->ip);
}

void roll_open(Roll *roll, int per_address)
{
    roll->per_address = per_address;
    roll->by_fingerprint.compare = by_fingerprint;
    roll->by_sender.compare = by_sender;
    roll->households.compare = by_ip;
}

void roll_close(Roll *roll)
{
    for (int i = 0; i < roll->count; i++) {
        roll_strike(roll, roll->members[i]);
        free(roll->members[i]);
    }
}

Member *roll_find(const Roll *roll, const Fingerprint *fingerprint)
{
    return tree_find(&roll->by_fingerprint, &(Member){.fingerprint = *fingerprint});
}

static bool join_household(Roll *roll, uint32_t ip)
{
    Household *household = tree_find(&roll->households, &(Household){.ip = ip});
    if (household == NULL) {
        household = malloc(sizeof *household);
        if (household == NULL) {
            return false;
        }
        *household = (Household){.ip = ip};
        if (!tree_add(&roll->households, household)) {
            free(household);
            return false;
        }
    }

    const bool has_room = household->count < roll->per_address;
    household->count += has_room;
    return has_room;
}

static void leave_household(Roll *roll, uint32_t ip)
{
    Household *household = tree_find(&roll->households, &(Household){.ip = ip});
    if (--household->count == 0) {
        tree_remove(&roll->households, household);
        free(household);
    }
}

void roll_strike(Roll *roll, Member *member)
{
    if (member != NULL && !member->is_struck) {
        member->is_struck = true;
        tree_remove(&roll->by_fingerprint, member);
        tree_remove(&roll->by_sender, member);
        leave_household(roll, member->sender.ip);
    }
}

Member *roll_admit(Roll *roll, const PublicKey *key, Endpoint sender)
{
    const Member newcomer = {key_fingerprint(key), sender, .key = *key};
    roll_strike(roll, tree_find(&roll->by_fingerprint, &newcomer));
    roll_strike(roll, tree_find(&roll->by_sender, &newcomer));

    Member *member = roll->count < MEMBERS_MAX ? malloc(sizeof *member) : NULL;
    if (member == NULL || !join_household(roll, sender.ip)) {
        free(member);
        return NULL;
    }

    *member = newcomer;
    roll->members[roll->count++] = member;
    roll->needs_sorting = true;
    if (!tree_add(&roll->by_fingerprint, member) || !tree_add(&roll->by_sender, member)) {
        roll_strike(roll, member);
        return NULL;
    }
    return member;
}

void roll_update(Roll *roll, Member *member, bool is_listed, const PageEntry *entry)
{
    roll->needs_sorting = roll->needs_sorting || is_listed != member->is_listed ||
                          entry->status.humans != member->entry.status.humans;
    member->is_listed = is_listed;
    member->entry = *entry;
}

void roll_sweep(Roll *roll, double now_s)
{
    int kept = 0;
    int sorted_kept = 0;
    for (int i = 0; i < roll->count; i++) {
        Member *member = roll->members[i];
        if (member->is_struck || now_s - member->heard_s > MEMBER_LIFE_S) {
            roll_strike(roll, member);
            free(member);
        } else {
            sorted_kept += i < roll->sorted_count;
            roll->members[kept++] = member;
        }
    }
    roll->count = kept;
    roll->sorted_count = sorted_kept;
}

/* Those that are not listed have no rank, and come last. */
static int compare_ranks(const ListMark *a, const ListMark *b)
{
    if (a->is_set != b->is_set) {
        return a->is_set ? -1 : 1;
    }
    return a->people != b->people ? compare_numbers(b->people, a->people)
                                  : memcmp(&a->fingerprint, &b->fingerprint, sizeof(Fingerprint));
}

static int by_rank(const void *a, const void *b)
{
    return compare_ranks(&(*(const Member *const *)a)->rank, &(*(const Member *const *)b)->rank);
}

static void sort_if_due(Roll *roll, double now_s)
{
    if (!roll->needs_sorting ||
        now_s - roll->sorted_s < roll->sorted_count * SORTING_INTERVAL_PER_MEMBER_S) {
        return;
    }

    for (int i = 0; i < roll->count; i++) {
        Member *member = roll->members[i];
        member->rank = (ListMark){member->is_listed, (uint16_t)member->entry.status.humans,
                                  member->fingerprint};
    }
    qsort((void *)roll->members, (size_t)roll->count, sizeof(Member *), by_rank);
    roll->sorted_count = roll->count;
    roll->needs_sorting = false;
    roll->sorted_s = now_s;
}

static int first_after(const Roll *roll, const ListMark *bookmark)
{
    int low = 0;
    int high = bookmark->is_set ? roll->sorted_count : 0;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (compare_ranks(&roll->members[middle]->rank, bookmark) <= 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void roll_fill_page(Roll *roll, ListMark after, double now_s, ListPage *page)
{
    sort_if_due(roll, now_s);
    *page = (ListPage){0};
    for (int i = first_after(roll, &after); i < roll->sorted_count; i++) {
        const Member *member = roll->members[i];
        if (!member->rank.is_set) {
            break;
        }
        if (member->is_listed && !member->is_struck && !page_add(page, &member->entry)) {
            return;
        }
        page->next = member->rank;
    }
    page->next = (ListMark){0};
}
