#include "server/match/match.h"

#include <assert.h>
#include <string.h>

#include "server/match/adaptation.h"
#include "server/match/lobby.h"
#include "server/match/mode.h"
#include "server/match/score.h"
#include "server/match/seats.h"
#include "server/sim/viewpoint.h"

static void begin_phase(Match *match, Phase phase, int seconds)
{
    match->status.phase = phase;
    match->phase_start = match->world.tick;
    match->status.phase_end = match->world.tick + (Tick)(seconds * TICKS_PER_S);
    match->world.weapons_hot = phase == PHASE_PLAY;
}

static int setting_or(int setting, int own)
{
    return setting > 0 ? setting : own;
}

static void clear_the_field(Match *match)
{
    MatchStatus *status = &match->status;
    status->winner = NO_SEAT;
    status->winning_team = TEAM_NONE;
    for (int side = 0; side < SIDES; side++) {
        status->side_scores[side] = 0;
        status->duellists[side] = NO_SEAT;
    }

    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        Standing *standing = &match->seats[seat].standing;
        *standing = (Standing){.occupant = standing->occupant,
                               .level = standing->level,
                               .name = standing->name,
                               .tag = standing->tag,
                               .aircraft = standing->aircraft,
                               .paint = standing->paint,
                               .ping_ms = standing->ping_ms,
                               .is_owner = standing->is_owner,
                               .is_away = standing->is_away};
    }
    world_clear_sky(&match->world);
}

void match_restart(Match *match, const Catalog *catalog)
{
    match->serial++;
    match->began = match->world.tick;
    match->is_practice = false;
    clear_the_field(match);
    begin_phase(match, PHASE_WARM_UP, WARM_UP_S);
    mode_of(match)->line_up(match, catalog);
}

static void make_terrain(Match *match, uint8_t map, bool keeps_seed, const Catalog *catalog)
{
    Terrain *terrain = &match->world.terrain;
    match->status.terrain = (TerrainRecipe){
        .map = map,
        .seed = keeps_seed ? terrain->recipe.seed : (uint32_t)rng_next(&match->rng),
        .arena_half_width_m = (uint16_t)match->world.arena.half_width_m,
    };
    if (!terrain_recipes_match(terrain->recipe, match->status.terrain)) {
        terrain_generate(terrain, &catalog->maps[map], match->status.terrain);
    }
}

static int own_score_limit(const Match *match)
{
    const Mode *mode = mode_of(match);
    const int pilots = match->settings.slots - match_count(match, OCCUPANT_NONE);
    const int usual_pilots = MATCH_SETTINGS_DEFAULT.slots;
    if (!mode->limit_grows || pilots <= usual_pilots) {
        return mode->score_limit;
    }
    const int grown = mode->score_limit * pilots / usual_pilots;
    return grown < SCORE_LIMIT_MAX ? grown : SCORE_LIMIT_MAX;
}

void match_open(Match *match, ModeId mode_id, uint8_t map, const Catalog *catalog)
{
    if (match->owes_refill) {
        seats_refill(match);
    }

    /* Making land takes a while, so a change of rules in the lobby keeps what it can. */
    const bool keeps_seed = match->status.phase == PHASE_LOBBY;

    const MatchSettings *settings = &match->settings;
    match->rng = (Rng){rng_next(&match->seeds)};
    match->status = (MatchStatus){
        .mode = mode_id,
        .friendly_fire = settings->friendly_fire == FRIENDLY_FIRE_ON,
        .has_lobby = settings->has_lobby,
        .slots = (uint16_t)settings->slots,
        .fill = (uint16_t)(settings->fill < settings->slots ? settings->fill : settings->slots),
        .skill = settings->skill,
    };

    const Mode *mode = mode_of(match);
    if (mode->score_limit > 0) {
        match->status.score_limit =
            (uint16_t)setting_or(settings->score_limit, own_score_limit(match));
    }

    World *world = &match->world;
    world->rng = (Rng){rng_next(&match->rng)};
    world->arena = mode->arena(settings->slots);
    world->has_missiles = settings->weapons == WEAPONS_ALL;
    world->friendly_fire = match->status.friendly_fire;
    make_terrain(match, map, keeps_seed, catalog);

    if (settings->has_lobby) {
        clear_the_field(match);
        begin_phase(match, PHASE_LOBBY, 0);
        lobby_arrange(match);
    } else {
        match_restart(match, catalog);
    }
}

void match_open_next(Match *match, const Catalog *catalog)
{
    const ModeRotation *modes = &match->settings.modes;
    const MapRotation *maps = &match->settings.maps;
    const int turn = match->number++;
    const int map = catalog_find_map(catalog, maps->ids[turn % maps->count].text);
    assert(map >= 0);
    match_open(match, modes->ids[turn % modes->count], (uint8_t)map, catalog);
}

void match_start(Match *match, const MatchSettings *settings, const Academy *academy,
                 const Catalog *catalog)
{
    match->settings = *settings;
    match->academy = *academy;
    match->seeds = (Rng){settings->seed};
    match->rng = (Rng){rng_next(&match->seeds)};
    match->world.seat_count = settings->slots;

    seats_refill(match);
    match_open_next(match, catalog);
}

