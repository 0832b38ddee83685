/* What a server tells a pupil of the lesson under way. */
#ifndef COMMON_WORLD_TRAINING_H
#define COMMON_WORLD_TRAINING_H

#include "common/flight/maths.h"
#include "common/world/wording.h"

enum {
    LESSONS_MAX = 64,
    DRILLS_MAX = 6,
    DRILL_TRIES = 3,
    RINGS_SHOWN = 3,
};

typedef enum Medal {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDAL_COUNT,
} Medal;

/* Each says what the drill's progress counts. */
typedef enum DrillTask {
    TASK_RINGS,   /* rings left behind */
    TASK_SPEED,   /* seconds within the band of speed */
    TASK_TURN,    /* degrees */
    TASK_TAIL,    /* seconds close behind a foe */
    TASK_KILL,    /* foes */
    TASK_SURVIVE, /* seconds */
    TASK_EVADE,   /* missiles */
    TASK_COUNT,
} DrillTask;

/* What decides a drill's medal. Less is always better. */
typedef enum Yardstick {
    YARDSTICK_SECONDS,
    YARDSTICK_ROUNDS,
    YARDSTICK_HITS_TAKEN,
    YARDSTICK_FLARES,
    YARDSTICK_COUNT,
} Yardstick;

/* What a lesson may have something to say about. */
typedef enum Occasion {
    OCCASION_ALWAYS,
    OCCASION_TOO_FAST,
    OCCASION_TOO_SLOW,
    OCCASION_SLACK_TURN,
    OCCASION_RING_MISSED,
    OCCASION_RING_ASIDE,
    OCCASION_FOE_ASIDE,
    OCCASION_OUT_OF_RANGE,
    OCCASION_LONG_SHOT,
    OCCASION_CLOSING_FAST,
    OCCASION_ON_TARGET,
    OCCASION_FIRING_WIDE,
    OCCASION_GUN_HOT,
    OCCASION_ON_TAIL,
    OCCASION_HEAD_ON,
    OCCASION_CHASED,
    OCCASION_UNDER_GUNS,
    OCCASION_LOCKING,
    OCCASION_LOCKED,
    OCCASION_MISSILE_AWAY,
    OCCASION_LOCKED_ON,
    OCCASION_MISSILE_FAR,
    OCCASION_MISSILE_NEAR,
    OCCASION_AFTERBURNER,
    OCCASION_COUNT,
} Occasion;

/* As files and JSON spell them. */
extern const char *const MEDAL_NAMES[MEDAL_COUNT];
extern const char *const TASK_NAMES[TASK_COUNT];
extern const char *const YARDSTICK_NAMES[YARDSTICK_COUNT];
extern const char *const OCCASION_NAMES[OCCASION_COUNT];

typedef enum LessonStage {
    LESSON_NONE,     /* an ordinary match */
    LESSON_BRIEFING, /* the pupil flies and reads; weapons are cold and the clock waits */
    LESSON_DRILL,
    LESSON_DRILL_PASSED,
    LESSON_DRILL_FAILED,
    LESSON_OVER,
    LESSON_STAGE_COUNT,
} LessonStage;

/* A drill that is passed earns bronze, and more with a figure that is at most one of these. */
typedef struct Par {
    Yardstick yardstick;
    float silver;
    float gold;
} Par;

typedef struct DrillMark {
    Name title;
    Par par;
    float figure; /* so far, or in the end */
    Medal medal;  /* none until it is passed */
} DrillMark;

/* Both are 0 in a drill that asks for no speed. */
typedef struct SpeedBand {
    float least_mps;
    float most_mps;
} SpeedBand;

typedef struct LessonReport {
    LessonStage stage;
    Name id;
    Name title;
    Medal medal; /* once it is over; none if it was failed */
    int drill_count;
    DrillMark marks[DRILLS_MAX];

    int drill;
    int tries_lost;
    float left_s; /* of the stage */
    DrillTask task;
    float done;
    float wanted;
    Wording instruction;
    SpeedBand band;
    float ring_radius_m;
    int ring_count;
    vec3s rings_m[RINGS_SHOWN]; /* the next first */

    /* In a drill, what to do now. After a failure, its cause; and at the end, how to do better. */
    Occasion occasion;
    Wording feedback; /* may be empty */
} LessonReport;

/* What a drill earns if it is passed with this figure. Each lost try costs it one grade. */
Medal medal_for(Par par, float figure, int tries_lost);

/* That of the whole lesson: the mean of its drills', where a half rounds down. */
Medal medal_of_drills(const DrillMark *marks, int count);

#endif
