// The dome turned over. All that varies slowly is worked out here.
layout(location = 0) in vec3 direction;

out vec3 ray;
out vec3 calm_colour;
out float clarity;
out vec2 glint_slope; // of a wave that would throw the sun at the eye
// Software affords one layer besides the waves, and reads it without mipmaps: ripples close by,
// where this is positive, and swell beyond. Each fades before it can shimmer.
out float layer;

const float DOME_RADIUS_M = 1000.0;
const float RIPPLES_FADE_M = 400.0;
const float SWELL_BEGINS_M = 1600.0;
const float SWELL_FADES_M = 60000.0;

void main()
{
    ray = vec3(direction.xy, -direction.z);

    vec3 halfway = to_sun - ray;
    glint_slope = halfway.xy / halfway.z;

    // The mist lies low, so from above it is the slant of a ray that counts most.
    float haze = haze_over((900.0 + 0.25 * eye_m.z) / max(direction.z, 1e-4));
    vec3 water = mix(deep_sea_colour, far_sea_colour, pow(1.0 - direction.z, 3.0));
    calm_colour = mix(water, air_colour(ray), haze);
    clarity = 1.0 - haze;

    float sea_per_radian_m = eye_m.z / max(direction.z * direction.z, 1e-6);
    layer = 1.0 - smoothstep(RIPPLES_FADE_M, SWELL_BEGINS_M, sea_per_radian_m) -
            smoothstep(SWELL_BEGINS_M, 2.0 * SWELL_BEGINS_M, sea_per_radian_m);
    layer *= min(SWELL_FADES_M / sea_per_radian_m, 1.0);

    gl_Position = behind_everything(to_clip * vec4(ray * DOME_RADIUS_M, 1.0));
}
