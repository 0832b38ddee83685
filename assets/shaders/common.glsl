// Opens every shader: the frame's constants, and the light that everything stands in.
// Positions are relative to the eye, in the world's axes.

layout(std140) uniform Frame {
    mat4 to_clip;
    vec3 eye_m;
    float time_s;
    vec3 to_sun;
    float visibility_m;
    vec3 haze_colour;
    float mist; // how much is hidden by the cloud that the eye is in
    vec3 sun_colour;
    vec3 ambient_colour;
    vec3 glare_colour;
    vec3 zenith_colour;
    vec3 low_sky_colour;
    vec3 deep_sea_colour;
    vec3 far_sea_colour;
    vec3 cloud_colour;
    vec2 screen_px;
};

const float MIST_DEPTH_M = 350.0;

// The clear sky in a unit direction. Below the horizon it is all haze.
vec3 sky_colour(vec3 direction)
{
    float height = max(direction.z, 0.0);
    vec3 blue = mix(zenith_colour, low_sky_colour, exp(-3.0 * height));
    vec3 sky = mix(blue, haze_colour, exp(-11.0 * height));

    float from_sun = 1.0 - dot(direction, to_sun);
    float glow = 0.5 * exp(-26.0 * from_sun) + 0.26 * exp(-3.5 * from_sun);
    return mix(mix(sky, glare_colour, glow), haze_colour, mist);
}

// What distance turns a thing into: warm towards the sun, and cool away from it.
vec3 air_colour(vec3 from_eye_m)
{
    return sky_colour(normalize(vec3(from_eye_m.xy, 1e-4)));
}

// The share of a thing's colour that the air between replaces.
float haze_over(float distance_m)
{
    float through_mist = 1.0 - mist * min(distance_m / MIST_DEPTH_M, 1.0);
    return 1.0 - through_mist * exp(-distance_m / visibility_m);
}

// The air is this much thicker on the way to the ground than between jets.
const float GROUND_MIST = 1.5;

// Land whose normal points less upward than this is bare rock.
const float BARE_UPWARD = 0.7;

// Where a place on the map lies in the relief, whose texels are centred on the grid's points.
vec2 relief_place(vec2 place_m, float half_width_m)
{
    const float half_texel = 0.5 / 512.0;
    return place_m * (0.5 / half_width_m) + 0.5 + half_texel;
}

vec3 relief_normal(vec4 lie)
{
    vec2 tilt = 2.0 * lie.rg - 1.0;
    return vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0)));
}

// Slopes that face away from the sun get what the land opposite throws back.
vec3 land_light(vec3 normal, float sunlit)
{
    float sunward = dot(normal, to_sun);
    float direct = sunlit * max(sunward, 0.0);
    float thrown_back = 0.16 * (1.0 - normal.z) * (1.0 - direct);
    return ambient_colour * (0.72 + 0.24 * normal.z + 0.12 * sunward) +
           sun_colour * (direct * (0.92 - 0.3 * direct) + thrown_back);
}

// Where the land was drawn into the underlay, the screen's own depths know nothing of it.
uniform sampler2D land_depth;

bool is_behind_land(vec3 window_place)
{
#ifdef RICH
    return false;
#else
    return window_place.z > textureLod(land_depth, window_place.xy / screen_px, 0.0).r;
#endif
}

// At the same pixel, but at a depth that only what is at least 1,000 km away would have.
vec4 behind_everything(vec4 clip)
{
    return vec4(clip.xy, 0.999996 * clip.w, clip.w);
}
