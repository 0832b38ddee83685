#include "client/ui/alarms.h"

#include "client/scene/hazards.h"
#include "client/ui/pointers.h"
#include "client/ui/theme.h"

#define FAR_M 3000.0F

#define WORDS_TOP 108.0F
#define DIAL_RADIUS_FAR 180.0F
#define DIAL_RADIUS_NEAR 145.0F
#define DIAL_HALF_SWEEP_FAR_RAD 0.12F
#define DIAL_HALF_SWEEP_NEAR_RAD 0.45F
#define PULSE_RADPS 14.0
#define EDGE_DEPTH 70.0F
#define EDGE_OPACITY 0.4F

Alarm alarms_assess(const View *view, const Camera *camera)
{
    const MissileContact *missile = view_incoming(view);
    if (missile == NULL) {
        const float lock = view->self.lock_warning;
        if (lock >= 1) {
            return (Alarm){.level = ALARM_LOCKED};
        }
        return (Alarm){.level = lock > SEEKING_TOLD_FROM ? ALARM_SEEKING : ALARM_NONE};
    }

    const vec3s offset_m = glms_vec3_sub(missile->motion.position_m, view->self.flight.position_m);
    const float range_m = glms_vec3_norm(offset_m);
    return (Alarm){
        .level = ALARM_MISSILE,
        .range_m = range_m,
        .nearness = ramp(range_m, FAR_M, 0),
        .angle_rad = pointers_bearing_rad(camera, offset_m),
        .flares_can_work = view->self.flares.count > 0 && range_m < view->catalog->flare.reach_m,
    };
}

/* An arc on the missile's side of the sight, which widens and closes in as the missile does. */
static void draw_dial(Canvas *canvas, const Alarm *alarm, Colour colour)
{
    const vec2s centre = screen_centre(canvas);
    const float angle_rad = alarm->angle_rad;
    const float radius =
        screen_spread(canvas) * mix(DIAL_RADIUS_FAR, DIAL_RADIUS_NEAR, alarm->nearness);
    const float half_rad = mix(DIAL_HALF_SWEEP_FAR_RAD, DIAL_HALF_SWEEP_NEAR_RAD, alarm->nearness);

    canvas_arc(canvas, centre, radius, angle_rad - half_rad, angle_rad + half_rad, STROKE_GAUGE,
               colour);
    pointers_arrow(canvas, vec2_around(centre, radius + SPACE_MARGIN, angle_rad), angle_rad,
                   ARROW_LARGE, colour);
    pointers_range(canvas, vec2_around(centre, radius - SPACE_ROW - SPACE_GAP, angle_rad),
                   alarm->range_m, COLOUR_INK);
}

static void draw_missile(Canvas *canvas, vec2s at, const Alarm *alarm, Prompts prompts, float pulse)
{
    const Colour colour = glms_vec4_lerp(COLOUR_FOE, COLOUR_CAUTION, pulse * alarm->nearness);
    canvas_vignette(canvas, EDGE_DEPTH,
                    colour_faded(COLOUR_FOE, EDGE_OPACITY * pulse * alarm->nearness));
    canvas_text(canvas, at, style_label(TYPE_LARGE, colour, ALIGN_CENTRE), "MISSILE");

    const vec2s below = vec2_moved(at, 0, SPACE_ROW);
    const TextStyle advice = style_name(TYPE_SMALL, COLOUR_INK, ALIGN_CENTRE, 0);
    if (alarm->flares_can_work) {
        canvas_print(canvas, below, advice, "Turn hard, and drop flares with %s",
                     prompt_for(prompts, ACTION_FLARE).text);
    } else {
        canvas_text(canvas, below, advice, "Turn hard across its path");
    }
    draw_dial(canvas, alarm, colour);
}

void alarms_draw(Canvas *canvas, const Scene *scene, const Camera *camera, Prompts prompts)
{
    const Alarm alarm = alarms_assess(&scene->view, camera);
    const vec2s at = vec2_of(screen_centre(canvas).x, WORDS_TOP);
    if (alarm.level == ALARM_MISSILE) {
        const double swing =
            canvas_preferences(canvas)->less_flashing ? 0 : sin(scene->time_s * PULSE_RADPS);
        draw_missile(canvas, at, &alarm, prompts, (float)(1 + swing) / 2);
    } else if (alarm.level == ALARM_LOCKED) {
        canvas_text(canvas, at, style_label(TYPE_BODY, COLOUR_CAUTION, ALIGN_CENTRE),
                    "A FOE HAS A LOCK ON YOU");
    } else if (alarm.level == ALARM_SEEKING) {
        canvas_text(canvas, at, style_label(TYPE_SMALL, COLOUR_INK, ALIGN_CENTRE),
                    "A FOE IS LOCKING ON");
    }
}
