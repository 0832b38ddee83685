#include "server/bot/alarm.h"

#include "server/bot/threats.h"

/* Threat levels. A flag's carrier runs for as long as it can. */
#define ALARMING 0.6F
#define ALARMING_TO_A_CARRIER 0.85F
#define BOLDNESS_SHIFT 0.08F

/* How much worse than the present opponent another foe must be to take its place. */
#define SWITCH_MARGIN 0.3F

/* Once turned upon, a foe is fought until it has been harmless and out of gun range this long. */
#define CALM_S 2.0F

static float alarming_level(const Briefing *briefing)
{
    const View *view = briefing->view;
    const float usual = awareness_is_carrier(view, view->seat) ? ALARMING_TO_A_CARRIER : ALARMING;
    return usual + BOLDNESS_SHIFT * briefing->temperament.boldness;
}

static SeatId worst_newcomer(const Briefing *briefing)
{
    const Awareness *awareness = briefing->awareness;
    const Foe *opponent = awareness_foe(awareness, briefing->opponent);
    float worst = alarming_level(briefing);
    if (opponent != NULL) {
        worst = greater(worst, threats_of_foe(opponent, briefing->view) + SWITCH_MARGIN);
    }

    SeatId seat = NO_SEAT;
    for (int i = 0; i < awareness->foe_count; i++) {
        const float level = threats_of_foe(&awareness->foes[i], briefing->view);
        if (level > worst) {
            worst = level;
            seat = awareness->foes[i].contact.seat;
        }
    }
    return seat;
}

static void calm_down(Alarm *alarm, const Briefing *briefing)
{
    const View *view = briefing->view;
    const Foe *foe = awareness_foe(briefing->awareness, alarm->foe);
    if (foe == NULL) {
        alarm->foe = NO_SEAT;
        return;
    }

    const bool is_locked_in_a_fight = foe->sector.range == RANGE_GUNS &&
                                      alarm->foe != briefing->stale_foe &&
                                      !awareness_is_carrier(view, view->seat);
    if (is_locked_in_a_fight || threats_of_foe(foe, view) > alarming_level(briefing)) {
        alarm->feared = view->tick;
    } else if (ticks_between(tick_after(alarm->feared, CALM_S), view->tick) >= 0) {
        alarm->foe = NO_SEAT;
    }
}

bool alarm_is_due(const Alarm *alarm, Tick now, const Skill *skill)
{
    return alarm->suspect != NO_SEAT &&
           ticks_between(tick_after(alarm->suspected, skill->reaction_s), now) >= 0;
}

void alarm_update(Alarm *alarm, const Briefing *briefing)
{
    const View *view = briefing->view;
    calm_down(alarm, briefing);

    const SeatId suspect = (SeatId)(view->weapons_hot ? worst_newcomer(briefing) : NO_SEAT);
    if (alarm->suspect == NO_SEAT) {
        alarm->suspected = view->tick;
    }
    alarm->suspect = suspect;

    if (alarm_is_due(alarm, view->tick, briefing->skill)) {
        *alarm = (Alarm){.foe = suspect, .feared = view->tick, .suspect = NO_SEAT};
    }
}
