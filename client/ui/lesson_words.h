/* A lesson's words and figures, for this player's controls and units. */
#ifndef CLIENT_UI_LESSON_WORDS_H
#define CLIENT_UI_LESSON_WORDS_H

#include "client/ui/phrase.h"
#include "client/ui/prompts.h"
#include "client/ui/units.h"
#include "common/world/training.h"

typedef struct FilledWording {
    char text[3 * WORDING_BYTES_MAX + 1];
} FilledWording;

/* What is no blank stays as it is. What does not fit is cut off. */
FilledWording lesson_words_fill(const Wording *wording, Prompts prompts, Units units);

/* Such as "23.4 s" or "2 hits taken". */
Phrase lesson_words_figure(Yardstick yardstick, float figure);

/* Such as "3 of 6 rings". */
Phrase lesson_words_progress(const LessonReport *report);

#endif
