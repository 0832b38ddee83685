uniform mat4 placement; // turns, moves and evenly scales
uniform vec3 livery;
uniform vec4 base; // the chosen paint, and how far it covers the skin
uniform vec3 stick; // pitch, roll and yaw
uniform float afterburner;

layout(location = 0) in vec3 position_m;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 3) in vec4 finish; // gloss, livery, panels, heat
layout(location = 4) in vec4 swing;  // rise for pitch and roll, right for yaw; metres from the hinge

out vec3 on_jet_m;
out vec3 from_eye_m;
out vec3 facing;
out vec3 paint;
out vec3 glow;
out float gloss;
out float panels;

const vec3 EMBER_COLOUR = vec3(0.16, 0.05, 0.02);
const vec3 FLAME_COLOUR = vec3(1.0, 0.72, 0.38);

void main()
{
    vec3 slope = vec3(0.0, -swing.z * stick.z, dot(swing.xy, stick.xy));
    on_jet_m = position_m;
    from_eye_m = (placement * vec4(position_m + swing.w * slope, 1.0)).xyz;
    facing = mat3(placement) * (normal + vec3(dot(normal, slope), 0.0, 0.0));
    paint = mix(mix(colour, base.rgb, base.a * finish.z), livery, finish.y);
    glow = finish.w * mix(EMBER_COLOUR, FLAME_COLOUR, afterburner);
    gloss = finish.x;
    panels = finish.z;
    gl_Position = to_clip * vec4(from_eye_m, 1.0);
}
