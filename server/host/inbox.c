#include "server/host/inbox.h"

#include "common/pilot/autopilot.h"

/* An honest client's picture ages slowly. A cheat would pick, round by round, the age that hits. */
#define REWIND_CHANGE_PER_TICK 0.25F

enum {
    /* For a snapshot that came earlier than most. */
    JITTER_TICKS = 2,
};

/* Nobody needs to look further back than the interpolation delay behind their newest snapshot. */
static float credible_rewind_ticks(const Input *input)
{
    const float lead_ticks = (float)ticks_between(input->receipt.newest, input->tick);
    const float most_ticks = lead_ticks + INTERPOLATION_DELAY_MAX_TICKS + JITTER_TICKS;
    return clamp(lesser(input->rewind_ticks, most_ticks), 0, REWIND_MAX_TICKS);
}

void inbox_post(Inbox *inbox, const Input *input, Tick now)
{
    const float rewind_ticks = credible_rewind_ticks(input);
    for (Tick age = 0; age < input->count; age++) {
        const Tick tick = input->tick - age;
        const int32_t ahead = ticks_between(now, tick);
        if (ahead > 0 && ahead <= INBOX_TICKS) {
            inbox->posted[tick % INBOX_TICKS] = (Posted){
                .is_filled = true,
                .tick = tick,
                .order = {input->history[age], rewind_ticks},
            };
        }
    }
}

Order inbox_take(Inbox *inbox, Tick tick, const OwnJet *jet, const Catalog *catalog)
{
    const Posted *posted = &inbox->posted[tick % INBOX_TICKS];
    if (posted->is_filled && posted->tick == tick) {
        const float change_ticks = posted->order.rewind_ticks - inbox->last.rewind_ticks;
        const float eased_ticks =
            inbox->last.rewind_ticks +
            clamp(change_ticks, -REWIND_CHANGE_PER_TICK, REWIND_CHANGE_PER_TICK);

        inbox->last = (Order){posted->order.controls, clamp(eased_ticks, 0, REWIND_MAX_TICKS)};
        inbox->has_begun = true;
        inbox->missed_ticks = 0;
    } else if (inbox->missed_ticks < REPEAT_TICKS) {
        inbox->missed_ticks++;
    } else if (jet->status == JET_FLYING) {
        const Airframe *airframe = &catalog->aircraft[jet->aircraft].airframe;
        inbox->last.controls = autopilot_level_off(&jet->flight, airframe);
    }
    return inbox->last;
}
