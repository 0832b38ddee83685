/* Plays a recording into a scene, at any speed and from any moment. It needs no window. */
#ifndef CLIENT_REPLAY_PLAYBACK_H
#define CLIENT_REPLAY_PLAYBACK_H

#include "client/scene/stage.h"
#include "proto/record/recording.h"

enum {
    /* A jump to a kill or a turning point lands this long before it. */
    LEAD_IN_TICKS = 4 * TICKS_PER_S,
};

/* Large, so playback_open makes it. Read it freely, and change it only with the functions. */
typedef struct Playback {
    Recording *recording;
    Stage stage;
    Ribbons ribbons;

    Moment *moment; /* the newest that has been reached; it and the next lie in `room` */
    Moment *next;   /* its tick is no later at the end */
    float share;    /* of the way from one to the other */
    Moment room[2];
    Moment blended;

    int gear; /* counts the speeds from the slowest */
    bool is_paused;
    SeatId chosen;   /* whose jet to follow */
    SeatId followed; /* another while that one is out of the match; NO_SEAT with none flying */
    unsigned cuts;   /* counts the seeks and changes of jet, across which nothing may be eased */
} Playback;

/* At the start, and playing. `now_s` starts the scene's clock. NULL on failure. */
Playback *playback_open(const char *path, double now_s, Error *error);
void playback_close(Playback *playback);

/* Lets this much real time pass. It skips no tick at any speed, and pauses at the end. */
void playback_advance(Playback *playback, float elapsed_s);

/* Shows that tick, or the nearest that there is, as if it had played up to there. */
void playback_seek(Playback *playback, Tick tick);
void playback_seek_by(Playback *playback, int32_t ticks);

/* Playing on from the end starts again. */
void playback_set_paused(Playback *playback, bool is_paused);

/* One speed up or down, from 0.1 to 8. */
void playback_shift(Playback *playback, int step);
float playback_speed(const Playback *playback);

/* A seat that the match lacks is ignored. */
void playback_follow(Playback *playback, SeatId seat);

/* To the next flying jet by seat, or with -1 the one before. */
void playback_follow_next(Playback *playback, int step);

/* Follows the person with this name, or else any person, if the match had one. */
void playback_follow_person(Playback *playback, const Name *name);

/* Shortly before the next kill, or with -1 the last, following a jet that is in it. Returns whether
 * there is one. With `is_loyal`, only the chosen jet's kills and deaths count. */
bool playback_skip_to_kill(Playback *playback, int step, bool is_loyal);

/* What the scene shows beyond the match, until the next seek. The point may be NULL. */
void playback_show_aids(Playback *playback, bool has_ribbons, const TurningPoint *point);

/* Both from the recording's first tick. */
int32_t playback_ticks_played(const Playback *playback);
int32_t playback_ticks_in_all(const Playback *playback);

/* Why the followed jet cannot be taken over now, as a sentence, or NULL if it can. */
const char *playback_bar_to_flying(const Playback *playback);

#endif
