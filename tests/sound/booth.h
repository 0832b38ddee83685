/* Records what the game would play, in virtual time. */
#ifndef TESTS_SOUND_BOOTH_H
#define TESTS_SOUND_BOOTH_H

#include "tests/sound/tape.h"

typedef struct Booth {
    Audio *audio;
    Scene scene; /* at first scene_in_play */
    bool is_inside;
    bool looks_back;
    Volumes volumes; /* at first the defaults */
    double frame_s;
    double now_s;
    Tape tape;
} Booth;

/* Opens a test that is handed a fresh `booth`. List it with BOOTH_UNIT_TEST. */
#define BOOTH_TEST(name)                                                                           \
    static void name##_in(Booth *booth);                                                           \
    static void name(void **state)                                                                 \
    {                                                                                              \
        name##_in(*state);                                                                         \
    }                                                                                              \
    static void name##_in(Booth *booth)
#define BOOTH_UNIT_TEST(name) cmocka_unit_test_setup_teardown(name, booth_open, booth_close)

int booth_open(void **state);
int booth_close(void **state);

/* Records one frame of any scene, heard from behind its pilot's jet. */
void booth_take(Booth *booth, const Scene *scene);

/* Plays the booth's own scene, in which everything flies straight on. */
void booth_run(Booth *booth, float seconds);

/* The newest of what one ear has heard. */
Signal booth_last(const Booth *booth, Ear ear, float seconds);

/* Runs, and returns what the left ear heard meanwhile. */
Signal booth_listen(Booth *booth, float seconds);

#endif
