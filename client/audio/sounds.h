/* Every sound of the game: how it is made, how loud it is and how far it carries. */
#ifndef CLIENT_AUDIO_SOUNDS_H
#define CLIENT_AUDIO_SOUNDS_H

#include "client/audio/synth.h"

/* The rate of fire that SOUND_CANNON has at a pitch of 1. */
#define SOUND_CANNON_ROUNDS_PER_S 30.0F

typedef enum SoundId {
    SOUND_ENGINE,
    SOUND_AFTERBURNER,
    SOUND_WIND,
    SOUND_BUFFET,

    SOUND_CANNON,
    SOUND_OVERHEAT,
    SOUND_HIT_GIVEN,
    SOUND_HIT_TAKEN,
    SOUND_STRIKE, /* a round hits somebody else */
    SOUND_NEAR_MISS,
    SOUND_LAUNCH,
    SOUND_ROCKET,
    SOUND_FLARE,
    SOUND_EXPLOSION,
    SOUND_WARHEAD,
    SOUND_SPLASH,

    SOUND_KILL,
    SOUND_NEWS,
    SOUND_WON,
    SOUND_LOST,

    SOUND_SEEKING, /* the pilot's own seeker */
    SOUND_LOCK,
    SOUND_SOUGHT, /* a foe's */
    SOUND_LOCKED_ON,
    SOUND_MISSILE_WARNING,
    SOUND_PULL_UP,
    SOUND_STALL,
    SOUND_BOUNDARY,
    SOUND_COUNT,
} SoundId;

/* Which of the player's volumes applies. */
typedef enum Bus {
    BUS_ENGINES,
    BUS_EFFECTS,
    BUS_WARNINGS,
    BUS_COUNT,
} Bus;

typedef struct Sound {
    Bus bus;
    float gain;
    float near_m;  /* it is no louder closer than this */
    float reach_m; /* and silent beyond this */
    Recipe recipe;
} Sound;

const Sound *sound_of(SoundId id);

#endif
