/* Puts a turning point into words that need no jargon to be understood. */
#ifndef SERVER_COACH_WORDING_H
#define SERVER_COACH_WORDING_H

#include "server/coach/proposal.h"

ChatText wording_what_happened(const Episode *episode, const Proposal *proposal,
                               const CoachKit *kit);
ChatText wording_what_was_better(const Episode *episode, const Proposal *proposal);

/* Adds to a text, and cuts what does not fit. */
void wording_add(ChatText *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
