/* What the menus know of recordings. */
#ifndef CLIENT_MENU_REPLAYING_H
#define CLIENT_MENU_REPLAYING_H

#include "client/replay/library.h"
#include "client/replay/saved_match.h"
#include "client/ui/phrase.h"

/* The recording of the match in hand. */
typedef struct Take {
    bool can_watch;
    bool can_keep;
    bool is_earlier;   /* it is of the match before this one */
    bool is_debriefed; /* the debrief in hand is of the same match */
    bool is_kept;
    bool is_coming; /* from the server */
    float share;    /* that has come */
    bool is_saving;
    bool is_saved; /* in this pause */
} Take;

/* The replay that is being watched. */
typedef struct Showing {
    ReplaySpot spot;
    const char *bar_to_flying; /* NULL if the followed jet can be taken over */
} Showing;

/* The list of recordings, and the one that has been opened from it. */
typedef struct Stacks {
    Library library;
    bool is_stale; /* so the folder is read again before it is shown */
    LibraryEntry entry;
} Stacks;

/* In local time, such as "8 Jan 2027, 20:01". */
Phrase replaying_date(int64_t date_s);

/* Such as "Teams  ·  Islands". */
Phrase replaying_match(const RecordingLabel *label);

Phrase replaying_length(const RecordingLabel *label);
Phrase replaying_size(uint64_t bytes);

#endif
