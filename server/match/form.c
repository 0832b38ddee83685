/* A staircase, up with each win and down with each loss. Its stride shortens only when the results
 * turn, by Kesten's rule, so that it climbs fast to a distant level and then rests there. */
#include "server/match/form.h"

#include <stdlib.h>

#include "common/flight/maths.h"

#define LONGEST_STRIDE 0.5F
#define SHORTEST_STRIDE 0.07F
#define BRAKE_PER_TURN 0.6F /* added to the stride's reciprocal */

/* So many results of one kind in a row are seldom luck, and each further one lengthens it again. */
#define STREAK_GROWTH 1.25F
enum {
    TELLING_STREAK = 5,
};

/* The log of the odds against a bot a step below, in a crowded sky. A duel is less forgiving. */
#define LOG_ODDS_PER_STEP 1.0F

/* The truth is very likely no lower than the rating less this many deviations. */
#define DEVIATIONS_OF_DOUBT 2.0F

Form form_at_first(void)
{
    return (Form){.level = LEVEL_LOWEST, .stride = LONGEST_STRIDE};
}

Form form_of_career(const Career *career)
{
    if (career->kills == 0) {
        return form_at_first();
    }

    const Rating rating = career->rating;
    const float doubt = greater(rating.deviation - RATING_DEVIATION_MIN, 0);
    const float unsettled = ramp(rating.deviation, RATING_DEVIATION_MIN, RATING_AT_FIRST.deviation);
    return (Form){
        .level = rating_level(rating.value - DEVIATIONS_OF_DOUBT * doubt),
        .stride = mix(2 * SHORTEST_STRIDE, LONGEST_STRIDE, unsettled),
        .has_scored = true,
    };
}

Form form_settled_at(Level level)
{
    return (Form){
        .level = level,
        .stride = 2 * SHORTEST_STRIDE,
        .streak = 1,
        .has_scored = level > LEVEL_LOWEST,
    };
}

Form form_after_fight(Form form, Level bot, bool has_won)
{
    const int result = has_won ? 1 : -1;
    const bool has_turned = form.streak * result < 0;
    form.streak = has_turned ? result : form.streak + result;
    if (has_turned) {
        form.stride = greater(1 / (1 / form.stride + BRAKE_PER_TURN), SHORTEST_STRIDE);
    } else if (abs(form.streak) >= TELLING_STREAK) {
        form.stride = lesser(form.stride * STREAK_GROWTH, LONGEST_STRIDE);
    }

    const float expected = 1 / (1 + expf(LOG_ODDS_PER_STEP * (bot - form.level)));
    const float surprise = (has_won ? 1.0F : 0.0F) - expected;
    form.level = clamp(form.level + 2 * form.stride * surprise, LEVEL_LOWEST, LEVEL_HIGHEST);
    form.has_scored = form.has_scored || has_won;
    return form;
}
