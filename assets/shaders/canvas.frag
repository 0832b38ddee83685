// Strokes and letters carry a dark halo, so that they read against sky, cloud and sea alike.
uniform sampler2D glyphs; // red: ink; green: halo
uniform float halo_px;

in vec2 place;
in vec2 stroke; // pixels from the middle of a line, and half its width
in vec4 colour;
out vec4 pixel;

const float HALO_DARKNESS = 0.72;

void main()
{
    float inside_px = stroke.y - abs(stroke.x);
    vec2 line = clamp(vec2(inside_px + 0.5, inside_px / halo_px + 1.0), 0.0, 1.0);
    vec2 cover = line * textureLod(glyphs, place, 0.0).rg;
    pixel = vec4(colour.rgb * cover.r, mix(HALO_DARKNESS * cover.g, 1.0, cover.r)) * colour.a;
}
