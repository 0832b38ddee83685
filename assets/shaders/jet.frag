uniform float silhouette; // far jets go dark against the sky, and pale against the sea
uniform vec3 livery;
uniform vec3 roundel_m; // its middle on the left wing, and its radius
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
const vec2 PANEL_SIZE_M = vec2(1.3, 0.75);
const float SEAM_WIDTH = 0.014; // as a share of a panel
const vec3 ROUNDEL_WHITE = vec3(0.88);

// Waves that bend each other make blotches, or stripes where one is much the shorter.
float camouflage()
{
    vec2 phase = waves_per_m * vec2(on_jet_m.x + 0.5 * abs(on_jet_m.y), on_jet_m.y + on_jet_m.z);
    float wave = sin(phase.x + 1.4 * sin(1.3 * phase.y)) + 0.6 * sin(phase.y + sin(0.6 * phase.x));
    float topside = smoothstep(-0.6, -0.4, on_jet_m.z);
    return topside * clamp((wave - 0.25) / (fwidth(wave) + 0.04), 0.0, 1.0);
}

// Panels lie like bricks, each in a tone of its own. Their seams fade before they can shimmer.
float panelling()
{
    vec2 plan = vec2(on_jet_m.x, abs(on_jet_m.y) + 0.7 * max(on_jet_m.z, 0.0) + 0.3) / PANEL_SIZE_M;
    vec2 blur = fwidth(plan) + SEAM_WIDTH;
    plan.x += 0.37 * floor(plan.y);

    vec2 seam = max(1.0 - (0.5 - abs(fract(plan) - 0.5)) / blur, 0.0) * SEAM_WIDTH / blur;
    float tone = fract(dot(floor(plan), vec2(0.618, 0.293)));
    return 0.4 * max(seam.x, seam.y) + 0.08 * tone;
}

vec3 marked(vec3 skin)
{
    float from_middle_m = distance(vec2(on_jet_m.x, abs(on_jet_m.y)), roundel_m.xy);
    vec3 rings_m = vec3(1.0, 0.68, 0.36) * roundel_m.z;
    vec3 within = panels * clamp((rings_m - from_middle_m) / fwidth(from_middle_m), 0.0, 1.0);
    return mix(mix(skin, livery, within.x), ROUNDEL_WHITE, within.y - within.z);
}

vec3 surroundings(vec3 direction)
{
    vec3 above = mix(haze_colour, zenith_colour, sqrt(max(direction.z, 0.0)));
    return mix(deep_sea_colour, above, smoothstep(-0.12, 0.02, direction.z));
}

void main()
{
    vec3 normal = normalize(facing);
    vec3 sight = normalize(from_eye_m);
    vec3 mirrored = reflect(sight, normal);
    float grazing = 1.0 - abs(dot(sight, normal));

    // The light from the eye keeps a jet's form readable with the sun behind it.
    vec3 shade = mix(ambient_colour, vec3(ambient_colour.g), 0.5);
    vec3 light = shade * (1.12 + 0.26 * normal.z - 0.34 * grazing) +
                 0.6 * sun_colour * max(dot(normal, to_sun), 0.0);
    vec3 skin = marked(mix(paint, pattern.rgb, panels * pattern.a * camouflage()));
    vec3 colour = skin * light;
#ifdef RICH
    colour *= 1.0 - panels * panelling();
#endif

    colour = mix(colour, surroundings(mirrored), gloss * (0.16 + 0.84 * grazing * grazing * grazing));
    float highlight = 1.0 / (1.0 + (2.0 + 150.0 * gloss * gloss) * (1.0 - dot(mirrored, to_sun)));
    colour += (0.1 + 1.2 * gloss) * highlight * highlight * sun_colour + glow;

    vec3 contrast = mix(AGAINST_SEA, AGAINST_SKY, smoothstep(-0.15, -0.11, sight.z));
    pixel = vec4(mix(colour, contrast, silhouette), 1.0);
    if (is_behind_land(gl_FragCoord.xyz)) {
        discard;
    }
}