static bool holds_controls(const Match *match, SeatId seat)
{
    static const Tick HELD_TICKS[] = {
        [THRIFT_NONE] = 1, [THRIFT_SLIGHT] = 1, [THRIFT_GREAT] = 2, [THRIFT_UTMOST] = 4};
    const Tick held = HELD_TICKS[match->thrift];
    return match->world.tick % held != (Tick)seat % held;
}

static void fly_bots(Match *match, Order *orders, const Catalog *catalog)
{
    Wisdom wisdom = academy_wisdom(&match->academy);
    wisdom.habits = match->is_practice ? NULL : match->habits;
    wisdom.is_sparing = match->thrift > THRIFT_NONE;

    View view;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        Seat *pilot = &match->seats[seat];
        if (pilot->standing.occupant != OCCUPANT_BOT ||
            match->world.jets[seat].own.status != JET_FLYING) {
            continue;
        }

        if (!holds_controls(match, seat)) {
            match_view(match, seat, catalog, &view);
            pilot->controls = bot_fly(&pilot->bot, &view, wisdom);
        }
        orders[seat] = (Order){.controls = pilot->controls};
    }
}

static void count_the_fallen(Match *match)
{
    for (int i = 0; i < match->world.kill_count; i++) {
        const Kill *kill = &match->world.kills[i];
        match->seats[kill->victim].respawn = tick_after(match->world.tick, RESPAWN_S);
        if (match->world.weapons_hot) {
            score_kill(match, kill);
            adaptation_note_kill(match, kill);
        }
    }
}

static void respawn_the_fallen(Match *match, const Catalog *catalog)
{
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const bool is_due = match->world.jets[seat].own.status == JET_WRECKED &&
                            ticks_between(match->seats[seat].respawn, match->world.tick) >= 0;
        if (is_due && !match->seats[seat].standing.eliminated) {
            mode_of(match)->respawn(match, seat, catalog);
        }
    }
}

static void advance_phase(Match *match, const Catalog *catalog)
{
    const Mode *mode = mode_of(match);
    const bool time_is_up = ticks_between(match->status.phase_end, match->world.tick) >= 0;

    if (match->status.phase == PHASE_WARM_UP && time_is_up) {
        begin_phase(match, PHASE_PLAY,
                    setting_or(match->settings.time_limit_s, mode->time_limit_s));
    } else if (match->status.phase == PHASE_PLAY && (time_is_up || mode->is_decided(match))) {
        mode->finish(match);
        begin_phase(match, PHASE_RESULTS, RESULTS_S);
    } else if (match->status.phase == PHASE_RESULTS && time_is_up) {
        match_open_next(match, catalog);
    }
}

void match_announce(Match *match, AnnouncementKind kind, Team flag, SeatId seat)
{
    if (match->pending_count < ANNOUNCEMENTS_MAX) {
        match->pending[match->pending_count++] = (Announcement){kind, flag, seat};
    }
}

void match_tick(Match *match, Order *orders, const Catalog *catalog)
{
    adaptation_tick(match);
    fly_bots(match, orders, catalog);
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        match->seats[seat].controls = orders[seat].controls;
    }
    world_step(&match->world, orders, catalog);
    count_the_fallen(match);

    if (match->status.phase == PHASE_PLAY && mode_of(match)->play != NULL) {
        mode_of(match)->play(match);
    }
    respawn_the_fallen(match, catalog);
    advance_phase(match, catalog);

    memcpy(match->announcements, match->pending, sizeof match->announcements);
    match->announcement_count = match->pending_count;
    match->pending_count = 0;
}

static void describe_person(const Match *match, SeatId viewer, Contact *contact)
{
    const Seat *person = &match->seats[contact->seat];
    contact->is_person = true;
    if (match->settings.skill == SKILL_MIXED) {
        contact->is_novice = person->standing.kills == 0;
    } else if (match->settings.skill == SKILL_ADAPTIVE) {
        contact->is_novice = !person->form.has_scored;
        contact->is_mismatch =
            viewer != NO_SEAT && adaptation_is_mismatch(match, viewer, contact->seat);

        /* A veteran whom no third party dares to attack would beat a sky full of aces. */
        contact->hardiness = ramp(person->standing.level, SKILL_ROOKIE, LEVEL_HIGHEST);
    }
}

bool match_is_out_of_play(const Match *match, SeatId seat)
{
    return seat == NO_SEAT || match->seats[seat].standing.eliminated;
}

void match_view(const Match *match, SeatId seat, const Catalog *catalog, View *view)
{
    world_view(&match->world, seat, match_is_out_of_play(match, seat), catalog, view);
    view->mode = match->status.mode;
    for (int i = 0; i < view->contact_count; i++) {
        Contact *contact = &view->contacts[i];
        if (match->seats[contact->seat].standing.occupant == OCCUPANT_PERSON) {
            describe_person(match, seat, contact);
        }
    }
}

int match_count(const Match *match, Occupant occupant)
{
    int count = 0;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        count += match->seats[seat].standing.occupant == occupant;
    }
    return count;
}
