/* Bundles as a server with other files than ours would have them. */
#ifndef TESTS_SUPPORT_BUNDLES_H
#define TESTS_SUPPORT_BUNDLES_H

#include "client/connection/depot.h"

/* The shipped files. Release them with bundle_free. */
Bundle bundle_shipped(void);

/* A depot that holds them. Release it with depot_free. */
Depot depot_shipped(void);

/* Fails the test if there is no such asset. A title is such as "maps/open.json". */
Asset *bundle_asset(Bundle *bundle, const char *title);

void bundle_add_copy(Bundle *bundle, const char *title, const char *id);
void bundle_remove(Bundle *bundle, const char *title);

/* Replaces the text from the first `key` to the end of its line. */
void bundle_edit(Bundle *bundle, const char *title, const char *key, const char *line);

/* Adds blanks until the file has this size. */
void bundle_pad(Bundle *bundle, const char *title, size_t size);

#endif
