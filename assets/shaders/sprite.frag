uniform sampler2D pictures; // red: how well lit; green: how hot; alpha: how dense

in vec2 place;
in vec4 lit;
in vec3 shaded;
in float burning;
out vec4 pixel;

void main()
{
    vec4 picture = textureLod(pictures, place, 0.0);
    float density = is_behind_land(gl_FragCoord.xyz) ? 0.0 : picture.a;
    pixel = vec4(mix(shaded, lit.rgb, mix(picture.r, picture.g, burning)), lit.a) * density;
}
