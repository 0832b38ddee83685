/* What there is to hint at in one View. */
#ifndef SERVER_COACH_TOPICS_H
#define SERVER_COACH_TOPICS_H

#include "common/pilot/engagement.h"
#include "server/bot/skill.h"

/* The most pressing first. */
typedef enum HintTopic {
    TOPIC_NONE,
    TOPIC_GROUND,
    TOPIC_MISSILE,
    TOPIC_GUNS,
    TOPIC_BOUNDARY,
    TOPIC_TOO_FAST,
    TOPIC_TOO_SLOW,
    TOPIC_PULL,
    TOPIC_RANGE,
    TOPIC_LEAD,
    TOPIC_HEAT,
    TOPIC_COUNT,
} HintTopic;

/* As JSON spells them. */
extern const char *const TOPIC_KEYS[TOPIC_COUNT];

/* What every topic needs, worked out once. */
typedef struct Glance {
    const View *view;
    const Doctrine *doctrine;
    Engagement nearest;
    float load_g;
} Glance;

/* Of a flying jet. */
Glance topics_glance(const View *view, const Doctrine *doctrine);

/* NULL where there is nothing to say on this topic. */
const char *topics_words(HintTopic topic, const Glance *glance);

#endif
