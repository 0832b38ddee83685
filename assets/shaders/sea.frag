uniform sampler2D noise; // red and green: the slope of waves; blue: foam; alpha: broad patches
uniform sampler2D sharp_noise;

in vec3 ray;
in vec3 calm_colour;
in float clarity;
in vec2 glint_slope;
in float swell_shown;
out vec4 pixel;

const float WAVE_TILE_M = 640.0;
const float SWELL_TILE_M = 7300.0;
const mat2 SWELL_TURN = mat2(0.8, 0.6, -0.6, 0.8);
const float DRIFT_MPS = 5.0;
const float GLINT_TIGHTNESS = 16.0;

void main()
{
    vec2 place_m = eye_m.xy + ray.xy * (eye_m.z / max(-ray.z, 1e-4));
    vec4 waves = texture(noise, (place_m + DRIFT_MPS * time_s) / WAVE_TILE_M);
    vec4 swell = texture(sharp_noise, SWELL_TURN * place_m / SWELL_TILE_M);
    swell = mix(vec4(0.5), swell, swell_shown);

    vec2 slope = 0.9 * (waves.rg - 0.5) + 0.45 * (swell.rg - 0.5);
    float shade = 0.42 * slope.x + 0.20 * (swell.a - 0.5);
    float foam = 1.3 * waves.b * swell.a;

    vec2 miss = glint_slope - slope;
    float glint = 1.0 / (1.0 + GLINT_TIGHTNESS * dot(miss, miss));

    vec3 detail = shade * vec3(0.35, 0.75, 0.8) + foam + 0.7 * glint * glint * SUN_COLOUR;
    pixel = vec4(calm_colour + clarity * detail, 1.0);
}
