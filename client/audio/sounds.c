#include "client/audio/sounds.h"

/* A roar, with the whine of the compressor above it. */
static const Sound ENGINE = {
    .bus = BUS_ENGINES,
    .gain = 0.42F,
    .near_m = 100,
    .reach_m = 2200,
    .recipe.length_s = 3,
    .recipe.loops = true,
    .recipe.layers = {{TIMBRE_RUMBLE, .level = 1, .hz = 260},
                      {TIMBRE_HISS, .level = 0.5F, .hz = 800},
                      {TIMBRE_HISS, .level = 0.14F, .hz = 2100, .resonance = 30},
                      {TIMBRE_PURE, .level = 0.14F, .hz = 1400},
                      {TIMBRE_PURE, .level = 0.05F, .hz = 3150}},
};

/* Deeper than the engine, and it crackles. */
static const Sound AFTERBURNER = {
    .bus = BUS_ENGINES,
    .gain = 0.36F,
    .near_m = 130,
    .reach_m = 3000,
    .recipe.length_s = 2.5F,
    .recipe.loops = true,
    .recipe.grit = 2,
    .recipe.layers = {{TIMBRE_RUMBLE, .level = 1, .hz = 110, .resonance = 0.5F},
                      {TIMBRE_HISS, .level = 0.55F, .hz = 320, .flutter = 0.6F, .flutter_hz = 14},
                      {TIMBRE_HISS, .level = 0.25F, .hz = 1300, .flutter = 0.9F, .flutter_hz = 38}},
};

static const Sound WIND = {
    .bus = BUS_ENGINES,
    .gain = 0.2F,
    .recipe.length_s = 3.5F,
    .recipe.loops = true,
    .recipe.layers = {{TIMBRE_HISS, .level = 1, .hz = 900, .resonance = 0.5F},
                      {TIMBRE_HISS, .level = 0.6F, .hz = 2600, .flutter = 0.3F, .flutter_hz = 2},
                      {TIMBRE_HISS, .level = 0.25F, .hz = 1500, .resonance = 8}},
};

/* The air breaks away from a hard-working wing. */
static const Sound BUFFET = {
    .bus = BUS_ENGINES,
    .gain = 0.36F,
    .recipe.length_s = 2,
    .recipe.loops = true,
    .recipe.layers = {{TIMBRE_RUMBLE, .level = 1, .hz = 150, .flutter = 0.85F, .flutter_hz = 11},
                      {TIMBRE_HISS, .level = 0.45F, .hz = 520, .flutter = 0.7F, .flutter_hz = 17}},
};

/* Each round is a thump and a crack. */
static const Sound CANNON = {
    .bus = BUS_EFFECTS,
    .gain = 0.5F,
    .near_m = 110,
    .reach_m = 2500,
    .recipe.length_s = 1,
    .recipe.loops = true,
    .recipe.grit = 2.5F,
    .recipe.layers = {{TIMBRE_PURE, .level = 1, .hz = 190, .to_hz = 60, .decay_s = 0.045F,
                       .repeats = 29, .every_s = 1 / SOUND_CANNON_ROUNDS_PER_S},
                      {TIMBRE_HISS, .level = 0.9F, .hz = 1700, .to_hz = 500, .decay_s = 0.03F,
                       .repeats = 29, .every_s = 1 / SOUND_CANNON_ROUNDS_PER_S},
                      {TIMBRE_RUMBLE, .level = 0.5F, .hz = 400, .decay_s = 0.06F, .repeats = 29,
                       .every_s = 1 / SOUND_CANNON_ROUNDS_PER_S}},
};

/* The breech jams, and the barrels vent. */
static const Sound OVERHEAT = {
    .bus = BUS_EFFECTS,
    .gain = 0.4F,
    .recipe.length_s = 0.9F,
    .recipe.layers = {{TIMBRE_HISS, .level = 1, .hz = 1100, .resonance = 6, .decay_s = 0.07F,
                       .repeats = 1, .every_s = 0.09F},
                      {TIMBRE_HISS, .level = 0.4F, .hz = 5500, .to_hz = 3000, .resonance = 2,
                       .at_s = 0.1F, .attack_s = 0.05F, .hold_s = 0.1F, .decay_s = 0.6F}},
};

