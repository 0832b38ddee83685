/* Reads the "shape" of an aircraft's file. */
#ifndef COMMON_ASSETS_SHAPE_FILE_H
#define COMMON_ASSETS_SHAPE_FILE_H

#include "common/sys/json.h"
#include "common/world/shape.h"

void shape_file_read(Json object, Shape *shape);

#endif
