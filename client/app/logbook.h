/* What `furball` measures of a flight, and prints when it is over. */
#ifndef CLIENT_APP_LOGBOOK_H
#define CLIENT_APP_LOGBOOK_H

#include "client/session/session.h"
#include "common/sys/histogram.h"

/* Starts zeroed. */
typedef struct Logbook {
    double seconds;
    Histogram frames_ms;

    double turned_right_rad; /* less the turns to the left, over every life */
    OwnJet last_seen;

    SessionTotals totals;
} Logbook;

void logbook_add_frame(Logbook *logbook, const OwnJet *jet, double length_s);
void logbook_print(const Logbook *logbook, bool as_json);

#endif
