uniform vec2 size_px;

layout(location = 0) in vec2 position_px; // from the top left
layout(location = 1) in vec2 in_place;
layout(location = 2) in vec2 in_stroke;
layout(location = 3) in vec4 in_colour;

out vec2 place;
out vec2 stroke;
out vec4 colour;

void main()
{
    place = in_place;
    stroke = in_stroke;
    colour = in_colour;
    gl_Position = vec4((position_px / size_px * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
