/* A moment as a row of whole numbers. This is the recordings' own encoding, and owes nothing to
 * the network's: a change here is a new version of the format. */
#ifndef PROTO_RECORD_ROW_H
#define PROTO_RECORD_ROW_H

#include <stddef.h>

#include "common/world/moment.h"

/* How many numbers a moment with this many seats makes. */
size_t row_width(int slots);

/* Leaves the moment as it is. What never changes in a match is not written: see Preface. */
void row_write(int32_t *cells, Moment *moment);

/* Any numbers are safe. `moment` has its tick and all that never changes. False unless the rest
 * makes a moment that can be shown and flown on from. */
bool row_read(const int32_t *cells, const Catalog *catalog, Moment *moment);

#endif
