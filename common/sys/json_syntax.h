/* Turns text into cJSON's tree, or says where and why it is not JSON. Serves json.c. */
#ifndef COMMON_SYS_JSON_SYNTAX_H
#define COMMON_SYS_JSON_SYNTAX_H

#include "common/sys/json.h"

/* The caller deletes the tree. NULL on failure. */
struct cJSON *json_parse(JsonSource source, Error *error);

#endif
