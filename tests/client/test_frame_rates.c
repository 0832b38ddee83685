/* The same moves of the hand, seen through 30, 60 and 144 frames a second. */
#include "client/ui/projection.h"
#include "tests/client/desk.h"

enum {
    RATE_COUNT = 3,
    MOUSE_REPORTS_PER_S = 125,
    FLIGHT_S = 3,
};

static const int RATES[RATE_COUNT] = {60, 30, 144};
static const vec2s SCREEN = {{1280, 720}};

typedef struct Flown {
    vec3s aim;
    vec3s nose;
} Flown;

static Flown flown_by(const Desk *desk)
{
    return (Flown){desk->hands.aim, jet_axes(desk).forward};
}

static void assert_alike(Flown (*fly)(int rate), float tolerance_deg)
{
    const Flown usual = fly(RATES[0]);
    ASSERT_BETWEEN(glm_deg(acosf(usual.nose.x)), 15, 120);
    for (int i = 1; i < RATE_COUNT; i++) {
        const Flown other = fly(RATES[i]);
        ASSERT_BETWEEN(glm_deg(glms_vec3_distance(other.aim, usual.aim)), 0, tolerance_deg);
        ASSERT_BETWEEN(glm_deg(glms_vec3_distance(other.nose, usual.nose)), 0, tolerance_deg);
    }
}

static vec2s ring_on_screen(const Desk *desk)
{
    const Camera *camera = &desk->director.camera;
    return projection_of(camera, SCREEN, vec3_along(camera->eye_m, desk->hands.aim, 1000)).at;
}

TEST(the_ring_moves_on_the_screen_in_the_very_next_frame_and_the_aim_does_not_trail_after)
{
    for (int i = 0; i < RATE_COUNT; i++) {
        Desk *desk = airborne();
        const vec2s before = ring_on_screen(desk);
        mouse(desk, 20, -10);
        desk_frame(desk, 1 / (float)RATES[i]);

        const vec2s moved = glms_vec2_sub(ring_on_screen(desk), before);
        ASSERT_BETWEEN(moved.x, 16, 26);
        ASSERT_BETWEEN(moved.y, -13, -8);

        const vec3s aim = desk->hands.aim;
        fly_for(desk, 1);
        assert_true(glms_vec3_eqv(desk->hands.aim, aim));
    }
}

/* A flick quick enough to be accelerated, and then a slow pursuit. */
static Flown by_mouse(int rate)
{
    Desk *desk = airborne();
    int report = 0;
    for (int frame = 1; frame <= FLIGHT_S * rate; frame++) {
        for (; report * rate < frame * MOUSE_REPORTS_PER_S; report++) {
            mouse(desk, report < 20 ? 10 : report % 2, report < 20 ? -3 : 0);
        }
        desk_frame(desk, 1 / (float)rate);
    }
    return flown_by(desk);
}

static Flown by_device(int rate, Model model, float across, float back)
{
    Desk *desk = airborne();
    SDL_Joystick *device = plug_in(model, 0);
    fly_for(desk, TICK_S);

    for (int frame = 0; frame < FLIGHT_S * rate; frame++) {
        set_axis(device, 0, frame < rate / 2 ? across : 0);
        set_axis(device, 1, frame < rate / 2 || frame >= 2 * rate ? 0 : back);
        desk_frame(desk, 1 / (float)rate);
    }
    return flown_by(desk);
}

static Flown by_thumbstick(int rate)
{
    return by_device(rate, GAMEPAD, 1, -0.5F);
}

static Flown by_stick(int rate)
{
    return by_device(rate, STICK, 0.7F, 0.9F);
}

static Flown by_keys(int rate)
{
    Desk *desk = airborne();
    key(desk, SDL_KEYDOWN, SDL_SCANCODE_LEFT);
    for (int frame = 0; frame < FLIGHT_S * rate; frame++) {
        if (frame == rate / 2) {
            key(desk, SDL_KEYUP, SDL_SCANCODE_LEFT);
            key(desk, SDL_KEYDOWN, SDL_SCANCODE_DOWN);
        }
        desk_frame(desk, 1 / (float)rate);
    }
    return flown_by(desk);
}

TEST(the_mouse_aims_and_flies_alike)
{
    assert_alike(by_mouse, 0.5F);
}

TEST(a_thumbstick_aims_and_flies_alike)
{
    assert_alike(by_thumbstick, 0.5F);
}

TEST(a_stick_and_the_keys_fly_alike)
{
    assert_alike(by_stick, 0.01F);
    assert_alike(by_keys, 0.01F);
}

TEST(the_autopilot_sees_a_quick_sweep_at_its_true_rate)
{
    for (int i = 0; i < RATE_COUNT; i++) {
        Desk *desk = airborne();
        desk->bindings.mouse.curve = 0;
        const int px_per_s = 540;
        for (int frame = 0; frame < RATES[i]; frame++) {
            mouse(desk, (frame + 1) * px_per_s / RATES[i] - frame * px_per_s / RATES[i], 0);
            desk_frame(desk, 1 / (float)RATES[i]);
        }
        const float swept_in_1_s_rad = acosf(desk->hands.aim.x);
        ASSERT_NEAR(glms_vec3_norm(desk->hands.tracker.swing_radps), swept_in_1_s_rad, 0.03F);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_ring_moves_on_the_screen_in_the_very_next_frame_and_the_aim_does_not_trail_after),
        cmocka_unit_test(the_mouse_aims_and_flies_alike),
        cmocka_unit_test(a_thumbstick_aims_and_flies_alike),
        cmocka_unit_test(a_stick_and_the_keys_fly_alike),
        cmocka_unit_test(the_autopilot_sees_a_quick_sweep_at_its_true_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
