// One square of water as wide as the terrain.
uniform float half_width_m;

layout(location = 0) in vec2 corner;

out vec3 from_eye_m;

void main()
{
    from_eye_m = vec3(corner * half_width_m, 0.0) - eye_m;
    gl_Position = behind_everything(to_clip * vec4(from_eye_m, 1.0));
}
