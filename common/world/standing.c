#include "common/world/standing.h"

const char *const MODE_NAMES[MODE_COUNT] = {
    [MODE_FFA] = "ffa",   [MODE_ELIMINATION] = "elimination",
    [MODE_DUEL] = "duel", [MODE_TEAMS] = "teams",
    [MODE_CTF] = "ctf",
};

int standing_compare(const Standing *a, const Standing *b)
{
    if (a->eliminated != b->eliminated) {
        return a->eliminated ? 1 : -1;
    }
    if (a->queue_place != b->queue_place) {
        return a->queue_place - b->queue_place;
    }
    if (a->captures != b->captures) {
        return b->captures - a->captures;
    }
    if (a->kills != b->kills) {
        return b->kills - a->kills;
    }
    if (a->assists != b->assists) {
        return b->assists - a->assists;
    }
    return a->deaths - b->deaths;
}
