uniform float overhead_m;

layout(location = 0) in vec3 position_m;
layout(location = 1) in vec3 merged_m;
layout(location = 2) in vec2 slide_range_m;

out vec3 place_m;
out float haze;

void main()
{
    // A vertex that has arrived must be exactly on its neighbour, or pinholes open between them.
    float distance_m = length(vec3(position_m.xy - eye_m.xy, overhead_m));
    float slid = smoothstep(slide_range_m.x, slide_range_m.y, distance_m);
    place_m = slid < 1.0 ? mix(position_m, merged_m, slid) : merged_m;

    haze = haze_over(GROUND_MIST * distance(place_m, eye_m));
    gl_ClipDistance[0] = place_m.z;
    gl_Position = to_clip * vec4(place_m - eye_m, 1.0);
}
