/* What an outside pilot says back: a direction for the autopilot, or the stick itself. */
#ifndef PROTO_PIPE_ANSWER_H
#define PROTO_PIPE_ANSWER_H

#include "common/flight/controls.h"
#include "common/flight/maths.h"
#include "common/sys/json.h"

typedef struct Answer {
    bool has_aim;
    vec3s aim;         /* unit */
    Controls controls; /* with an aim, the stick is centred */
} Answer;

/* Leaves the answer alone on failure. */
bool answer_parse(JsonSource line, Answer *answer, Error *error);

#endif
