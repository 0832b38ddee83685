/* A lesson, as its file gives it: a few drills, flown one after another. */
#ifndef SERVER_SCHOOL_LESSON_H
#define SERVER_SCHOOL_LESSON_H

#include "common/pilot/chaser.h"
#include "common/world/training.h"

enum {
    RINGS_MAX = 24,
    PARTNERS_MAX = 4,
    REMARKS_MAX = 16,
    LESSON_SEATS = 1 + PARTNERS_MAX,
};

#define LESSON_ARENA ((Arena){.half_width_m = 10000, .ceiling_m = 8000})

/* Every drill begins this far west of the middle, facing east. */
#define LESSON_START_WEST_M 6000.0F

typedef enum PartnerKind {
    PARTNER_DRONE,    /* flies a pattern, and never fires */
    PARTNER_GUNNER,   /* chases the pupil with its gun */
    PARTNER_LAUNCHER, /* launches one missile, and flies its pattern */
    PARTNER_BOT,
    PARTNER_KIND_COUNT,
} PartnerKind;

/* A foe. It appears by the pupil's level heading at that moment. */
typedef struct PartnerPlan {
    PartnerKind kind;
    uint8_t aircraft;
    float after_s; /* of the drill */
    float ahead_m;
    float right_m;
    float up_m;
    float heading_deg; /* to the right of the pupil's */
    float speed_mps;
    float health;

    float turn_degps; /* of its pattern; to the right */
    float reverse_s;  /* after which the pattern turns the other way; 0 for never */
    float attack_s;   /* after which a gunner gives up, and flies its pattern */
    Flaws flaws;      /* of all but a drone; a bot's add to those of its skill */
    float pull;       /* the share of its hardest turn that such a pilot uses */
    SkillId skill;    /* of a bot */
} PartnerPlan;

typedef struct Remark {
    Occasion occasion;
    Wording words;
} Remark;

typedef struct Drill {
    Name title;
    Wording instruction;
    Wording advice; /* for a better medal */
    float height_m;
    float speed_mps;
    bool has_missiles;

    DrillTask task;
    float wanted; /* of what the task counts; at least 1 */
    float limit_s;
    SpeedBand band;
    Par par;

    float ring_radius_m;
    int ring_count;
    vec3s rings_m[RINGS_MAX];
    int partner_count;
    PartnerPlan partners[PARTNERS_MAX];
    int remark_count;
    Remark remarks[REMARKS_MAX]; /* the most pressing first */
} Drill;

/* Plain data, whose indices are those of one catalog. */
typedef struct Lesson {
    Name id;
    Name title;
    uint8_t map;
    uint32_t land_seed;
    uint8_t aircraft;
    int drill_count;
    Drill drills[DRILLS_MAX];
} Lesson;

static inline vec3s drill_start_m(const Drill *drill)
{
    return vec3_of(-LESSON_START_WEST_M, 0, drill->height_m);
}

#endif
