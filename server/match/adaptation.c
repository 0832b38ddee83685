#include "server/match/adaptation.h"

#include "server/match/score.h"
#include "server/match/seats.h"

/* Two levels further apart than this make no fair fight. */
#define MISMATCH_STEPS 0.5F

/* A bot with a foe this near is in a fight. */
#define FIGHT_RANGE_M 3000.0F

typedef struct Following {
    int count;
    SeatId seats[SEATS_MAX];
    int followers[SEATS_MAX][TEAM_COUNT]; /* by the person's seat and the bots' side */
} Following;

static bool is_person(const Match *match, SeatId seat)
{
    return seat != NO_SEAT && match->seats[seat].standing.occupant == OCCUPANT_PERSON;
}

static bool is_adaptive(const Seat *seat)
{
    return seat->standing.occupant == OCCUPANT_BOT && seat->adaptation.is_on;
}

/* From the loss of one jet until the next can be hurt. */
static bool is_between_lives(const Match *match, SeatId seat)
{
    const OwnJet *jet = &match->world.jets[seat].own;
    return jet->status != JET_FLYING || jet->shield_s > 0;
}

static bool is_in_a_fight(const Match *match, SeatId seat)
{
    const OwnJet *own = &match->world.jets[seat].own;
    for (SeatId other = 0; other < match->settings.slots; other++) {
        const OwnJet *jet = &match->world.jets[other].own;
        if (other != seat && !is_between_lives(match, other) &&
            teams_are_foes(own->team, jet->team) &&
            glms_vec3_distance(own->flight.position_m, jet->flight.position_m) < FIGHT_RANGE_M) {
            return true;
        }
    }
    return false;
}

static void count_follower(Following *people, const Seat *bot, int change)
{
    if (bot->adaptation.person != NO_SEAT) {
        people->followers[bot->adaptation.person][bot->standing.team] += change;
    }
}

static void gather_people(Match *match, Following *people)
{
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        Seat *pilot = &match->seats[seat];
        if (is_person(match, seat)) {
            people->seats[people->count++] = seat;
            pilot->standing.level = level_of_hundredths(level_in_hundredths(pilot->form.level));
        } else if (is_adaptive(pilot)) {
            count_follower(people, pilot, 1);
        }
    }
}

/* Lower is better. A bot with people only on its own side follows them too, so that the two sides
 * are of one strength. */
static int cost_of_following(const Match *match, const Following *people, SeatId bot, SeatId person)
{
    enum {
        STRANGER_COST = 1,
        NOT_FOUGHT_COST = 2 * STRANGER_COST,
        FOLLOWER_COST = 2 * NOT_FOUGHT_COST,
        OUT_OF_PLAY_COST = SEATS_MAX * FOLLOWER_COST,
        FRIEND_COST = 2 * OUT_OF_PLAY_COST,
    };

    const Seat *own = &match->seats[bot];
    const Standing *standing = &match->seats[person].standing;
    return (own->adaptation.person == person ? 0 : STRANGER_COST) +
           (own->adaptation.last_fought == person ? 0 : NOT_FOUGHT_COST) +
           people->followers[person][own->standing.team] * FOLLOWER_COST +
           (standing->eliminated ? OUT_OF_PLAY_COST : 0) +
           (teams_are_foes(own->standing.team, standing->team) ? 0 : FRIEND_COST);
}

static SeatId person_for(const Match *match, const Following *people, SeatId bot)
{
    SeatId best = NO_SEAT;
    int least_cost = INT32_MAX;
    for (int i = 0; i < people->count; i++) {
        const int cost = cost_of_following(match, people, bot, people->seats[i]);
        if (cost < least_cost) {
            best = people->seats[i];
            least_cost = cost;
        }
    }
    return best;
}

/* A bot that keeps winning never gets a new jet, so its person's new life must do as well. */
static bool may_change(const Match *match, SeatId bot, SeatId person)
{
    if (match->seats[bot].adaptation.is_new || !match->world.weapons_hot ||
        is_between_lives(match, bot)) {
        return true;
    }
    return (person == NO_SEAT || is_between_lives(match, person)) && !is_in_a_fight(match, bot);
}

static void follow_a_person(Match *match, Following *people, SeatId bot)
{
    Seat *seat = &match->seats[bot];
    count_follower(people, seat, -1);

    const SeatId person = person_for(match, people, bot);
    const Level level =
        person == NO_SEAT ? (Level)seats_mixed_skill(bot) : match->seats[person].standing.level;
    const bool differs = person != seat->adaptation.person || level != seat->standing.level;
    if (differs && may_change(match, bot, person)) {
        seat->adaptation.person = person;
        seats_set_level(match, bot, level);
    }

    seat->adaptation.is_new = false;
    count_follower(people, seat, 1);
}

/* Settled once, as a fight begins. */
static void size_up_opponent(Match *match, SeatId bot)
{
    Seat *seat = &match->seats[bot];
    const SeatId opponent = bot_opponent(&seat->bot);
    if (opponent == seat->adaptation.opponent) {
        return;
    }

    const Level level =
        opponent == NO_SEAT ? seat->standing.level : adaptation_level_against(match, bot, opponent);
    seat->bot.skill = academy_skill_at(&match->academy, level);
    seat->adaptation.opponent = opponent;
    seat->adaptation.fighting_level = level;
    if (is_person(match, opponent)) {
        seat->adaptation.last_fought = opponent;
    }
}

void adaptation_tick(Match *match)
{
    if (match->settings.skill != SKILL_ADAPTIVE) {
        return;
    }

    Following people = {0};
    gather_people(match, &people);
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        if (is_adaptive(&match->seats[seat])) {
            follow_a_person(match, &people, seat);
            size_up_opponent(match, seat);
        }
    }
}

void adaptation_note_kill(Match *match, const Kill *kill)
{
    if (!score_is_earned(match, kill->killer, kill->victim)) {
        return;
    }

    const bool has_won = is_person(match, kill->killer);
    const SeatId person = (SeatId)(has_won ? kill->killer : kill->victim);
    const SeatId bot = (SeatId)(has_won ? kill->victim : kill->killer);
    if (is_person(match, person) && match->seats[bot].standing.occupant == OCCUPANT_BOT) {
        Form *form = &match->seats[person].form;
        *form = form_after_fight(*form, adaptation_level_against(match, bot, person), has_won);
    }
}

void adaptation_note_career(Match *match, SeatId seat, const Career *career)
{
    Seat *person = &match->seats[seat];
    person->rating = career->rating.value;
    if (person->form.streak == 0) {
        person->form = form_of_career(career);
    }
}

Level adaptation_level_against(const Match *match, SeatId bot, SeatId person)
{
    const Seat *own = &match->seats[bot];
    if (is_adaptive(own) && own->adaptation.opponent == person) {
        return own->adaptation.fighting_level;
    }
    return match->seats[adaptation_is_mismatch(match, bot, person) ? person : bot].standing.level;
}

bool adaptation_is_mismatch(const Match *match, SeatId bot, SeatId person)
{
    const Seat *own = &match->seats[bot];
    return is_adaptive(own) && is_person(match, person) &&
           fabsf(own->standing.level - match->seats[person].standing.level) > MISMATCH_STEPS;
}
