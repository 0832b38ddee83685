uniform float silhouette; // far jets go dark against the sky, and pale against the sea

in vec3 on_jet_m;
in vec3 from_eye_m;
in vec3 facing;
in vec3 paint;
in vec3 glow;
in float gloss;
in float panels;
out vec4 pixel;

const vec3 SKY_LIGHT = vec3(0.66, 0.72, 0.82);
const vec3 SEA_LIGHT = vec3(0.46, 0.54, 0.64);
const vec3 AGAINST_SKY = vec3(0.09, 0.11, 0.15);
const vec3 AGAINST_SEA = vec3(0.93, 0.93, 0.95);
const vec2 PANEL_SIZE_M = vec2(1.45, 1.2);
const float SEAM_WIDTH_M = 0.02;

// A darker grey behind the cockpit, and seams that fade before they can shimmer.
float markings()
{
    vec2 plan_m = vec2(on_jet_m.x, abs(on_jet_m.y) + 0.6);
    float saddle = 1.0 - smoothstep(2.9, 3.1, plan_m.x + 0.9 * plan_m.y);
    float topside = smoothstep(-0.35, -0.2, on_jet_m.z);

    vec2 to_seam_m = abs(fract(plan_m / PANEL_SIZE_M) - 0.5) * PANEL_SIZE_M;
    vec2 blur_m = fwidth(plan_m) + SEAM_WIDTH_M;
    vec2 seam = max(1.0 - to_seam_m / blur_m, 0.0) * SEAM_WIDTH_M / blur_m;
    return 0.2 * saddle * topside + 0.35 * max(seam.x, seam.y);
}

void main()
{
    vec3 normal = normalize(facing);
    vec3 sight = normalize(from_eye_m);
    vec3 mirrored = reflect(sight, normal);

    vec3 light = mix(SEA_LIGHT, SKY_LIGHT, 0.5 + 0.5 * normal.z) +
                 0.75 * SUN_COLOUR * max(dot(normal, to_sun), 0.0);
    vec3 colour = paint * (1.0 - panels * markings()) * light;

    float grazing = 1.0 - abs(dot(sight, normal));
    vec3 above = mix(haze_colour, ZENITH_COLOUR, max(mirrored.z, 0.0));
    vec3 surroundings = mix(DEEP_SEA_COLOUR, above, smoothstep(-0.15, 0.05, mirrored.z));
    colour = mix(colour, surroundings, gloss * (0.2 + 0.6 * grazing * grazing * grazing));

    float highlight = 1.0 / (1.0 + (20.0 + 160.0 * gloss) * (1.0 - dot(mirrored, to_sun)));
    colour += 1.2 * gloss * highlight * SUN_COLOUR + glow;

    vec3 contrast = mix(AGAINST_SEA, AGAINST_SKY, smoothstep(-0.15, -0.11, sight.z));
    pixel = vec4(mix(colour, contrast, silhouette), 1.0);
}
