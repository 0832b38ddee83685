uniform sampler2D noise;  // red and green: fine bumps; alpha: broad patches
uniform sampler2D relief; // red and green: the normal; blue: sunlight
uniform float half_width_m;

uniform vec3 shore;
uniform vec3 lowland;
uniform vec3 highland;
uniform vec3 summit;
uniform vec3 cliff;
uniform float highland_m;
uniform float summit_m;
uniform float strata;

in vec3 place_m;
in float haze;
out vec4 pixel;

const float GRAIN_TILE_M = 900.0;
const vec2 GRAIN_SKEW = vec2(0.35, 0.2); // by height, so that cliffs have a grain too
const float BUMPINESS = 0.55;
const float SHORE_M = 7.0;
const float STRATUM_M = 47.0;
const vec3 SKY_LIGHT = vec3(0.50, 0.55, 0.68);

float ramp(float value, float from, float to)
{
    return clamp((value - from) / (to - from), 0.0, 1.0);
}

// Beds of uneven thickness, from two waves that never fall in step.
float beds(float height_m)
{
    vec2 waves = abs(fract(height_m / (STRATUM_M * vec2(1.0, 2.7))) - 0.5);
    return ramp(waves.x + waves.y, 0.3, 0.7) - 0.5;
}

vec3 soil(float patchy)
{
    float height_m = place_m.z * (1.0 + 1.2 * patchy);
    vec3 colour = mix(lowland, highland, clamp(height_m / highland_m + 0.9 * patchy, 0.0, 1.0));
    colour = mix(colour, summit, ramp(height_m, 0.8 * summit_m, summit_m));
    return mix(shore, colour, ramp(height_m, SHORE_M, 2.0 * SHORE_M));
}

void main()
{
    vec4 lie = texture(relief, relief_place(place_m.xy, half_width_m));
    vec4 grain = texture(noise, (place_m.xy + GRAIN_SKEW * place_m.z) / GRAIN_TILE_M) - 0.5;

    vec2 tilt = 2.0 * lie.rg - 1.0;
    float upward = sqrt(max(1.0 - dot(tilt, tilt), 0.0));
    float bare = ramp(upward + 0.3 * grain.a + 0.2 * grain.r, 0.78, 0.64);
    vec3 rock = cliff * (1.0 + strata * vec3(0.22, 0.36, 0.42) * beds(place_m.z + 30.0 * grain.a));
    vec3 colour = mix(soil(grain.a), rock, bare) * (1.0 + 0.25 * grain.g);

    vec3 normal = vec3(tilt + BUMPINESS * grain.rg, upward);
    vec3 light = SKY_LIGHT * (0.8 + 0.25 * upward + 0.3 * grain.r) +
                 0.95 * SUN_COLOUR * lie.b * max(dot(normal, to_sun), 0.0);
    pixel = vec4(mix(colour * light, haze_colour, haze), 1.0);
}
