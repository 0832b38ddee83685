/* The level of bot that a person beats as often as not, as far as the results so far can tell. */
#ifndef SERVER_MATCH_FORM_H
#define SERVER_MATCH_FORM_H

#include "common/world/career.h"

typedef struct Form {
    Level level;
    float stride;    /* how far a fight with an equal moves it */
    int streak;      /* wins in a row, or losses if negative; 0 before the first fight */
    bool has_scored; /* ever */
} Form;

/* Of somebody of whom nothing is known: the lowest level. */
Form form_at_first(void);

/* It errs on the low side, by as much as the rating is in doubt. */
Form form_of_career(const Career *career);

/* Of somebody who is known to match this level. */
Form form_settled_at(Level level);

Form form_after_fight(Form form, Level bot, bool has_won);

#endif