/* A bright tick, well above the cannon that it must be heard through. */
static const Sound HIT_GIVEN = {
    .bus = BUS_EFFECTS,
    .gain = 0.45F,
    .recipe.length_s = 0.14F,
    .recipe.layers = {{TIMBRE_PURE, .level = 1, .hz = 2350, .hold_s = 0.015F, .decay_s = 0.12F},
                      {TIMBRE_PURE, .level = 0.5F, .hz = 3520, .decay_s = 0.07F},
                      {TIMBRE_HISS, .level = 0.3F, .hz = 5000, .decay_s = 0.015F}},
};

/* A blow on sheet metal. */
static const Sound HIT_TAKEN = {
    .bus = BUS_EFFECTS,
    .gain = 0.7F,
    .recipe.length_s = 0.4F,
    .recipe.grit = 2,
    .recipe.layers = {{TIMBRE_PURE, .level = 1, .hz = 150, .to_hz = 50, .decay_s = 0.25F},
                      {TIMBRE_HISS, .level = 1, .hz = 2200, .to_hz = 700, .decay_s = 0.08F},
                      {TIMBRE_PURE, .level = 0.4F, .hz = 587, .decay_s = 0.38F},
                      {TIMBRE_PURE, .level = 0.3F, .hz = 941, .decay_s = 0.28F},
                      {TIMBRE_PURE, .level = 0.2F, .hz = 1523, .decay_s = 0.2F}},
};

static const Sound STRIKE = {
    .bus = BUS_EFFECTS,
    .gain = 0.45F,
    .near_m = 60,
    .reach_m = 900,
    .recipe.length_s = 0.2F,
    .recipe.grit = 1.5F,
    .recipe.layers = {{TIMBRE_HISS, .level = 1, .hz = 1800, .to_hz = 800, .decay_s = 0.07F},
                      {TIMBRE_HISS, .level = 0.6F, .hz = 760, .resonance = 15, .decay_s = 0.18F}},
};

/* The snap of a shock wave, and a whizz that falls away. */
static const Sound NEAR_MISS = {
    .bus = BUS_EFFECTS,
    .gain = 0.55F,
    .near_m = 15,
    .reach_m = 120,
    .recipe.length_s = 0.22F,
    .recipe.grit = 1.5F,
    .recipe.layers = {{TIMBRE_HISS, .level = 1, .hz = 4500, .decay_s = 0.012F},
                      {TIMBRE_HISS, .level = 0.6F, .hz = 3400, .to_hz = 900, .resonance = 7,
                       .attack_s = 0.015F, .decay_s = 0.19F}},
};

/* The rail lets go, and the motor lights. */
static const Sound LAUNCH = {
    .bus = BUS_EFFECTS,
    .gain = 0.65F,
    .near_m = 90,
    .reach_m = 2500,
    .recipe.length_s = 1.4F,
    .recipe.grit = 1.5F,
    .recipe.layers = {{TIMBRE_PURE, .level = 1, .hz = 130, .to_hz = 45, .decay_s = 0.2F},
                      {TIMBRE_HISS, .level = 0.9F, .hz = 2600, .to_hz = 500, .resonance = 0.8F,
                       .attack_s = 0.06F, .hold_s = 0.15F, .decay_s = 1.15F},
                      {TIMBRE_RUMBLE, .level = 0.7F, .hz = 300, .attack_s = 0.04F, .decay_s = 1}},
};

