#include "server/career/rating.h"

#include "common/flight/maths.h"

/* ln 10 / 400, which turns points into the log of the odds. */
#define LOG_ODDS_PER_POINT 0.0057565F

/* A year away makes it as unsure as a newcomer's. */
#define VARIANCE_PER_DAY 330.0F

Rating rating_after_bout(Rating own, Rating foe, bool has_won)
{
    const float foe_doubt = LOG_ODDS_PER_POINT * foe.deviation / GLM_PIf;
    const float weight = LOG_ODDS_PER_POINT / sqrtf(1 + 3 * foe_doubt * foe_doubt);
    const float expected = 1 / (1 + expf(weight * (foe.value - own.value)));

    const float precision =
        1 / (own.deviation * own.deviation) + weight * weight * expected * (1 - expected);
    const float surprise = (has_won ? 1.0F : 0.0F) - expected;
    return (Rating){
        .value = clamp(own.value + weight * surprise / precision, 0, RATING_MAX),
        .deviation = greater(1 / sqrtf(precision), RATING_DEVIATION_MIN),
    };
}

Rating rating_after_bout_with_bot(Rating own, Level level, bool has_won)
{
    const Rating bot = rating_of_level(level);
    Rating after = rating_after_bout(own, bot, has_won);
    after.value = lesser(after.value, greater(own.value, bot.value + RATING_FARMING_GAP));
    return after;
}

Rating rating_after_absence(Rating rating, float days)
{
    const float variance =
        rating.deviation * rating.deviation + VARIANCE_PER_DAY * greater(days, 0);
    return (Rating){rating.value, lesser(sqrtf(variance), RATING_AT_FIRST.deviation)};
}
