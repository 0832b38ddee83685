#include "client/render/rings.h"

#include "client/render/banners.h"

#define NEXT_BRIGHTNESS 1.8F
#define LATER_BRIGHTNESS 0.7F
#define BEAD_RADIUS_M 5.0F
#define BEAD_LEAST_RAD 0.003F

enum {
    BEADS = 10,
};

/* They show which way the course goes on. */
static void add_beads(Sprites *sprites, vec3s from_m, vec3s to_m)
{
    for (int bead = 1; bead < BEADS; bead++) {
        const vec3s at_m = glms_vec3_lerp(from_m, to_m, (float)bead / BEADS);
        sprites_glow(sprites, at_m,
                     sprites_visible_radius_m(sprites, at_m, BEAD_RADIUS_M, BEAD_LEAST_RAD),
                     tint_light(COLOUR_CAUTION, NEXT_BRIGHTNESS));
    }
}

void rings_add(Sprites *sprites, const Tuition *tuition)
{
    const LessonReport *report = &tuition->report;
    for (int i = 0; tuition_is_flying(tuition) && i < report->ring_count; i++) {
        const Tint tint = i == 0 ? tint_light(COLOUR_CAUTION, NEXT_BRIGHTNESS)
                                 : tint_light(COLOUR_INK, LATER_BRIGHTNESS);
        banners_add_hoop(sprites, report->rings_m[i], report->ring_radius_m, tint);
        if (i > 0) {
            add_beads(sprites, report->rings_m[i - 1], report->rings_m[i]);
        }
    }
}