static const Sound ROCKET = {
    .bus = BUS_EFFECTS,
    .gain = 0.35F,
    .near_m = 50,
    .reach_m = 1200,
    .recipe.length_s = 1.5F,
    .recipe.loops = true,
    .recipe.grit = 1,
    .recipe.layers = {{TIMBRE_HISS, .level = 1, .hz = 1900, .resonance = 1},
                      {TIMBRE_HISS, .level = 0.7F, .hz = 600, .flutter = 0.6F, .flutter_hz = 46}},
};

/* A pop and a fizz. */
static const Sound FLARE = {
    .bus = BUS_EFFECTS,
    .gain = 0.5F,
    .near_m = 50,
    .reach_m = 900,
    .recipe.length_s = 0.7F,
    .recipe.grit = 1,
    .recipe.layers = {{TIMBRE_PURE, .level = 1, .hz = 420, .to_hz = 110, .decay_s = 0.09F},
                      {TIMBRE_HISS, .level = 0.6F, .hz = 1200, .decay_s = 0.04F},
                      {TIMBRE_HISS, .level = 0.25F, .hz = 4800, .to_hz = 3000, .attack_s = 0.03F,
                       .decay_s = 0.65F, .flutter = 0.6F, .flutter_hz = 43}},
};

/* A crack, a blast, and debris in a long rumble. */
static const Sound EXPLOSION = {
    .bus = BUS_EFFECTS,
    .gain = 0.9F,
    .near_m = 350,
    .reach_m = 7000,
    .recipe.length_s = 3,
    .recipe.grit = 3,
    .recipe.layers = {{TIMBRE_HISS, .level = 0.9F, .hz = 2400, .to_hz = 400, .decay_s = 0.25F},
                      {TIMBRE_PURE, .level = 1, .hz = 95, .to_hz = 28, .decay_s = 0.9F},
                      {TIMBRE_RUMBLE, .level = 1, .hz = 900, .to_hz = 70, .attack_s = 0.01F,
                       .decay_s = 2.9F},
                      {TIMBRE_HISS, .level = 0.16F, .hz = 1500, .to_hz = 600, .attack_s = 0.2F,
                       .decay_s = 2, .flutter = 0.9F, .flutter_hz = 19}},
};

static const Sound WARHEAD = {
    .bus = BUS_EFFECTS,
    .gain = 0.75F,
    .near_m = 220,
    .reach_m = 4000,
    .recipe.length_s = 1.2F,
    .recipe.grit = 3,
    .recipe.layers = {{TIMBRE_HISS, .level = 1, .hz = 3000, .to_hz = 700, .decay_s = 0.14F},
                      {TIMBRE_PURE, .level = 0.9F, .hz = 140, .to_hz = 45, .decay_s = 0.35F},
                      {TIMBRE_RUMBLE, .level = 0.8F, .hz = 1300, .to_hz = 140, .decay_s = 1.15F}},
};

/* A plunge, and spray that rains back. */
static const Sound SPLASH = {
    .bus = BUS_EFFECTS,
    .gain = 0.8F,
    .near_m = 250,
    .reach_m = 4000,
    .recipe.length_s = 1.9F,
    .recipe.grit = 1.5F,
    .recipe.layers = {{TIMBRE_PURE, .level = 0.8F, .hz = 110, .to_hz = 40, .decay_s = 0.4F},
                      {TIMBRE_HISS, .level = 1, .hz = 700, .to_hz = 2200, .attack_s = 0.03F,
                       .decay_s = 0.8F},
                      {TIMBRE_HISS, .level = 0.45F, .hz = 4200, .to_hz = 2400, .attack_s = 0.3F,
                       .decay_s = 1.55F, .flutter = 0.35F, .flutter_hz = 23}},
};

/* A rising chord, which waits for the crack of the explosion to pass. */
static const Sound KILL = {
    .bus = BUS_EFFECTS,
    .gain = 0.45F,
    .recipe.length_s = 1.15F,
    .recipe.layers = {{TIMBRE_PURE, .level = 0.8F, .hz = 784, .at_s = 0.25F, .decay_s = 0.4F},
                      {TIMBRE_PURE, .level = 0.8F, .hz = 988, .at_s = 0.33F, .decay_s = 0.45F},
                      {TIMBRE_PURE, .level = 1, .hz = 1175, .at_s = 0.41F, .decay_s = 0.7F},
                      {TIMBRE_PURE, .level = 0.3F, .hz = 2350, .at_s = 0.41F, .decay_s = 0.4F}},
};

