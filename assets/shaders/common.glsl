#version 330 core
// Opens every shader: the frame's constants, and the light that everything stands in.
// Positions are relative to the eye, in the world's axes.

layout(std140) uniform Frame {
    mat4 to_clip;
    vec3 eye_m;
    float time_s;
    vec3 to_sun;
    float visibility_m;
    vec3 haze_colour;
};

const vec3 SUN_COLOUR = vec3(1.0, 0.93, 0.80);
const vec3 GLARE_COLOUR = vec3(0.90, 0.98, 1.05);
const vec3 ZENITH_COLOUR = vec3(0.10, 0.29, 0.62);
const vec3 LOW_SKY_COLOUR = vec3(0.38, 0.62, 0.88);
const vec3 DEEP_SEA_COLOUR = vec3(0.03, 0.17, 0.30);

// The clear sky in a unit direction. Below the horizon it is all haze.
vec3 sky_colour(vec3 direction)
{
    float height = max(direction.z, 0.0);
    vec3 blue = mix(ZENITH_COLOUR, LOW_SKY_COLOUR, exp(-3.0 * height));
    vec3 sky = mix(blue, haze_colour, exp(-11.0 * height));

    float from_sun = 1.0 - dot(direction, to_sun);
    float glow = 0.5 * exp(-26.0 * from_sun) + 0.26 * exp(-3.5 * from_sun);
    return mix(sky, GLARE_COLOUR, glow);
}

// The share of a thing's colour that the air between replaces.
float haze_over(float distance_m)
{
    return 1.0 - exp(-distance_m / visibility_m);
}

// The air is this much thicker on the way to the ground than between jets.
const float GROUND_MIST = 1.5;

// Where a place on the map lies in the relief, whose texels are centred on the grid's points.
vec2 relief_place(vec2 place_m, float half_width_m)
{
    const float half_texel = 0.5 / 512.0;
    return place_m * (0.5 / half_width_m) + 0.5 + half_texel;
}

// At the same pixel, but at a depth that only what is at least 1,000 km away would have.
vec4 behind_everything(vec4 clip)
{
    return vec4(clip.xy, 0.999996 * clip.w, clip.w);
}
