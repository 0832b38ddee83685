/* The few helpers that cglm lacks. Plain arithmetic, so they give the same bits on every CPU. */
#ifndef COMMON_FLIGHT_MATHS_H
#define COMMON_FLIGHT_MATHS_H

#include <cglm/struct.h>

#define GRAVITY_MPS2 9.80665F
#define RADIANS_PER_DEGREE 0.017453293F

/* A jet's axes in the world frame. Its own frame is x forward, y left, z up. */
typedef struct Axes {
    vec3s forward;
    vec3s left;
    vec3s up;
} Axes;

static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp(float value, float min, float max)
{
    return lesser(greater(value, min), max);
}

static inline float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* 0 at `from`, 1 at `to`, and level beyond both. */
static inline float ramp(float value, float from, float to)
{
    return clamp((value - from) / (to - from), 0.0F, 1.0F);
}

static inline vec3s vec3_of(float x, float y, float z)
{
    return (vec3s){{x, y, z}};
}

/* base + direction * amount */
static inline vec3s vec3_along(vec3s base, vec3s direction, float amount)
{
    return glms_vec3_add(base, glms_vec3_scale(direction, amount));
}

/* Has no branch: the zero vector stays zero. */
static inline vec3s vec3_unit(vec3s vector)
{
    const float tiny = 1e-12F;
    return glms_vec3_scale(vector, 1.0F / sqrtf(glms_vec3_norm2(vector) + tiny));
}

static inline Axes attitude_axes(versors attitude)
{
    const float x = attitude.x;
    const float y = attitude.y;
    const float z = attitude.z;
    const float w = attitude.w;

    return (Axes){
        .forward = vec3_of(1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)),
        .left = vec3_of(2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)),
        .up = vec3_of(2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)),
    };
}

/* Turns about a world axis by that vector's length in radians. Good to 0.3% up to one radian. */
static inline versors attitude_turn(versors attitude, vec3s turn_rad)
{
    const float angle_squared = glms_vec3_norm2(turn_rad);
    const float tangent_of_half = 0.5F + angle_squared * (1.0F / 24 + angle_squared / 240);
    const vec3s axis = glms_vec3_scale(turn_rad, tangent_of_half);
    const vec3s imaginary = vec3_of(attitude.x, attitude.y, attitude.z);

    const vec3s crossed = glms_vec3_add(imaginary, glms_vec3_cross(axis, imaginary));
    const vec3s turned = vec3_along(crossed, axis, attitude.w);
    const float real = attitude.w - glms_vec3_dot(axis, imaginary);

    const float scale = 1.0F / sqrtf(glms_vec3_norm2(turned) + real * real);
    return (versors){{turned.x * scale, turned.y * scale, turned.z * scale, real * scale}};
}

#endif
