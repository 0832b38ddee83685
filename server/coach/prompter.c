/* Keeps hints few: whoever is told everything hears nothing. */
#include "server/coach/prompter.h"

enum {
    LOOKS_PER_S = TICKS_PER_S / PROMPTER_LOOK_TICKS,

    /* After any hint, before a warning and before a tip. */
    WARNING_QUIET_S = 2,
    TIP_QUIET_S = 12,

    /* A tip that has been heard waits longer each time, up to this many times as long. */
    PATIENCE_MAX = 4,
};

typedef struct Manner {
    bool is_urgent;
    int again_s;
} Manner;

static const Manner MANNERS[TOPIC_COUNT] = {
    [TOPIC_GROUND] = {true, 5},    [TOPIC_MISSILE] = {true, 6},    [TOPIC_GUNS] = {true, 15},
    [TOPIC_BOUNDARY] = {true, 15}, [TOPIC_TOO_FAST] = {false, 45}, [TOPIC_TOO_SLOW] = {false, 45},
    [TOPIC_PULL] = {false, 45},    [TOPIC_RANGE] = {false, 45},    [TOPIC_LEAD] = {false, 45},
    [TOPIC_HEAT] = {false, 60},
};

static bool may_raise(const Prompter *prompter, HintTopic topic)
{
    const int quiet_s = MANNERS[topic].is_urgent ? WARNING_QUIET_S : TIP_QUIET_S;
    const bool is_quiet_over =
        !prompter->has_spoken || prompter->since_last_hint >= quiet_s * LOOKS_PER_S;
    return prompter->wait[topic] == 0 && (is_quiet_over || topic == TOPIC_GROUND);
}

static void let_time_pass(Prompter *prompter)
{
    prompter->since_last_hint += prompter->since_last_hint < TIP_QUIET_S * LOOKS_PER_S;
    for (HintTopic topic = 0; topic < TOPIC_COUNT; topic++) {
        prompter->wait[topic] -= prompter->wait[topic] > 0;
    }
}

static void note_hint(Prompter *prompter, HintTopic topic)
{
    const Manner *manner = &MANNERS[topic];
    int *repeats = &prompter->repeats[topic];
    *repeats += *repeats < (manner->is_urgent ? 1 : PATIENCE_MAX);
    prompter->wait[topic] = *repeats * manner->again_s * LOOKS_PER_S;
    prompter->since_last_hint = 0;
    prompter->has_spoken = true;
}

HintTopic prompter_look(Prompter *prompter, const View *view, const Doctrine *doctrine, Hint *hint)
{
    let_time_pass(prompter);
    const HintTopic pending = prompter->pending;
    prompter->pending = TOPIC_NONE;
    if (view->self.status != JET_FLYING) {
        return TOPIC_NONE;
    }

    const Glance glance = topics_glance(view, doctrine);
    for (HintTopic topic = TOPIC_NONE + 1; topic < TOPIC_COUNT; topic++) {
        const char *words = may_raise(prompter, topic) ? topics_words(topic, &glance) : NULL;
        if (words == NULL) {
            continue;
        }

        /* A tip must hold for two looks in a row. A warning cannot wait. */
        if (!MANNERS[topic].is_urgent && topic != pending) {
            prompter->pending = topic;
            return TOPIC_NONE;
        }
        *hint = (Hint){.is_urgent = MANNERS[topic].is_urgent};
        name_set(&hint->words, words);
        note_hint(prompter, topic);
        return topic;
    }
    return TOPIC_NONE;
}
