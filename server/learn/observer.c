#include "server/learn/observer.h"

#include <stdlib.h>

#include "server/bot/foresight.h"

/* A little beyond where bots begin to think. */
#define FIGHT_RANGE_M 3200.0F

enum {
    RUN_GLIMPSES_MAX = 90 * TICKS_PER_S / GLIMPSE_TICKS,

    /* A manoeuvre is told by where the jet is at this point of the look-ahead's path. */
    TELLING_POINT = 2,
    TELLING_GLIMPSES = (TELLING_POINT + 1) * FORESIGHT_STEPS / WEIGHED_PATH_POINTS,
};

/* One jet's fight with one foe. */
typedef struct Spell {
    int count;
    SeatId foe;
    uint8_t own_life;
    uint8_t foe_life;
    Sequence fate;
    Tick fated;
    vec3s places_m[MANOEUVRE_COUNT]; /* where each would have taken the jet by the next telling */
    Glimpse glimpses[RUN_GLIMPSES_MAX + 1];
} Spell;

struct Observer {
    Observation observation;
    bool has_failed;
    int slots;
    View view;
    Spell spells[];
};

Observer *observer_create(Observation observation, int slots)
{
    Observer *observer = calloc(1, sizeof *observer + (size_t)slots * sizeof(Spell));
    if (observer != NULL) {
        observer->observation = observation;
        observer->slots = slots;
    }
    return observer;
}

static void close_spell(Observer *observer, Spell *spell)
{
    if (spell->count > 0 && spell->fate != SEQUENCE_GOES_ON) {
        spell->glimpses[spell->count].position = spell->glimpses[spell->count - 1].position;
        spell->glimpses[spell->count].manoeuvre = MANOEUVRE_COUNT;
        spell->count++;
    }
    if (spell->count > 1) {
        spell->glimpses[spell->count - 1].sequence =
            (uint8_t)(spell->fate == SEQUENCE_GOES_ON ? SEQUENCE_CUT : spell->fate);
        observer->has_failed |=
            !diary_add(observer->observation.diary, spell->glimpses, (size_t)spell->count);
    }
    spell->count = 0;
    spell->fate = SEQUENCE_GOES_ON;
}

/* Missiles and third jets are not in a position, so what they do teaches nothing about one. */
static bool is_between(const Kill *kill, SeatId other)
{
    return kill->cause != DEATH_MISSILE && (kill->killer == other || kill->killer == NO_SEAT);
}

static void note_kill(Observer *observer, SeatId seat, const Moment *moment, const Kill *kill)
{
    Spell *spell = &observer->spells[seat];
    if (spell->count == 0 || (kill->victim != seat && kill->victim != spell->foe)) {
        return;
    }
    if (!is_between(kill, (SeatId)(kill->victim == seat ? spell->foe : seat))) {
        close_spell(observer, spell);
        return;
    }

    const Sequence first = kill->victim == seat ? SEQUENCE_LOST : SEQUENCE_WON;
    spell->fate = spell->fate == SEQUENCE_GOES_ON ? first : SEQUENCE_BOTH_LOST;
    spell->fated = moment->tick;
    spell->glimpses[spell->count].lead =
        moment->seats[seat].jet.health - moment->seats[spell->foe].jet.health;
}

/* NULL unless the jet is in a fight of guns. */
static const Contact *opponent_in(const View *view)
{
    const Contact *nearest = NULL;
    float least_m = FIGHT_RANGE_M;
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        const float range_m = glms_vec3_distance(contact->position_m, view->self.flight.position_m);
        if (contact->foe && contact->status == JET_FLYING && range_m < least_m) {
            nearest = contact;
            least_m = range_m;
        }
    }
    const bool is_fair = view->weapons_hot && view->self.status == JET_FLYING &&
                         view->self.shield_s <= 0 && view_incoming(view) == NULL;
    return is_fair && nearest != NULL && !nearest->shielded ? nearest : NULL;
}

