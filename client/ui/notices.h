/* Decides what the pilot must be told in words at this instant. Draws nothing. */
#ifndef CLIENT_UI_NOTICES_H
#define CLIENT_UI_NOTICES_H

#include "client/render/palette.h"
#include "client/scene/scene.h"
#include "common/sys/error.h"

enum {
    NOTICE_BYTES_MAX = 159,
};

/* With an empty title there is nothing to tell. */
typedef struct Notice {
    Colour colour;
    char title[NOTICE_BYTES_MAX + 1];
    char detail[NOTICE_BYTES_MAX + 1]; /* may hold people's names */
} Notice;

Notice notice_of(Colour colour, const char *title, const char *detail_format, ...) PRINTF_LIKE(3);

/* The most pressing of: a silent server, a result, the pilot's fate, a danger, the warm-up, news of
 * a flag, a fresh kill. */
Notice notices_choose(const Scene *scene, SeatId watched);

#endif
