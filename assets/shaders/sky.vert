// The upper half of the dome. Colour is worked out here, since pixels are dear in software.
layout(location = 0) in vec3 direction;

out vec3 ray;
out vec3 clear_sky;

const float DOME_RADIUS_M = 1000.0;

void main()
{
    ray = direction;
    clear_sky = sky_colour(direction);
    gl_Position = behind_everything(to_clip * vec4(direction * DOME_RADIUS_M, 1.0));
}