/* A bell, struck twice. */
static const Sound NEWS = {
    .bus = BUS_EFFECTS,
    .gain = 0.28F,
    .recipe.length_s = 0.7F,
    .recipe.layers = {{TIMBRE_PURE, .level = 1, .hz = 659, .decay_s = 0.5F, .repeats = 1,
                       .every_s = 0.18F},
                      {TIMBRE_PURE, .level = 0.4F, .hz = 1977, .decay_s = 0.25F, .repeats = 1,
                       .every_s = 0.18F}},
};

/* Up a major chord, to its octave. */
static const Sound WON = {
    .bus = BUS_EFFECTS,
    .gain = 0.34F,
    .recipe.length_s = 1.6F,
    .recipe.layers = {{TIMBRE_REED, .level = 0.8F, .hz = 392, .decay_s = 0.7F},
                      {TIMBRE_REED, .level = 0.8F, .hz = 494, .at_s = 0.14F, .decay_s = 0.9F},
                      {TIMBRE_REED, .level = 0.8F, .hz = 587, .at_s = 0.28F, .decay_s = 1.2F},
                      {TIMBRE_REED, .level = 1, .hz = 784, .at_s = 0.42F, .hold_s = 0.2F,
                       .decay_s = 0.95F}},
};

/* Down a minor one. */
static const Sound LOST = {
    .bus = BUS_EFFECTS,
    .gain = 0.3F,
    .recipe.length_s = 1.6F,
    .recipe.layers = {{TIMBRE_REED, .level = 0.8F, .hz = 587, .decay_s = 0.6F},
                      {TIMBRE_REED, .level = 0.8F, .hz = 466, .at_s = 0.22F, .decay_s = 0.8F},
                      {TIMBRE_REED, .level = 1, .hz = 392, .at_s = 0.44F, .hold_s = 0.15F,
                       .decay_s = 1}},
};

/* A growl. */
static const Sound SEEKING = {
    .bus = BUS_WARNINGS,
    .gain = 0.13F,
    .recipe.length_s = 1,
    .recipe.loops = true,
    .recipe.layers = {{TIMBRE_REED, .level = 1, .hz = 400, .flutter = 0.85F, .flutter_hz = 28}},
};

/* A steady, clear tone. */
static const Sound LOCK = {
    .bus = BUS_WARNINGS,
    .gain = 0.11F,
    .recipe.length_s = 1,
    .recipe.loops = true,
    .recipe.layers = {{TIMBRE_PURE, .level = 1, .hz = 1320, .flutter = 0.2F, .flutter_hz = 8},
                      {TIMBRE_PURE, .level = 0.2F, .hz = 2640}},
};

/* A foe's attention comes as pips, which quicken as the danger grows. */
static const Sound SOUGHT = {
    .bus = BUS_WARNINGS,
    .gain = 0.12F,
    .recipe.length_s = 0.8F,
    .recipe.loops = true,
    .recipe.layers = {{TIMBRE_REED, .level = 1, .hz = 740, .attack_s = 0.004F, .hold_s = 0.05F,
                       .decay_s = 0.03F}},
};

static const Sound LOCKED_ON = {
    .bus = BUS_WARNINGS,
    .gain = 0.16F,
    .recipe.length_s = 0.25F,
    .recipe.loops = true,
    .recipe.layers = {{TIMBRE_REED, .level = 1, .hz = 880, .attack_s = 0.004F, .hold_s = 0.09F,
                       .decay_s = 0.03F}},
};