static void foresee_places(const Observer *observer, const Situation *situation, Spell *spell)
{
    const Catalog *catalog = observer->observation.catalog;
    const Combatant *self = &situation->self;
    const Combatant *foe = &situation->foe;
    const FlightReadings own =
        flight_read(&self->flight, &catalog->aircraft[self->aircraft].airframe);
    const FlightReadings other =
        flight_read(&foe->flight, &catalog->aircraft[foe->aircraft].airframe);
    const vec3s sight = vec3_unit(glms_vec3_sub(foe->flight.position_m, self->flight.position_m));
    Course held = manoeuvre_course(MANOEUVRE_HOLD_TURN, &other, glms_vec3_negate(sight));
    held.pull = situation->foe_pull;

    for (int first = 0; first < MANOEUVRE_COUNT; first += LANES) {
        Gambit gambits[LANES];
        Outcome outcomes[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            gambits[lane] =
                (Gambit){manoeuvre_course((Manoeuvre)(first + lane), &own, sight), held};
        }
        foresight_fly(situation, gambits, (Wisdom){.doctrine = observer->observation.doctrine},
                      catalog, outcomes);
        for (int lane = 0; lane < LANES; lane++) {
            spell->places_m[first + lane] = outcomes[lane].path_m[TELLING_POINT];
        }
    }
}

static Manoeuvre likest_manoeuvre(const Spell *spell, vec3s place_m)
{
    Manoeuvre likest = 0;
    for (Manoeuvre manoeuvre = 1; manoeuvre < MANOEUVRE_COUNT; manoeuvre++) {
        if (glms_vec3_distance2(spell->places_m[manoeuvre], place_m) <
            glms_vec3_distance2(spell->places_m[likest], place_m)) {
            likest = manoeuvre;
        }
    }
    return likest;
}

static void add_glimpse(const Observer *observer, Spell *spell, const Contact *foe)
{
    const View *view = &observer->view;
    const Situation situation = situation_of(view, foe);
    if (spell->count % TELLING_GLIMPSES == 0) {
        if (spell->count > 0) {
            spell->glimpses[spell->count - TELLING_GLIMPSES].manoeuvre =
                (uint8_t)likest_manoeuvre(spell, view->self.flight.position_m);
        }
        foresee_places(observer, &situation, spell);
    }

    spell->foe = foe->seat;
    spell->own_life = view->self.life;
    spell->foe_life = foe->life;
    spell->glimpses[spell->count++] = (Glimpse){
        .position = foresight_position(&situation, view->catalog),
        .lead = view->self.health - foe->health,
        .sector = (uint8_t)sector_index(situation.sector),
        .manoeuvre = MANOEUVRE_COUNT,
    };
}

static void watch(Observer *observer, SeatId seat, const Moment *moment)
{
    const Observation *observation = &observer->observation;
    Spell *spell = &observer->spells[seat];

    /* The loser's last rounds are still in the air. */
    const float since_fated_s = (float)ticks_between(spell->fated, moment->tick) * TICK_S;
    if (spell->fate != SEQUENCE_GOES_ON &&
        since_fated_s < observation->catalog->cannon.round_life_s) {
        return;
    }

    moment_view(moment, seat, observation->catalog, observation->terrain, &observer->view);
    const Contact *foe = opponent_in(&observer->view);
    if (foe == NULL || spell->fate != SEQUENCE_GOES_ON || spell->count == RUN_GLIMPSES_MAX ||
        foe->seat != spell->foe || foe->life != spell->foe_life ||
        observer->view.self.life != spell->own_life) {
        close_spell(observer, spell);
    }
    if (foe != NULL) {
        add_glimpse(observer, spell, foe);
    }
}

void observer_follow(Observer *observer, const Moment *moment)
{
    for (SeatId seat = 0; seat < observer->slots; seat++) {
        for (int i = 0; i < moment->kill_count; i++) {
            note_kill(observer, seat, moment, &moment->kills[i]);
        }
        if (moment->tick % GLIMPSE_TICKS == 0) {
            watch(observer, seat, moment);
        }
    }
}

bool observer_finish(Observer *observer)
{
    for (SeatId seat = 0; seat < observer->slots; seat++) {
        close_spell(observer, &observer->spells[seat]);
    }
    const bool is_whole = !observer->has_failed;
    free(observer);
    return is_whole;
}
