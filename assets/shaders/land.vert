// Paint is worked out here, and unless RICH so is light, since pixels are dear in software.
uniform sampler2D grain;  // alpha: broad patches
uniform sampler2D relief; // red and green: the normal; blue: sunlight
uniform float half_width_m;
uniform float overhead_m;

uniform vec3 shore;
uniform vec3 lowland;
uniform vec3 highland;
uniform vec3 summit;
uniform vec3 cliff;
uniform float highland_m;
uniform float summit_m;

layout(location = 0) in vec3 position_m;
layout(location = 1) in vec3 merged_m;
layout(location = 2) in vec2 slide_range_m;

out vec3 soil; // these two are dimmed by the haze
out vec3 rock;
out vec3 veil;       // what the haze adds
out float steepness; // the rock is bare from 0 upwards
out vec3 on_map_m;
out vec2 facing;
out float wooded; // how dark woods are here

const float PATCH_TILE_M = 3100.0;
const float WOODS_SHADE = 0.36;
const float SHORE_M = 9.0;

// A vertex that has arrived must be exactly on its neighbour, or pinholes open between them.
vec3 slid_m()
{
    float distance_m = length(vec3(position_m.xy - eye_m.xy, overhead_m));
    float share = smoothstep(slide_range_m.x, slide_range_m.y, distance_m);
    return share < 1.0 ? mix(position_m, merged_m, share) : merged_m;
}

vec3 soil_colour(vec3 place_m)
{
    float patchy = textureLod(grain, place_m.xy / PATCH_TILE_M, 1.0).a - 0.5;
    float level_m = place_m.z * (1.0 + patchy);
    vec3 colour = mix(lowland, highland, clamp(level_m / highland_m + patchy, 0.0, 1.0));
    colour = mix(colour, summit, smoothstep(0.8 * summit_m, summit_m, level_m));
    return mix(shore, colour, smoothstep(0.5 * SHORE_M, 2.0 * SHORE_M, level_m));
}

void main()
{
    vec3 place_m = slid_m();
    vec4 lie = textureLod(relief, relief_place(place_m.xy, half_width_m), 0.0);
    vec3 normal = relief_normal(lie);

    float haze = haze_over(GROUND_MIST * distance(place_m, eye_m));
    veil = haze * air_colour(place_m - eye_m);
    vec3 light = vec3(1.0 - haze);
#ifndef RICH
    light *= land_light(normal, lie.b);
#endif
    soil = soil_colour(place_m) * light;
    rock = cliff * light;
    steepness = BARE_UPWARD - normal.z;

    float is_green = clamp(8.0 * (lowland.g - lowland.r), 0.3, 1.0);
    wooded = WOODS_SHADE * is_green * smoothstep(SHORE_M, 4.0 * SHORE_M, place_m.z) *
             (1.0 - smoothstep(highland_m, summit_m, place_m.z));

    on_map_m = place_m;
    facing = normal.xy;

    gl_ClipDistance[0] = place_m.z;
    gl_Position = to_clip * vec4(place_m - eye_m, 1.0);
}
