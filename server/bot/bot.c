#include "server/bot/bot.h"

#include <string.h>

#include "server/bot/agenda.h"
#include "server/bot/goal.h"
#include "server/bot/mercy.h"
#include "server/bot/navigation.h"

enum {
    LOOK_TICKS = TICKS_PER_S / 4,
};

void bot_start(Bot *bot, const Skill *skill, uint64_t seed)
{
    *bot = (Bot){
        .skill = *skill,
        .rng = {~seed},
        .tactics = tactics_create(seed),
        .sortie = {.alarm = ALARM_QUIET, .subject.seat = NO_SEAT},
    };
}

static void begin_sortie(Bot *bot, const View *view)
{
    tactics_rest(&bot->tactics);
    bot->has_sortie = true;
    bot->sortie = (Sortie){
        .life = view->self.life,
        .temperament = character_temperament(view->seat),
        .alarm = ALARM_QUIET,
        .subject.seat = NO_SEAT,
    };
}

static SeatId opponent_of(const Sortie *sortie)
{
    return (SeatId)(sortie->subject.has_place ? NO_SEAT : sortie->subject.seat);
}

static BotAction action_for(const Errand *errand, const Awareness *awareness)
{
    if (!errand->subject.has_place) {
        const Sector sector = awareness_foe(awareness, errand->subject.seat)->sector;
        const bool is_hunted =
            sector.is_behind && sector.pointing == POINTING_AT_US && sector.range != RANGE_FAR;
        return is_hunted ? BOT_ACTION_EVADE : BOT_ACTION_ATTACK;
    }

    switch (errand->strategy) {
    case STRATEGY_WITHDRAW:
        return BOT_ACTION_EXTEND;
    case STRATEGY_SEARCH:
    case STRATEGY_PATROL:
        return BOT_ACTION_LOOK_ROUND;
    default:
        return BOT_ACTION_FLY_TO;
    }
}

static void look_round(Bot *bot, const View *view)
{
    Sortie *sortie = &bot->sortie;
    sortie->hits_taken = view->self.hits_taken;
    sortie->saw_no_foe = view->bearing != NO_BEARING;
    awareness_gather(&sortie->awareness, view);
    sortie->threats = threats_rate(&sortie->awareness, view);

    const Briefing briefing = {
        .view = view,
        .awareness = &sortie->awareness,
        .skill = &bot->skill,
        .temperament = sortie->temperament,
        .opponent = opponent_of(sortie),
        .stale_foe = stalemate_foe(&sortie->stalemate),
        .rng = &bot->rng,
    };
    alarm_update(&sortie->alarm, &briefing);

    /* The queues wait while the bot reacts, so that it resumes where it was. */
    Agenda *agenda = &sortie->agenda;
    const bool reacts = sortie->alarm.foe != NO_SEAT;
    const Goal goal = bot->only_fights ? GOAL_KILL : goal_of(view);
    if (!reacts || goal != agenda->goal || agenda->plan_count == 0) {
        agenda_update(agenda, goal, &briefing);
    }

    const Errand errand =
        reacts ? (Errand){STRATEGY_ATTACK, {.seat = sortie->alarm.foe}} : agenda->errands[0];
    sortie->action = action_for(&errand, &sortie->awareness);
    sortie->subject = errand.subject;
}

/* Each seat has its own ticks for looking round, which spreads the cost. */
static bool must_look_round(const Bot *bot, const View *view)
{
    const Sortie *sortie = &bot->sortie;
    const bool is_its_turn = (int)(view->tick % LOOK_TICKS) == view->seat % LOOK_TICKS;
    const Contact *opponent = view_contact(view, opponent_of(sortie));
    return sortie->agenda.plan_count == 0 || is_its_turn ||
           alarm_is_due(&sortie->alarm, view->tick, &bot->skill) ||
           view->self.hits_taken != sortie->hits_taken ||
           (view->bearing != NO_BEARING) != sortie->saw_no_foe ||
           (opponent != NULL && (opponent->status != JET_FLYING || !opponent->foe));
}

static Intent act(Bot *bot, const View *view, const Skill *skill, Wisdom wisdom)
{
    const Sortie *sortie = &bot->sortie;
    if (sortie->subject.has_place) {
        tactics_rest(&bot->tactics);
        return (Intent){.steering = navigation_fly_through(view, sortie->subject.place_m),
                        .pull = skill->pull};
    }

    const Contact *seen = view_contact(view, sortie->subject.seat);
    if (seen != NULL) {
        return tactics_fight(&bot->tactics, view, seen, skill, wisdom);
    }

    const Contact remembered =
        awareness_reckon(awareness_foe(&sortie->awareness, sortie->subject.seat), view->tick);
    return tactics_fight(&bot->tactics, view, &remembered, skill, wisdom);
}

Controls bot_fly(Bot *bot, const View *view, Wisdom wisdom)
{
    if (view->self.status != JET_FLYING) {
        return controls_quantise(0, 0, 0, THROTTLE_FULL_DRY);
    }
    if (!bot->has_sortie || bot->sortie.life != view->self.life) {
        begin_sortie(bot, view);
    }
    if (must_look_round(bot, view)) {
        look_round(bot, view);
    }

    Sortie *sortie = &bot->sortie;
    const Skill skill = mercy_temper(bot->skill, view, opponent_of(sortie));
    const Intent intent = act(bot, view, &skill, wisdom);
    Controls controls = reflexes_fly(&sortie->reflexes, intent, view, &skill, &bot->rng);
    controls.launch = launcher_decide(&sortie->launcher, view, &skill, sortie->temperament, wisdom);
    stalemate_watch(&sortie->stalemate, opponent_of(sortie), controls.fire || controls.launch);
    return controls;
}

SeatId bot_opponent(const Bot *bot)
{
    return opponent_of(&bot->sortie);
}

void bot_explain(const Bot *bot, const View *view, Wisdom wisdom, Thought *thought)
{
    const Sortie *sortie = &bot->sortie;
    *thought = (Thought){
        .agenda = sortie->agenda,
        .action = sortie->action,
        .subject = sortie->subject,
        .is_reacting = sortie->alarm.foe != NO_SEAT,
        .reflex = sortie->reflexes.active,
        .threat_count = sortie->threats.count,
    };
    memcpy(thought->threats, sortie->threats.worst, sizeof thought->threats);
    thought->has_weighing =
        tactics_explain(&bot->tactics, wisdom, view->catalog, &thought->weighing);
}
