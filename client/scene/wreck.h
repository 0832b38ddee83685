/* What is left of a jet that was shot down. It is only for show, and its whole fall follows from
 * how it began. */
#ifndef CLIENT_SCENE_WRECK_H
#define CLIENT_SCENE_WRECK_H

#include "common/world/view.h"

/* It burns up after this, if the ground has not stopped it. */
#define WRECK_FALL_MAX_S 24.0F

typedef struct Wreck {
    versors attitude; /* these three are the jet's last */
    vec3s position_m;
    vec3s velocity_mps;
    float roll_radps;
    float age_s;
    float fall_s; /* the age at which its fall ends, as far as is known yet */
    uint8_t aircraft;
} Wreck;

static inline bool wreck_is_falling(const Wreck *wreck)
{
    return wreck->age_s < wreck->fall_s;
}

vec3s wreck_position_m(const Wreck *wreck, float age_s);
versors wreck_attitude(const Wreck *wreck);

#endif
