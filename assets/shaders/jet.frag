uniform float silhouette; // far jets go dark against the sky, and pale against the sea
uniform vec4 pattern;
uniform vec2 waves_per_m;

in vec3 on_jet_m;
in vec3 from_eye_m;
in vec3 facing;
in vec3 paint;
in vec3 glow;
in float gloss;
in float panels;
out vec4 pixel;

const vec3 AGAINST_SKY = vec3(0.09, 0.11, 0.15);
const vec3 AGAINST_SEA = vec3(0.93, 0.93, 0.95);
const vec2 PANEL_SIZE_M = vec2(1.45, 1.2);
const float SEAM_WIDTH_M = 0.02;

// Waves that bend each other make blotches, or stripes where one is much the shorter.
float camouflage()
{
    vec2 phase = waves_per_m * vec2(on_jet_m.x + 0.5 * abs(on_jet_m.y), on_jet_m.y + on_jet_m.z);
    float wave = sin(phase.x + 1.4 * sin(1.3 * phase.y)) + 0.6 * sin(phase.y + sin(0.6 * phase.x));
    float topside = smoothstep(-0.6, -0.4, on_jet_m.z);
    return topside * clamp((wave - 0.25) / (fwidth(wave) + 0.04), 0.0, 1.0);
}

// They fade before they can shimmer.
float seams()
{
    vec2 plan_m = vec2(on_jet_m.x, abs(on_jet_m.y) + 0.6);
    vec2 to_seam_m = abs(fract(plan_m / PANEL_SIZE_M) - 0.5) * PANEL_SIZE_M;
    vec2 blur_m = fwidth(plan_m) + SEAM_WIDTH_M;
    vec2 seam = max(1.0 - to_seam_m / blur_m, 0.0) * SEAM_WIDTH_M / blur_m;
    return 0.3 * max(seam.x, seam.y);
}

void main()
{
    vec3 normal = normalize(facing);
    vec3 sight = normalize(from_eye_m);
    vec3 mirrored = reflect(sight, normal);

    vec3 light = ambient_colour * (0.96 + 0.18 * normal.z) + 0.75 * sun_colour * max(dot(normal, to_sun), 0.0);
    vec3 skin = mix(paint, pattern.rgb, panels * pattern.a * camouflage());
    vec3 colour = skin * (1.0 - panels * seams()) * light;

    float grazing = 1.0 - abs(dot(sight, normal));
    vec3 above = mix(haze_colour, zenith_colour, max(mirrored.z, 0.0));
    vec3 surroundings = mix(deep_sea_colour, above, smoothstep(-0.15, 0.05, mirrored.z));
    colour = mix(colour, surroundings, gloss * (0.2 + 0.6 * grazing * grazing * grazing));

    float highlight = 1.0 / (1.0 + (20.0 + 160.0 * gloss) * (1.0 - dot(mirrored, to_sun)));
    colour += 1.2 * gloss * highlight * sun_colour + glow;

    vec3 contrast = mix(AGAINST_SEA, AGAINST_SKY, smoothstep(-0.15, -0.11, sight.z));
    pixel = vec4(mix(colour, contrast, silhouette), 1.0);
}
