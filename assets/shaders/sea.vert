// The dome turned over. All that varies slowly is worked out here.
layout(location = 0) in vec3 direction;

out vec3 ray;
out vec3 calm_colour;
out float clarity;
out vec2 glint_slope; // of a wave that would throw the sun at the eye
out float swell_shown; // it is read without mipmaps, so it fades before it can shimmer

const float DOME_RADIUS_M = 1000.0;
const float SWELL_FADES_M = 60000.0;
const vec3 SHALLOW_ANGLE_COLOUR = vec3(0.13, 0.40, 0.58);

void main()
{
    ray = vec3(direction.xy, -direction.z);

    vec3 halfway = to_sun - ray;
    glint_slope = halfway.xy / halfway.z;

    // The mist lies low, so from above it is the slant of a ray that counts most.
    float haze = haze_over((900.0 + 0.25 * eye_m.z) / max(direction.z, 1e-4));
    vec3 water = mix(DEEP_SEA_COLOUR, SHALLOW_ANGLE_COLOUR, pow(1.0 - direction.z, 3.0));
    calm_colour = mix(water, sky_colour(normalize(vec3(ray.xy, 1e-4))), haze);
    clarity = 1.0 - haze;
    swell_shown = min(SWELL_FADES_M * direction.z * direction.z / eye_m.z, 1.0);

    gl_Position = behind_everything(to_clip * vec4(ray * DOME_RADIUS_M, 1.0));
}
