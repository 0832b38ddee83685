uniform sampler2D grain; // red: grit; green: woods; blue: the slope of knolls; alpha: patches
uniform float strata;

in vec3 soil;
in vec3 rock;
in float haze;
in float steepness;
in vec2 grain_place;
in float height_m;
in float wooded;
out vec4 pixel;

const float STRATA_PER_M = 1.0 / 61.0;
const float CLOSE_GRAIN_SCALE = 6.3;
const float BROAD_GRAIN_SCALE = 0.23;
const vec3 WOODS_ABSORB = vec3(1.35, 0.9, 0.9);

void main()
{
    vec4 lie = texture(grain, grain_place, -0.5) - vec4(0.5, 0.0, 0.5, 0.5);
    float shading = 0.3 * lie.r - 0.55 * lie.b + 0.25 * lie.a;
#ifdef RICH
    vec4 close = texture(grain, CLOSE_GRAIN_SCALE * grain_place) - 0.5;
    vec4 broad = texture(grain, BROAD_GRAIN_SCALE * grain_place) - 0.5;
    shading += (0.25 + 0.5 * lie.g) * close.r - 0.3 * close.b - 0.5 * broad.b;
    lie.g = smoothstep(0.3, 0.7, lie.g + 0.8 * close.r) * (0.9 + broad.a);
#endif

    // Each bed of rock grows paler towards its top, and then ends sharply.
    float bed = fract(height_m * STRATA_PER_M + 0.9 * lie.a);
    float banding = 1.0 + strata * (0.4 * min(bed, 6.0 - 6.0 * bed) - 0.16);

    float bare = clamp(12.0 * steepness + 3.0 * lie.a + 0.7 * lie.r, 0.0, 1.0);
    vec3 colour = mix(soil * (1.0 - wooded * lie.g * WOODS_ABSORB), rock * banding, bare);
    pixel = vec4(colour * (1.0 + shading) + haze * haze_colour, 1.0);
}
