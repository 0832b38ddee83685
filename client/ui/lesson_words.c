#include "client/ui/lesson_words.h"

#include <stdio.h>
#include <string.h>

static const Action ACTIONS[BLANK_COUNT] = {
    [BLANK_FIRE] = ACTION_FIRE,
    [BLANK_LAUNCH] = ACTION_LAUNCH,
    [BLANK_FLARE] = ACTION_FLARE,
    [BLANK_FASTER] = ACTION_THROTTLE_UP,
    [BLANK_SLOWER] = ACTION_THROTTLE_DOWN,
    [BLANK_LOOK] = ACTION_LOOK_AT_TARGET,
    [BLANK_ZOOM] = ACTION_ZOOM,
};

static Phrase steering(Prompts prompts)
{
    const Label control = prompt_for_steering(prompts);
    return prompts_move_the_aim(prompts)
               ? phrase_of("[%s] points the way, and the jet follows.", control.text)
               : phrase_of("[%s]: roll until your goal is overhead, then pull.", control.text);
}

static Phrase fill_blank(Blank blank, int figure, Prompts prompts, Units units)
{
    if (blank == BLANK_STEERING) {
        return steering(prompts);
    }
    if (blank == BLANK_SPEED) {
        const Measure speed = units_speed(units, (float)figure);
        return phrase_of("%ld %s", 10 * ((speed.figure + 5) / 10), speed.unit);
    }
    if (blank == BLANK_RANGE) {
        return phrase_of("%s", units_range(units, (float)figure).text);
    }

    const bool is_throttle = blank == BLANK_FASTER || blank == BLANK_SLOWER;
    if (is_throttle &&
        prompts.bindings->axes[AXIS_THROTTLE][prompts.family].source.kind != SOURCE_NONE) {
        return phrase_of("[Lever %s]", blank == BLANK_FASTER ? "forward" : "back");
    }
    return phrase_of("[%s]", prompt_for(prompts, ACTIONS[blank]).text);
}

FilledWording lesson_words_fill(const Wording *wording, Prompts prompts, Units units)
{
    FilledWording filled = {""};
    size_t used = 0;
    for (const char *next = wording->text; *next != '\0';) {
        Blank blank = BLANK_COUNT;
        int figure = 0;
        const size_t blank_bytes = wording_read_blank(next, &blank, &figure);
        const size_t bytes = blank_bytes > 0 ? blank_bytes : 1 + strcspn(next + 1, "{");

        Wording piece;
        if (blank_bytes > 0) {
            snprintf(piece.text, sizeof piece.text, "%s",
                     fill_blank(blank, figure, prompts, units).text);
        } else {
            snprintf(piece.text, sizeof piece.text, "%.*s", (int)bytes, next);
        }
        const size_t fit = text_fit(piece.text, sizeof filled.text - 1 - used);
        memcpy(filled.text + used, piece.text, fit);
        used += fit;
        next += bytes;
    }
    return filled;
}

Phrase lesson_words_figure(Yardstick yardstick, float figure)
{
    const int count = (int)figure;
    const char *plural = count == 1 ? "" : "s";
    switch (yardstick) {
    case YARDSTICK_ROUNDS:
        return phrase_of("%d round%s", count, plural);
    case YARDSTICK_HITS_TAKEN:
        return phrase_of("%d hit%s taken", count, plural);
    case YARDSTICK_FLARES:
        return phrase_of("%d flare%s", count, plural);
    default:
        return phrase_of("%.1f s", (double)figure);
    }
}

Phrase lesson_words_progress(const LessonReport *report)
{
    static const char *const COUNTED[TASK_COUNT] = {
        [TASK_RINGS] = "rings",        [TASK_SPEED] = "s at speed", [TASK_TURN] = "degrees",
        [TASK_TAIL] = "s on its tail", [TASK_KILL] = "shot down",   [TASK_SURVIVE] = "s alive",
        [TASK_EVADE] = "beaten",
    };
    return phrase_of("%d of %g %s", (int)report->done, (double)report->wanted,
                     COUNTED[report->task]);
}
