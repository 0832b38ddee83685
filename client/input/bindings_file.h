/* The bindings as one JSON object, for the settings file. */
#ifndef CLIENT_INPUT_BINDINGS_FILE_H
#define CLIENT_INPUT_BINDINGS_FILE_H

#include "client/input/bindings.h"
#include "common/sys/json.h"

/* Whatever the object leaves out keeps its default. A fault marks the object's document failed. */
Bindings bindings_read(Json object);

/* The caller owns the result, which is NULL if memory ran out. */
struct cJSON *bindings_write(const Bindings *bindings);

#endif
