/* A pilot's debrief as `furball-lab debrief --json` prints it. docs/coach.md has the keys. */
#ifndef COMMON_ASSETS_DEBRIEF_JSON_H
#define COMMON_ASSETS_DEBRIEF_JSON_H

#include "common/sys/json.h"
#include "common/world/debrief.h"

/* One entry of "pilots". Release it with cJSON_Delete. */
struct cJSON *debrief_to_json(const PilotDebrief *debrief);

/* Reads the command's whole output, and keeps its first pilot. `flaw` says where a damaged
 * recording stops, and is empty for a whole one. */
bool debrief_from_json(JsonSource source, PilotDebrief *debrief, ChatText *flaw, Error *error);

#endif
