/* Debriefs for people, on standard output. */
#ifndef SERVER_LAB_DEBRIEF_TEXT_H
#define SERVER_LAB_DEBRIEF_TEXT_H

#include "common/world/debrief.h"

/* A line for each pilot, and then each one's plot and advice. Times count from `first_tick`. */
void debrief_text_print(const PilotDebrief *debriefs, int count, Tick first_tick);

#endif
