/* Reads the files of an assets folder into a bundle, without parsing them. */
#ifndef COMMON_ASSETS_BUNDLE_FOLDER_H
#define COMMON_ASSETS_BUNDLE_FOLDER_H

#include "common/sys/error.h"
#include "common/world/bundle.h"

/* After success, release it with bundle_free. */
bool bundle_folder_read(const char *folder, Bundle *bundle, Error *error);

#endif
