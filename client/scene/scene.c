#include "client/scene/scene.h"

#include <string.h>

Name scene_name(const Scene *scene, SeatId seat)
{
    if (seat == NO_SEAT) {
        return (Name){0};
    }
    const Standing *standing = &scene->standings[seat];
    if (standing->occupant != OCCUPANT_BOT) {
        return standing->name;
    }

    Name marked = {{BOT_MARK}};
    memcpy(marked.text + 1, standing->name.text, text_fit(standing->name.text, NAME_BYTES_MAX - 1));
    return marked;
}
