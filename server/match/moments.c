#include "server/match/moments.h"

#include <assert.h>
#include <string.h>

#include "server/match/seats.h"
#include "server/sim/viewpoint.h"

static_assert((int)MOMENT_ANNOUNCEMENTS_MAX == (int)ANNOUNCEMENTS_MAX, "a moment has them all");

static void capture_seat(const Seat *held, Tick now, SeatMoment *captured)
{
    captured->standing = held->standing;
    captured->standing.ping_ms = 0;
    captured->controls = held->controls;

    const bool waits = captured->jet.status == JET_WRECKED;
    const int32_t ticks_left = waits ? ticks_between(now, held->respawn) : 0;
    captured->respawn_ticks = (uint16_t)(ticks_left > 0 ? ticks_left : 0);
}

void match_moment(const Match *match, Moment *moment)
{
    world_moment(&match->world, moment);
    moment->tick -= match->began;
    moment->status = match->status;
    moment->status.phase_end -= match->began;
    moment->round_start = match->status.mode == MODE_DUEL ? match->round_start - match->began : 0;
    moment->announcement_count = match->announcement_count;
    memcpy(moment->announcements, match->announcements, sizeof moment->announcements);
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        capture_seat(&match->seats[seat], match->world.tick, &moment->seats[seat]);
    }

    /* The events that led to a match's first moment belong to the one before. */
    if (moment->tick == 0) {
        moment->announcement_count = 0;
        moment->kill_count = 0;
    }
}

static void restore_score(Standing *standing, const Standing *then)
{
    standing->team = then->team;
    standing->aircraft = then->aircraft;
    standing->kills = then->kills;
    standing->deaths = then->deaths;
    standing->assists = then->assists;
    standing->captures = then->captures;
    standing->queue_place = then->queue_place;
    standing->eliminated = then->eliminated;
}

/* So that a fight is flown again against the same opponent. */
static void restore_level(Match *match, SeatId seat, const Standing *then)
{
    Seat *held = &match->seats[seat];
    if (held->standing.occupant == OCCUPANT_PERSON) {
        held->form.level = then->level;
    } else if (held->standing.occupant == OCCUPANT_BOT) {
        held->adaptation.is_new = false;
        seats_set_level(match, seat, then->level);
    }
}

/* To everybody it is a new jet, so nothing is blended across, and its counters go on. */
static void restore_jet(World *world, SeatId seat, const SeatMoment *then, const Catalog *catalog)
{
    world_spawn(world, seat, (Spawn){then->jet.aircraft, then->jet.team, then->jet.flight},
                catalog);
    Jet *jet = &world->jets[seat];
    const OwnJet fresh = jet->own;
    jet->own = then->jet;
    jet->own.life = fresh.life;
    jet->own.rounds_fired = fresh.rounds_fired;
    jet->own.hits_scored = fresh.hits_scored;
    jet->own.hits_taken = fresh.hits_taken;
    jet->own.flares_dropped = fresh.flares_dropped;
    jet->acceleration_mps2 = then->acceleration_mps2;

    /* No true recording has a jet so far out, from where it could fly off the wire's scale. */
    vec3s *position_m = &jet->own.flight.position_m;
    *position_m = glms_vec3_clamp(*position_m, -WORLD_REACH_M / 2.0F, WORLD_REACH_M / 2.0F);
}

static void restore_rails(World *world, SeatId seat, const SeatMoment *then)
{
    for (int i = 0; i < MISSILES_PER_SEAT; i++) {
        Rail *rail = &world->rails[seat][i];
        const RailMoment *was = &then->rails[i];
        const uint8_t serial = (uint8_t)(rail->missile.serial + 1);
        if (was->is_launched && !was->missile.has_ended) {
            *rail = (Rail){.is_launched = true, .missile = was->missile, .age_s = was->age_s};
            rail->missile.serial = serial;
        }
    }
}

static void restore_status(Match *match, const Moment *moment)
{
    const Tick now = match->world.tick;
    MatchStatus *status = &match->status;
    const MatchStatus *then = &moment->status;
    status->phase = then->phase;
    status->phase_end = now + (then->phase_end - moment->tick);
    status->winner = then->winner;
    status->winning_team = then->winning_team;
    memcpy(status->side_scores, then->side_scores, sizeof status->side_scores);
    memcpy(status->duellists, then->duellists, sizeof status->duellists);
    match->phase_start = now;
    match->round_start = now - (moment->tick - moment->round_start);
    match->is_forfeit = false;
    match->is_practice = true;
}

void match_return_to(Match *match, const Moment *moment, const Catalog *catalog)
{
    World *world = &match->world;
    restore_status(match, moment);
    world_clear_sky(world);
    world->arena = moment->arena;
    world->weapons_hot = moment->weapons_hot;
    world->flag_count = moment->flag_count;
    memcpy(world->flags, moment->flags, sizeof world->flags);

    const bool adapts =
        match->status.skill == SKILL_ADAPTIVE && moment->status.skill == SKILL_ADAPTIVE;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const SeatMoment *then = &moment->seats[seat];
        if (adapts) {
            restore_level(match, seat, &then->standing);
        }
        restore_score(&match->seats[seat].standing, &then->standing);
        match->seats[seat].respawn = world->tick + then->respawn_ticks;
        restore_jet(world, seat, then, catalog);
    }

    /* Only now, as a spawn shakes off the missiles that follow it. */
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        restore_rails(world, seat, &moment->seats[seat]);
    }
}

MatchSettings match_settings_at(const Moment *moment, const MatchSettings *given,
                                const Catalog *catalog)
{
    const MatchStatus *status = &moment->status;
    MatchSettings settings = *given;
    settings.modes = (ModeRotation){1, {status->mode}};
    settings.maps = (MapRotation){1, {catalog->maps[status->terrain.map].id}};
    settings.weapons = moment->has_missiles ? WEAPONS_ALL : WEAPONS_GUNS;
    settings.friendly_fire = status->friendly_fire ? FRIENDLY_FIRE_ON : FRIENDLY_FIRE_OFF;
    settings.skill = status->skill;
    settings.has_lobby = false;
    settings.slots = status->slots;
    settings.fill = status->fill;
    settings.score_limit = status->score_limit;
    return settings;
}

static void seat_as_then(Match *match, SeatId seat, const Standing *then)
{
    Seat *held = &match->seats[seat];
    if (then->occupant == OCCUPANT_NONE) {
        held->standing = (Standing){0};
        return;
    }

    seats_give_to_bot(match, seat);
    held->standing.name = then->name;
    held->standing.paint = then->paint;
    held->choice = (Choice){.aircraft = then->aircraft, .paint = then->paint};
    if (then->occupant == OCCUPANT_BOT) {
        seats_set_level(match, seat, then->level);
    }
}

void match_start_from(Match *match, const Moment *moment, const MatchSettings *settings,
                      const Academy *academy, const Catalog *catalog)
{
    const MatchSettings recorded = match_settings_at(moment, settings, catalog);
    match_start(match, &recorded, academy, catalog);
    match->status.terrain = moment->status.terrain;
    terrain_generate(&match->world.terrain, &catalog->maps[moment->status.terrain.map],
                     moment->status.terrain);

    for (SeatId seat = 0; seat < recorded.slots; seat++) {
        seat_as_then(match, seat, &moment->seats[seat].standing);
    }
    match_return_to(match, moment, catalog);
}
