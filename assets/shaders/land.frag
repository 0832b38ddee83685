uniform sampler2D noise; // red and green: fine bumps; alpha: broad patches
uniform float strata;

in vec3 soil;
in vec3 rock;
in float haze;
in float steepness;
in vec2 grain_place;
in float height_m;
out vec4 pixel;

const float STRATA_PER_M = 1.0 / 61.0;

void main()
{
    vec4 grain = texture(noise, grain_place) - 0.5;

    // Each bed of rock grows paler towards its top, and then ends sharply.
    float bed = fract(height_m * STRATA_PER_M + 0.5 * grain.a);
    float banding = 1.0 + strata * (0.4 * min(bed, 6.0 - 6.0 * bed) - 0.16);

    float bare = clamp(9.0 * steepness + 2.5 * (grain.a + grain.g), 0.0, 1.0);
    vec3 colour = mix(soil, rock * banding, bare) * (1.0 + 0.6 * grain.r + 0.35 * grain.a);
    pixel = vec4(colour + haze * haze_colour, 1.0);
}
