layout(location = 0) in vec3 from_eye_m;
layout(location = 1) in vec2 in_place;
layout(location = 2) in vec4 in_tint; // premultiplied: with no alpha it only adds light

out vec2 place;
out vec4 lit;
out vec3 shaded;

const vec3 SHADE = vec3(0.60, 0.68, 0.80);

void main()
{
    float haze = haze_over(length(from_eye_m));
    vec3 hazed = haze_colour * in_tint.a;

    place = in_place;
    lit = vec4(mix(in_tint.rgb, hazed, haze), in_tint.a);
    shaded = mix(in_tint.rgb * SHADE, hazed, haze);
    gl_Position = to_clip * vec4(from_eye_m, 1.0);
}
