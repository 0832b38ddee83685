uniform sampler2D grain;  // red: grit; green: woods; blue: the slope of knolls; alpha: patches
uniform sampler2D crags;  // red and green: slope; blue: height
uniform sampler2D relief; // red and green: the normal; blue: sunlight
uniform float half_width_m;
uniform float strata;

in vec3 soil;
in vec3 rock;
in vec3 veil;
in float steepness;
in vec3 on_map_m;
in vec2 facing;
in float wooded;

out vec4 pixel;

const float GRAIN_TILE_M = 760.0;
const float STRATA_PER_M = 1.0 / 61.0;
const vec3 WOODS_ABSORB = vec3(1.35, 0.9, 0.9);

// Each bed of rock grows paler towards its top, and then ends sharply.
float banding(float bend)
{
    float bed = fract(on_map_m.z * STRATA_PER_M + bend);
    return 1.0 + strata * (0.4 * min(bed, 6.0 - 6.0 * bed) - 0.16);
}

#ifdef RICH

const float CLOSE_GRAIN_TILE_M = 120.0;
const float CRAG_TILE_M = 830.0;
const float CLOSE_CRAG_TILE_M = 113.0;
const float TREE_TILE_M = 61.0;

// The slope and the height of broken rock, laid on from whichever sides the land faces.
vec4 crag(vec3 normal, float tile_m)
{
    vec3 place = on_map_m / tile_m;
    vec3 east = texture(crags, place.yz).rgb - 0.5;
    vec3 north = texture(crags, place.xz).rgb - 0.5;
    vec3 top = texture(crags, place.xy).rgb - 0.5;

    vec3 share = normal * normal * normal * normal;
    share /= share.x + share.y + share.z;
    return share.x * vec4(0.0, east) + share.y * vec4(north.r, 0.0, north.gb) +
           share.z * vec4(top.rg, 0.0, top.b);
}

void main()
{
    vec4 lie = texture(relief, relief_place(on_map_m.xy, half_width_m));
    vec3 normal = relief_normal(lie);
    vec4 broken = crag(normal, CRAG_TILE_M) + 0.55 * crag(normal, CLOSE_CRAG_TILE_M);
    vec4 broad = texture(grain, on_map_m.xy / GRAIN_TILE_M);
    vec4 close = texture(grain, on_map_m.xy / CLOSE_GRAIN_TILE_M) - 0.5;
    vec3 trees = texture(crags, on_map_m.xy / TREE_TILE_M).rgb - 0.5;

    float bare = smoothstep(0.0, 0.05, BARE_UPWARD - normal.z + 0.4 * broken.w + 0.06 * close.r);
    float woods = smoothstep(0.35, 0.6, broad.g + 0.9 * trees.b + 0.4 * close.r);
    vec3 green = soil * (0.85 + 0.3 * broad.a + 0.2 * close.r + 0.2 * close.a) *
                 (1.0 - wooded * woods * (1.0 - 1.5 * trees.b) * WOODS_ABSORB);
    vec3 stone = rock * banding(0.5 * broken.w) * (1.0 + 0.55 * broken.w + 0.15 * close.r);

    vec3 slope = mix(0.6 * broken.xyz + vec3(3.0 * wooded * woods * trees.rg, 0.0),
                     2.4 * broken.xyz, bare);
    pixel = vec4(mix(green, stone, bare) * land_light(normalize(normal - slope), lie.b) + veil, 1.0);
}

#else

// One look at the grain must do: from the side for a wall, else from above with its knolls sunward.
void main()
{
    vec2 wall_m = vec2(on_map_m.z, abs(facing.x) > abs(facing.y) ? on_map_m.y : on_map_m.x);
    vec2 sunward = normalize(to_sun.xy);
    vec2 floor_m = mat2(sunward.x, -sunward.y, sunward.y, sunward.x) * on_map_m.xy;
    vec4 lie = texture(grain, (steepness > 0.1 ? wall_m : floor_m) / GRAIN_TILE_M, -0.5) -
               vec4(0.5, 0.0, 0.5, 0.5);

    float bare = clamp(14.0 * steepness + 3.0 * lie.a + 0.7 * lie.r, 0.0, 1.0);
    vec3 green = soil * (1.0 - wooded * lie.g * WOODS_ABSORB);
    vec3 colour = mix(green, rock * banding(0.3 * lie.a), bare);
    pixel = vec4(colour * (1.0 + 0.3 * lie.r - 0.55 * lie.b + 0.25 * lie.a) + veil, 1.0);
}

#endif
