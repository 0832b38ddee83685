/* The pieces that every asset file is made of. */
#ifndef COMMON_ASSETS_FIELDS_H
#define COMMON_ASSETS_FIELDS_H

#include "common/flight/figure.h"
#include "common/sys/json.h"
#include "common/world/name.h"

/* Refuses a file whose "format" is not `version`. Read it first, as its fault explains the rest. */
void fields_read_format(Json *root, int version);

/* Fills every float that the table names in `target`. The object may have further keys. */
void fields_read_figures(Json *object, FigureTable table, void *target);

void fields_read_name(Json value, Name *name);

#endif
