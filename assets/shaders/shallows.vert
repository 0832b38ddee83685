// One square of water as wide as the terrain.
uniform float half_width_m;

layout(location = 0) in vec2 corner;

out vec3 from_eye_m;
flat out float surf_falloff; // with depth
flat out float light;

const float SURF_DEPTH = 0.035;
const float SURGE_RADPS = 0.98175; // a whole number of surges in the animation's period

void main()
{
    surf_falloff = 1.0 / (SURF_DEPTH * (1.0 + 0.25 * sin(SURGE_RADPS * time_s)));
    light = min(ambient_colour.g + sun_colour.g * to_sun.z, 1.0);
    from_eye_m = vec3(corner * half_width_m, 0.0) - eye_m;
    gl_Position = behind_everything(to_clip * vec4(from_eye_m, 1.0));
}
