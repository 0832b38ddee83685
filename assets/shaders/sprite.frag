uniform sampler2D pictures; // red: how well lit; alpha: how dense

in vec2 place;
in vec4 lit;
in vec3 shaded;
out vec4 pixel;

void main()
{
    vec4 picture = textureLod(pictures, place, 0.0);
    pixel = vec4(mix(shaded, lit.rgb, picture.r), lit.a) * picture.a;
}
