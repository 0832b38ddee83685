/* A View as the line of JSON that an outside pilot reads. docs/pilots.md lists the keys. */
#ifndef PROTO_PIPE_VIEW_LINE_H
#define PROTO_PIPE_VIEW_LINE_H

#include "common/world/view.h"

/* Without the newline. The caller frees it. NULL when memory runs out. */
char *view_line(const View *view, double time_s);

#endif
