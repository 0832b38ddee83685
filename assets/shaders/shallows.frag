uniform sampler2D relief; // blue: sunlight; alpha: depth
uniform float half_width_m;

in vec3 from_eye_m;
flat in float surf_falloff;
flat in float light;
out vec4 pixel; // premultiplied

const vec3 LAGOON_COLOUR = vec3(0.20, 0.66, 0.66);
const vec3 SURF_COLOUR = vec3(0.86, 0.94, 0.92);
const float SHADOW_STRENGTH = 0.4;

void main()
{
    vec4 lie = texture(relief, relief_place(eye_m.xy + from_eye_m.xy, half_width_m));
    float shoal = 1.0 - lie.a;
    float surf = max(1.0 - lie.a * surf_falloff, 0.0);

    float cover = 0.62 * shoal * shoal * shoal;
    vec4 water = cover * vec4(mix(LAGOON_COLOUR, SURF_COLOUR, surf) * light, 1.0);
    water = mix(water, vec4(0.0, 0.0, 0.05, 1.0), SHADOW_STRENGTH * (1.0 - lie.b));

    float clarity = (1.0 - mist) / (1.0 + GROUND_MIST * length(from_eye_m) / visibility_m);
    pixel = vec4(mix(haze_colour * water.a, water.rgb, clarity), water.a);
}
