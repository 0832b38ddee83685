layout(location = 0) in vec3 from_eye_m;
layout(location = 1) in vec2 in_place;
layout(location = 2) in vec4 in_tint; // premultiplied: with no alpha it only adds light

out vec2 place;
out vec4 lit;
out vec3 shaded;
out float burning;

const vec3 SHADE = vec3(0.60, 0.68, 0.80);
const vec3 FIRE_SHADE = vec3(0.36, 0.14, 0.07);

void main()
{
    float haze = haze_over(length(from_eye_m));
    vec3 hazed = air_colour(from_eye_m) * in_tint.a;
    burning = smoothstep(0.32, 0.55, (in_tint.r - in_tint.b) / max(in_tint.a, 1e-3));

    place = in_place;
    lit = vec4(mix(in_tint.rgb, hazed, haze), in_tint.a);
    shaded = mix(in_tint.rgb * mix(SHADE, FIRE_SHADE, burning), hazed, haze);
    gl_Position = to_clip * vec4(from_eye_m, 1.0);
}
