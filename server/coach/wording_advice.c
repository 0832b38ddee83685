/* What would have been better: each leg of the remedy in turn, with its side and its time. */
#include <ctype.h>
#include <string.h>

#include "server/coach/wording.h"

#define SHORT_NOTICE_S 3.0F

/* The way that the leg turns goes between the two halves, if there is a second. */
typedef struct Phrase {
    const char *opening;
    const char *closing;
    bool is_at_idle;
    bool starts_afresh; /* so two in a row are not the same as one of twice the time */
} Phrase;

static const Phrase MANOEUVRES[MANOEUVRE_COUNT] = {
    [MANOEUVRE_LEAD_PURSUIT] = {.opening = "turn", .closing = " and aim at the lead marker"},
    [MANOEUVRE_SADDLE] = {.opening = "throttle back, turn",
                          .closing = " and aim at the lead marker",
                          .is_at_idle = true},
    [MANOEUVRE_LAG_PURSUIT] = {.opening = "turn", .closing = " and aim behind your foe's tail"},
    [MANOEUVRE_HIGH_YO_YO] = {.opening = "turn", .closing = " and aim well above your foe"},
    [MANOEUVRE_LOW_YO_YO] = {.opening = "turn", .closing = " and aim well below your foe"},
    [MANOEUVRE_BREAK] = {.opening = "turn hard", .closing = " towards your foe"},
    [MANOEUVRE_SCISSORS] = {.opening = "throttle back and turn hard",
                            .closing = " towards your foe",
                            .is_at_idle = true},
    [MANOEUVRE_SUSTAINED_TURN] = {.opening = "turn gently", .closing = " after your foe"},
    [MANOEUVRE_BARREL_ROLL_LEFT] = {.opening = "pull hard and keep rolling left"},
    [MANOEUVRE_BARREL_ROLL_RIGHT] = {.opening = "pull hard and keep rolling right"},
    [MANOEUVRE_JINK_LEFT] = {.opening = "roll left and pull a quarter turn", .starts_afresh = true},
    [MANOEUVRE_JINK_RIGHT] = {.opening = "roll right and pull a quarter turn",
                              .starts_afresh = true},
    [MANOEUVRE_HOLD_TURN] = {.opening = "pull hard without rolling"},
    [MANOEUVRE_ZOOM_CLIMB] = {.opening = "climb as steeply as you can"},
    [MANOEUVRE_SPLIT_S] = {.opening = "roll over and dive straight down"},
    [MANOEUVRE_EXTENSION] = {.opening = "fly nearly straight, away from your foe"},
};

static const Phrase GETAWAYS[GETAWAY_COUNT] = {
    [GETAWAY_CLIMB] = {.opening = "level your wings and pull up hard"},
    [GETAWAY_CLIMB_LEFT] = {.opening = "pull up hard and to the left"},
    [GETAWAY_CLIMB_RIGHT] = {.opening = "pull up hard and to the right"},
    [GETAWAY_LEFT] = {.opening = "turn hard left"},
    [GETAWAY_RIGHT] = {.opening = "turn hard right"},
    [GETAWAY_DIVE] = {.opening = "roll over and dive steeply"},
    [GETAWAY_HOME] = {.opening = "turn hard", .closing = " and head for the middle of the arena"},
};

static const char *const BENDS[BEND_COUNT] = {"", " left", " right", " upwards", " downwards"};

static const Phrase *phrase_of(const Remedy *remedy, int leg)
{
    return remedy->getaway != GETAWAY_NONE ? &GETAWAYS[remedy->getaway]
                                           : &MANOEUVRES[remedy->legs[leg]];
}

/* Returns how many legs it has covered. */
static int add_legs(ChatText *text, const Proposal *proposal, int first)
{
    const Remedy *remedy = &proposal->remedy;
    const Phrase *phrase = phrase_of(remedy, first);
    int count = 1;
    while (first + count < remedy->leg_count && !phrase->starts_afresh &&
           phrase_of(remedy, first + count) == phrase) {
        count++;
    }

    wording_add(text, "%s%s", first == 0 ? "" : ", then ", phrase->opening);
    if (phrase->closing != NULL) {
        wording_add(text, "%s%s", BENDS[proposal->rehearsal.bends[first]], phrase->closing);
    }
    wording_add(text, " for %d s", count * LEG_S);
    return count;
}

static const char *throttle_words(const Remedy *remedy)
{
    if (remedy->cools_engine) {
        return remedy->drops_flares ? " Come out of afterburner, and keep dropping flares."
                                    : " Come out of afterburner.";
    }

    int idle_legs = 0;
    for (int leg = 0; leg < remedy->leg_count; leg++) {
        idle_legs += phrase_of(remedy, leg)->is_at_idle;
    }
    if (idle_legs == 0) {
        return " Use full throttle.";
    }
    return idle_legs < remedy->leg_count ? " Otherwise use full throttle." : "";
}

static const char *reason_words(const Episode *episode, const Proposal *proposal)
{
    const bool is_sure = proposal->merit >= 1;
    switch (episode->mishap) {
    case MISHAP_MISSED_CHANCE:
        return " Fire as your nose comes onto the lead marker.";
    case MISHAP_MISSILE:
        if (is_sure) {
            return " The missile cannot follow that turn.";
        }
        return episode_seconds_left(episode, proposal->beat) < SHORT_NOTICE_S
                   ? " From so near there is little time, so begin at the lock warning."
                   : " Flares work best on a cool jet.";
    case MISHAP_GUNS:
        return is_sure ? " That keeps you out of the gunsight." : " That was your best chance.";
    default:
        return is_sure ? "" : " That was your best chance.";
    }
}

ChatText wording_what_was_better(const Episode *episode, const Proposal *proposal)
{
    ChatText text = {0};
    for (int leg = 0; leg < proposal->remedy.leg_count;) {
        leg += add_legs(&text, proposal, leg);
    }
    text.text[0] = (char)toupper((unsigned char)text.text[0]);
    wording_add(&text, ".%s", throttle_words(&proposal->remedy));

    const char *reason = reason_words(episode, proposal);
    if (strlen(text.text) + strlen(reason) <= CHAT_BYTES_MAX) {
        wording_add(&text, "%s", reason);
    }
    return text;
}