/* Two notes in turn. */
static const Sound MISSILE_WARNING = {
    .bus = BUS_WARNINGS,
    .gain = 0.22F,
    .recipe.length_s = 0.24F,
    .recipe.loops = true,
    .recipe.layers = {{TIMBRE_REED, .level = 1, .hz = 1480, .attack_s = 0.004F, .hold_s = 0.08F,
                       .decay_s = 0.03F},
                      {TIMBRE_REED, .level = 1, .hz = 1110, .at_s = 0.12F, .attack_s = 0.004F,
                       .hold_s = 0.08F, .decay_s = 0.03F}},
};

/* Two whoops that go the way the nose must. */
static const Sound PULL_UP = {
    .bus = BUS_WARNINGS,
    .gain = 0.26F,
    .recipe.length_s = 1,
    .recipe.loops = true,
    .recipe.layers = {{TIMBRE_REED, .level = 1, .hz = 380, .to_hz = 1000, .attack_s = 0.02F,
                       .hold_s = 0.24F, .decay_s = 0.05F, .repeats = 1, .every_s = 0.36F}},
};

/* A low horn. */
static const Sound STALL = {
    .bus = BUS_WARNINGS,
    .gain = 0.2F,
    .recipe.length_s = 0.5F,
    .recipe.loops = true,
    .recipe.layers = {{TIMBRE_REED, .level = 1, .hz = 250, .attack_s = 0.01F, .hold_s = 0.3F,
                       .decay_s = 0.08F},
                      {TIMBRE_REED, .level = 0.6F, .hz = 315, .attack_s = 0.01F, .hold_s = 0.3F,
                       .decay_s = 0.08F}},
};

/* A doorbell, high and then low. */
static const Sound BOUNDARY = {
    .bus = BUS_WARNINGS,
    .gain = 0.24F,
    .recipe.length_s = 1.2F,
    .recipe.loops = true,
    .recipe.layers = {{TIMBRE_REED, .level = 1, .hz = 660, .hold_s = 0.05F, .decay_s = 0.45F},
                      {TIMBRE_REED, .level = 1, .hz = 523, .at_s = 0.25F, .hold_s = 0.05F,
                       .decay_s = 0.6F}},
};

const Sound *sound_of(SoundId id)
{
    static const Sound *const sounds[SOUND_COUNT] = {
        [SOUND_ENGINE] = &ENGINE,
        [SOUND_AFTERBURNER] = &AFTERBURNER,
        [SOUND_WIND] = &WIND,
        [SOUND_BUFFET] = &BUFFET,
        [SOUND_CANNON] = &CANNON,
        [SOUND_OVERHEAT] = &OVERHEAT,
        [SOUND_HIT_GIVEN] = &HIT_GIVEN,
        [SOUND_HIT_TAKEN] = &HIT_TAKEN,
        [SOUND_STRIKE] = &STRIKE,
        [SOUND_NEAR_MISS] = &NEAR_MISS,
        [SOUND_LAUNCH] = &LAUNCH,
        [SOUND_ROCKET] = &ROCKET,
        [SOUND_FLARE] = &FLARE,
        [SOUND_EXPLOSION] = &EXPLOSION,
        [SOUND_WARHEAD] = &WARHEAD,
        [SOUND_SPLASH] = &SPLASH,
        [SOUND_KILL] = &KILL,
        [SOUND_NEWS] = &NEWS,
        [SOUND_WON] = &WON,
        [SOUND_LOST] = &LOST,
        [SOUND_SEEKING] = &SEEKING,
        [SOUND_LOCK] = &LOCK,
        [SOUND_SOUGHT] = &SOUGHT,
        [SOUND_LOCKED_ON] = &LOCKED_ON,
        [SOUND_MISSILE_WARNING] = &MISSILE_WARNING,
        [SOUND_PULL_UP] = &PULL_UP,
        [SOUND_STALL] = &STALL,
        [SOUND_BOUNDARY] = &BOUNDARY,
    };
    return sounds[id];
}
