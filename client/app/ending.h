/* How a match or a replay came to its end. */
#ifndef CLIENT_APP_ENDING_H
#define CLIENT_APP_ENDING_H

typedef enum Ending {
    ENDING_NONE,
    ENDING_LEFT,     /* for the home screen */
    ENDING_RETURNED, /* to the menu from which a replay was opened */
    ENDING_TO_FLY,   /* from the menu's spot */
    ENDING_TO_WATCH, /* likewise */
    ENDING_QUIT,     /* or the options' seconds are up */
    ENDING_CUT_OFF,  /* the join failed, or the connection was lost */
    ENDING_BROKEN,   /* the program cannot go on */
} Ending;

#endif
