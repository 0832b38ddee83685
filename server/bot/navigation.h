/* Getting from place to place with nobody to fight. */
#ifndef SERVER_BOT_NAVIGATION_H
#define SERVER_BOT_NAVIGATION_H

#include "common/pilot/autopilot.h"
#include "common/world/view.h"

Steering navigation_fly_through(const View *view, vec3s point_m);

/* The nearest point that is well inside the arena and clear of the land. */
vec3s navigation_made_safe_m(const View *view, vec3s point_m);

/* The middle of the arena, at a height from which the land hides little. */
vec3s navigation_middle_m(const View *view);

/* A point at that height, some way along a bearing. NO_BEARING gives the middle. */
vec3s navigation_along_bearing_m(const View *view, int8_t bearing);

/* The next point to head for on a level circle, the way round that the jet is already going. */
vec3s navigation_orbit_m(const View *view, vec3s centre_m, float radius_m);

#endif
