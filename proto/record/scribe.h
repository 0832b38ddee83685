/* Writes one match's recording. Every call may wait for the disk. */
#ifndef PROTO_RECORD_SCRIBE_H
#define PROTO_RECORD_SCRIBE_H

#include "proto/record/recording.h"

typedef struct Scribe Scribe;

/* What a recording says of itself. The catalog is that of the bundle. */
typedef struct Provenance {
    int64_t date_s;
    Name server;
    const Bundle *bundle;
    const Catalog *catalog;
} Provenance;

/* Replaces the file. `first` tells it the match, and is not yet added. */
Scribe *scribe_open(const char *path, const Provenance *provenance, const Moment *first,
                    Error *error);

/* Each moment is of the tick after the last, and is left as it is. Two seconds at a time go to the
 * disk. After a failure, only scribe_close may follow; what was written before stays sound. */
bool scribe_add(Scribe *scribe, Moment *moment, Error *error);

/* Writes the moments that wait, for a match that stands still. */
bool scribe_flush(Scribe *scribe, Error *error);

uint64_t scribe_size(const Scribe *scribe);

/* Writes the rest and the index, unless something has failed. */
bool scribe_close(Scribe *scribe, Error *error);

#endif
