/* What the eye follows, from a host through a session to the camera, at several frame rates. */
#include "client/app/director.h"
#include "tests/harness/rig.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/flying.h"

#define SETTLING_S 3.0
#define FILMED_S 3.0

static const double FRAME_RATES_HZ[] = {30, 60, 144};

typedef enum Mover {
    OWN_JET,
    OTHER_JET,
    EYE,
    LINE_OF_SIGHT,
    MOVER_COUNT,
} Mover;

static const char *const MOVER_NAMES[MOVER_COUNT] = {"own jet", "other jet", "eye",
                                                     "line of sight"};

typedef struct Trace {
    vec3s place;
    float speed;
    float judder; /* the greatest change of speed from one frame to the next, as a share */
} Trace;

typedef struct Film {
    Director director;
    bool is_rolling;
    Trace traces[MOVER_COUNT];
    float lag_rad; /* of the camera behind the nose, in the last frame */
} Film;

static void trace_to(Trace *trace, vec3s place, float elapsed_s, bool is_rolling)
{
    const float speed = glms_vec3_distance(place, trace->place) / elapsed_s;
    if (is_rolling) {
        const float change = fabsf(speed - trace->speed) / greater(speed, trace->speed);
        ASSERT_BETWEEN(change, 0, 1);
        trace->judder = greater(trace->judder, change);
    }
    trace->place = place;
    trace->speed = speed;
}

static void film_frame(void *context, Client *client, const Scene *scene)
{
    Film *film = context;
    const float elapsed_s = (float)client->frame_s;
    director_update(&film->director, scene, (Gaze){.banks = true}, elapsed_s);

    const Camera *camera = &film->director.camera;
    const FlightState *own = &scene->view.self.flight;
    const vec3s places[MOVER_COUNT] = {
        [OWN_JET] = own->position_m,
        [OTHER_JET] = scene->view.contacts[0].position_m,
        [EYE] = camera->eye_m,
        [LINE_OF_SIGHT] = camera->axes.forward,
    };
    for (Mover mover = 0; mover < MOVER_COUNT; mover++) {
        trace_to(&film->traces[mover], places[mover], elapsed_s, film->is_rolling);
    }
    film->lag_rad = glms_vec3_distance(camera->axes.forward, attitude_axes(own->attitude).forward);
}

/* Two jets pull up into a loop, one behind the other. */
static Film film_a_loop(double frame_rate_hz, Weather weather)
{
    Controls pull = controls_quantise(0.5F, 0, 0, 1);
    Film film = {.director = director_create()};
    Rig *rig = rig_create(rig_empty_match(2, 1));
    Client *filmed = rig_connect(rig, weather, stand_in_holding(&pull));
    const Client *leader = rig_connect(rig, WEATHER_PERFECT, stand_in_holding(&pull));
    filmed->frame_s = 1 / frame_rate_hz;
    filmed->hooks = (Hooks){.context = &film, .on_frame = film_frame};
    rig_run(rig, SETTLING_S);

    FlightState start = jet_level_at(3000, 280);
    client_place(filmed, start);
    start.position_m.x += 400;
    client_place(leader, start);
    rig_run(rig, SETTLING_S);

    film.is_rolling = true;
    rig_run(rig, FILMED_S);
    rig_destroy(rig);
    return film;
}

/* A jet that moved only at each tick would have a judder of 1 at 144 frames a second. */
static void assert_smooth_at_every_rate(Weather weather, float judder_max)
{
    for (size_t i = 0; i < sizeof FRAME_RATES_HZ / sizeof FRAME_RATES_HZ[0]; i++) {
        const Film film = film_a_loop(FRAME_RATES_HZ[i], weather);
        for (Mover mover = 0; mover < MOVER_COUNT; mover++) {
            const float judder = film.traces[mover].judder;
            print_message("%3.0f fps, %s: %.2f%%\n", FRAME_RATES_HZ[i], MOVER_NAMES[mover],
                          100 * (double)judder);
            ASSERT_BETWEEN(judder, 0, judder_max);
        }
    }
}

TEST(jets_and_camera_move_evenly_at_30_60_and_144_frames_a_second)
{
    assert_smooth_at_every_rate(WEATHER_PERFECT, 0.01F);
}

TEST(they_move_evenly_over_a_rough_network_too)
{
    assert_smooth_at_every_rate(WEATHER_ROUGH, 0.02F);
}

TEST(the_camera_trails_the_nose_equally_far_at_any_frame_rate)
{
    const float slow_rad = film_a_loop(30, WEATHER_PERFECT).lag_rad;
    const float fast_rad = film_a_loop(144, WEATHER_PERFECT).lag_rad;
    ASSERT_BETWEEN(fast_rad, 0.01F, 0.1F);
    ASSERT_NEAR(slow_rad / fast_rad, 1, 0.01F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jets_and_camera_move_evenly_at_30_60_and_144_frames_a_second),
        cmocka_unit_test(they_move_evenly_over_a_rough_network_too),
        cmocka_unit_test(the_camera_trails_the_nose_equally_far_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
