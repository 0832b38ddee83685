/* Chooses a manoeuvre by minimax over the foe's replies, one batch of lanes at a time.
 *
 * Every manoeuvre is first flown against the foe's likeliest reply. His other replies can only
 * lower a score, so only the leaders are tried against them, until a leader keeps its place. */
#ifndef SERVER_BOT_SEARCH_H
#define SERVER_BOT_SEARCH_H

#include "server/bot/foresight.h"
#include "server/bot/scrutiny.h"

enum {
    OTHER_REPLIES = 4,
};

typedef struct Option {
    Course course;
    float likely_score;
    vec3s foe_pull_mps2; /* in his likeliest reply */
    float score;         /* an upper bound until it is examined */
    float promise;       /* by the log of experience */
    bool examined;       /* against every reply */
} Option;

/* Plain data. */
typedef struct Search {
    Situation situation;
    Course likely_reply;
    Course other_replies[OTHER_REPLIES];
    float other_odds[OTHER_REPLIES]; /* by his habits; else zero */
    Option options[MANOEUVRE_COUNT];
    Manoeuvre incumbent; /* or MANOEUVRE_COUNT */
    int batches_done;
    int batches_allowed;
} Search;

/* `foe_pursues` says which reply is likeliest: turning at us, or holding his turn. */
void search_begin(Search *search, const Situation *situation, bool foe_pursues, int depth,
                  const Catalog *catalog);

/* Puts the responses of a hunch that is held in the place of the usual replies. */
void search_expect(Search *search, const Hunch *hunch);

/* Offers to go on with a manoeuvre as it was begun, and gives it the doctrine's loyalty. */
void search_favour(Search *search, Manoeuvre manoeuvre, Course course);

/* Flies LANES pairs of manoeuvres. Returns whether the search is complete. */
bool search_continue(Search *search, Wisdom wisdom, const Catalog *catalog);

Manoeuvre search_best(const Search *search);

/* Flies a complete search's options again, to show them. */
void search_explain(const Search *search, Manoeuvre chosen, Wisdom wisdom, const Catalog *catalog,
                    Weighing *weighing);

#endif
