uniform sampler2D noise; // red and green: the slope of waves; blue: foam; alpha: broad patches
uniform sampler2D sharp_noise;

in vec3 ray;
in vec3 calm_colour;
in float clarity;
in vec2 glint_slope;
in float layer;
out vec4 pixel;

const float RIPPLE_TILE_M = 80.0;
const float WAVE_TILE_M = 640.0;
const float SWELL_TILE_M = 7300.0;
const mat2 TURN = mat2(0.8, 0.6, -0.6, 0.8);
const float DRIFT_MPS = 5.0;
const float RIPPLE_DRIFT_MPS = -2.0;
const float GLINT_TIGHTNESS = 16.0;

void main()
{
    vec2 place_m = eye_m.xy + ray.xy * (eye_m.z / max(-ray.z, 1e-4));
    vec2 turned_m = TURN * place_m;
    vec2 ripple_place = (turned_m + RIPPLE_DRIFT_MPS * time_s) / RIPPLE_TILE_M;
    vec4 waves = texture(noise, (place_m + DRIFT_MPS * time_s) / WAVE_TILE_M, -0.7);
#ifdef RICH
    vec4 swell = texture(noise, turned_m / SWELL_TILE_M) - 0.5;
    vec4 ripples = texture(noise, ripple_place, -0.7) - 0.5;
#else
    vec4 either = texture(sharp_noise, layer > 0.0 ? ripple_place : turned_m / SWELL_TILE_M) - 0.5;
    vec4 swell = max(-layer, 0.0) * either;
    vec4 ripples = max(layer, 0.0) * either;
#endif

    vec2 slope = 0.8 * (waves.rg - 0.5) + 0.45 * swell.rg + 1.1 * ripples.rg;
    float shade = 0.42 * slope.x + 0.20 * swell.a;
    float foam = 0.9 * waves.b * (0.5 + swell.a) * max(1.0 + 5.0 * ripples.g, 0.0);

    vec2 miss = glint_slope - slope;
    float glint = 1.0 / (1.0 + GLINT_TIGHTNESS * dot(miss, miss));

    vec3 detail = shade * low_sky_colour + foam * cloud_colour + 0.65 * glint * glint * sun_colour;
    pixel = vec4(calm_colour + clarity * detail, 1.0);
}
