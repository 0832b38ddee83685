uniform sampler2D sharp_noise;

in vec3 ray;
in vec3 clear_sky;
out vec4 pixel;

const vec2 CIRRUS_TILES_PER_RAY = vec2(0.09, 0.22);
const float CIRRUS_DEPTH = 0.9;

void main()
{
    vec2 overhead = ray.xy / (ray.z + 0.12);
    float cirrus = max(texture(sharp_noise, overhead * CIRRUS_TILES_PER_RAY).a - 0.52, 0.0);
    float clear_of_haze = min(4.0 * ray.z, 1.0) * (1.0 - mist);
    pixel = vec4(mix(clear_sky, cloud_colour, CIRRUS_DEPTH * cirrus * clear_of_haze), 1.0);
}
