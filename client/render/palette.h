/* The colours of the game. Those of sky and sea go by the hour, in daylight.c. */
#ifndef CLIENT_RENDER_PALETTE_H
#define CLIENT_RENDER_PALETTE_H

#include "common/world/team.h"

/* Red, green, blue and opacity, as they reach the screen. */
typedef vec4s Colour;

static const Colour COLOUR_INK = {{0.97F, 0.99F, 1.00F, 1}};
static const Colour COLOUR_MUTED = {{0.74F, 0.82F, 0.89F, 1}};
static const Colour COLOUR_PANEL = {{0.02F, 0.06F, 0.12F, 0.72F}};
static const Colour COLOUR_OWN = {{0.36F, 1.00F, 0.76F, 1}};
static const Colour COLOUR_SHIELD = {{0.35F, 0.72F, 1.00F, 1}};
static const Colour COLOUR_FOE = {{1.00F, 0.33F, 0.27F, 1}};
static const Colour COLOUR_CAUTION = {{1.00F, 0.79F, 0.25F, 1}};
static const Colour COLOUR_BOT = {{0.78F, 0.62F, 1.00F, 1}}; /* of its mark, and of nothing else */

/* Paint, flags and scores go by side. The HUD's marks go by friend and foe, whatever the side. */
static const Colour COLOUR_BLUE_SIDE = {{0.27F, 0.62F, 1.00F, 1}};
static const Colour COLOUR_RED_SIDE = {{1.00F, 0.27F, 0.33F, 1}};

static const Colour COLOUR_FIRE = {{1.00F, 0.47F, 0.10F, 1}};
static const Colour COLOUR_FLASH = {{1.00F, 0.92F, 0.68F, 1}};
static const Colour COLOUR_SMOKE = {{0.17F, 0.16F, 0.16F, 1}};
static const Colour COLOUR_DUST = {{0.66F, 0.58F, 0.47F, 1}};
static const Colour COLOUR_BURNER_TIP = {{0.35F, 0.72F, 1.00F, 1}};
static const Colour COLOUR_VAPOUR = {{1.00F, 0.99F, 0.97F, 1}};

static inline Colour colour_of_side(Team team)
{
    return team == TEAM_RED ? COLOUR_RED_SIDE : COLOUR_BLUE_SIDE;
}

static inline Colour colour_faded(Colour colour, float opacity)
{
    colour.a *= opacity;
    return colour;
}

#endif
