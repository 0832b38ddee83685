#include "proto/record/row.h"

#include <assert.h>
#include <string.h>

#include "common/world/match_settings.h"

/* The cells of each part. One that is unused keeps its place, as zeros. */
enum {
    MOTION_CELLS = 9,
    NAME_CELLS = (NAME_BYTES_MAX + 1) / 4,
    FLAG_CELLS = 6,
    ANNOUNCEMENT_CELLS = 3,
    MATCH_CELLS = 18 + SIDES * FLAG_CELLS + MOMENT_ANNOUNCEMENTS_MAX * ANNOUNCEMENT_CELLS,
    STANDING_CELLS = 14 + NAME_CELLS,
    JET_CELLS = MOTION_CELLS + 39,
    RAIL_CELLS = MOTION_CELLS + 6,
    KILL_CELLS = 4,
    SEAT_CELLS = STANDING_CELLS + JET_CELLS + MISSILES_PER_SEAT * RAIL_CELLS + KILL_CELLS,
};

/* A range, and the steps in one unit. */
typedef struct Scale {
    float min;
    float max;
    float steps;
} Scale;

static const Scale POSITION = {-WORLD_REACH_M, WORLD_REACH_M, 8};
static const Scale VELOCITY = {-FLIGHT_SPEED_MAX_MPS, FLIGHT_SPEED_MAX_MPS, 8};
static const Scale ACCELERATION = {-500, 500, 1};
static const Scale ATTITUDE = {-1, 1, 1024};
static const Scale ROLL_RATE = {-10, 10, 32};
static const Scale GAUGE = {0, 1, 64};
static const Scale HEALTH = {0, 1, 1024};
static const Scale ARENA = {0, UINT16_MAX, 1};
static const Scale TIMER = {0, 3600, 20};

#define NEARLY_UNIT 0.01F

/* One function both writes and reads each part, as on the wire. */
typedef struct Row {
    bool is_reading;
    const int32_t *source; /* only one of these is set */
    int32_t *sink;
    size_t at;
    bool failed;
} Row;

static inline void require(Row *row, bool condition)
{
    row->failed = row->failed || !condition;
}

static inline int32_t whole(Row *row, int32_t value, int32_t min, int32_t max)
{
    if (!row->is_reading) {
        return row->sink[row->at++] = value;
    }
    value = row->source[row->at++];
    require(row, value >= min && value <= max);
    return row->failed ? min : value;
}

static inline unsigned one_of(Row *row, unsigned value, unsigned count)
{
    return (unsigned)whole(row, (int32_t)value, 0, (int32_t)count - 1);
}

static inline void truth(Row *row, bool *value)
{
    *value = one_of(row, *value, 2) != 0;
}

static inline void count8(Row *row, uint8_t *value, int32_t max)
{
    *value = (uint8_t)whole(row, *value, 0, max);
}

static inline void count16(Row *row, uint16_t *value)
{
    *value = (uint16_t)whole(row, *value, 0, UINT16_MAX);
}

static inline void bits32(Row *row, uint32_t *value)
{
    *value = (uint32_t)whole(row, (int32_t)*value, INT32_MIN, INT32_MAX);
}

static inline void seat_or_none(Row *row, SeatId *seat, const Moment *moment)
{
    *seat = (SeatId)whole(row, *seat, NO_SEAT, moment->status.slots - 1);
}

static inline void real(Row *row, float *value, Scale scale)
{
    if (row->is_reading) {
        const int32_t min = (int32_t)(scale.min * scale.steps);
        *value = (float)whole(row, 0, min, (int32_t)(scale.max * scale.steps)) / scale.steps;
    } else {
        row->sink[row->at++] = (int32_t)lrintf(clamp(*value, scale.min, scale.max) * scale.steps);
    }
}

static inline void vector(Row *row, vec3s *value, Scale scale)
{
    for (int axis = 0; axis < 3; axis++) {
        real(row, &value->raw[axis], scale);
    }
}

/* Four bytes to a cell, the first lowest. */
static void row_name(Row *row, Name *name)
{
    if (!row->is_reading) {
        for (size_t i = 0; name->text[i] != '\0'; i++) {
            row->sink[row->at + i / 4] |= (int32_t)((uint32_t)(uint8_t)name->text[i] << i % 4 * 8);
        }
        return;
    }

    Name read = {0};
    for (size_t i = 0; i < NAME_BYTES_MAX && (i == 0 || read.text[i - 1] != '\0'); i++) {
        read.text[i] = (char)(uint8_t)((uint32_t)row->source[row->at + i / 4] >> i % 4 * 8);
    }
    require(row, name_set(name, read.text));
}

/* A skill's own level is the skill's id. Any other is in hundredths, from a base above those. */
static void row_level(Row *row, Level *level)
{
    enum {
        BASE = 1000,
    };

    const int hundredths = level_in_hundredths(*level);
    const bool is_a_skills = hundredths >= 0 && hundredths % HUNDREDTHS_PER_STEP == 0;
    const int32_t cell =
        whole(row, is_a_skills ? hundredths / HUNDREDTHS_PER_STEP : BASE + hundredths, 0,
              BASE + HUNDREDTHS_HIGHEST);
    if (row->is_reading) {
        require(row, cell < SKILL_LEVELS || cell >= BASE + HUNDREDTHS_LOWEST);
        *level = cell < SKILL_LEVELS ? (Level)cell : level_of_hundredths(cell - BASE);
    }
}

static void row_standing(Row *row, Standing *standing)
{
    standing->occupant = one_of(row, standing->occupant, OCCUPANT_COUNT);
    if (standing->occupant == OCCUPANT_NONE) {
        return;
    }
    row_level(row, &standing->level);
    bits32(row, &standing->tag);
    standing->team = one_of(row, standing->team, TEAM_COUNT);
    count8(row, &standing->aircraft, AIRCRAFT_MAX - 1);
    count8(row, &standing->paint, PAINTS - 1);
    count16(row, &standing->kills);
    count16(row, &standing->deaths);
    count16(row, &standing->assists);
    count16(row, &standing->captures);
    standing->queue_place = (uint16_t)whole(row, standing->queue_place, 0, SEATS_MAX);
    truth(row, &standing->eliminated);
    truth(row, &standing->is_owner);
    truth(row, &standing->is_away);
    row_name(row, &standing->name);
}

static void row_flight(Row *row, FlightState *flight)
{
    vector(row, &flight->position_m, POSITION);
    vector(row, &flight->velocity_mps, VELOCITY);
    for (int i = 0; i < 4; i++) {
        real(row, &flight->attitude.raw[i], ATTITUDE);
    }
    if (row->is_reading) {
        require(row, fabsf(glms_quat_norm(flight->attitude) - 1) < NEARLY_UNIT);
        flight->attitude = glms_quat_normalize(flight->attitude);
    }

    real(row, &flight->roll_rate_radps, ROLL_RATE);
    real(row, &flight->power, GAUGE);
    real(row, &flight->damage.engine, GAUGE);
    real(row, &flight->damage.wings, GAUGE);
    real(row, &flight->damage.controls, GAUGE);
}

static void row_controls(Row *row, Controls *controls)
{
    controls->pitch = (int8_t)whole(row, controls->pitch, -STICK_MAX, STICK_MAX);
    controls->roll = (int8_t)whole(row, controls->roll, -STICK_MAX, STICK_MAX);
    controls->yaw = (int8_t)whole(row, controls->yaw, -STICK_MAX, STICK_MAX);
    count8(row, &controls->throttle, THROTTLE_MAX);
    truth(row, &controls->fire);
    truth(row, &controls->launch);
    truth(row, &controls->flare);
}

static void row_weapons(Row *row, OwnJet *jet, const Moment *moment)
{
    real(row, &jet->cannon.heat, GAUGE);
    truth(row, &jet->cannon.overheated);
    truth(row, &jet->cannon.firing);
    count8(row, &jet->missiles.count, STORES_MAX);
    real(row, &jet->missiles.refill, GAUGE);
    count8(row, &jet->flares.count, STORES_MAX);
    real(row, &jet->flares.refill, GAUGE);
    seat_or_none(row, &jet->lock.target, moment);
    real(row, &jet->lock.progress, GAUGE);
    real(row, &jet->lock_warning, GAUGE);
    count16(row, &jet->rounds_fired);
    count16(row, &jet->hits_scored);
    count8(row, &jet->hits_taken, UINT8_MAX);
    count8(row, &jet->flares_dropped, UINT8_MAX);
}

static void row_jet(Row *row, SeatMoment *seat, const Moment *moment)
{
    OwnJet *jet = &seat->jet;
    jet->status = one_of(row, jet->status, JET_STATUS_COUNT);
    if (jet->status == JET_ABSENT) {
        return;
    }
    jet->team = one_of(row, jet->team, TEAM_COUNT);
    count8(row, &jet->aircraft, AIRCRAFT_MAX - 1);
    count8(row, &jet->life, UINT8_MAX);
    row_flight(row, &jet->flight);
    vector(row, &seat->acceleration_mps2, ACCELERATION);
    row_controls(row, &seat->controls);

    real(row, &jet->health, HEALTH);
    real(row, &jet->shield_s, (Scale){0, SHIELD_S, TICKS_PER_S});
    real(row, &jet->outside_s, (Scale){0, ARENA_GRACE_S, TICKS_PER_S});
    jet->hit_bearing = (int8_t)whole(row, jet->hit_bearing, NO_BEARING, BEARING_POINTS - 1);
    count16(row, &seat->respawn_ticks);
    row_weapons(row, jet, moment);
}

static void row_rail(Row *row, RailMoment *rail, const Moment *moment)
{
    truth(row, &rail->is_launched);
    if (!rail->is_launched) {
        return;
    }
    MissileContact *missile = &rail->missile;
    vector(row, &missile->motion.position_m, POSITION);
    vector(row, &missile->motion.velocity_mps, VELOCITY);
    vector(row, &missile->motion.acceleration_mps2, ACCELERATION);
    count8(row, &missile->serial, UINT8_MAX);
    truth(row, &missile->is_burning);
    truth(row, &missile->has_ended);
    seat_or_none(row, &missile->target, moment);
    real(row, &rail->age_s, TIMER);
}

static void row_kill(Row *row, Kill *kill, const Moment *moment)
{
    kill->victim = (SeatId)whole(row, kill->victim, 0, moment->status.slots - 1);
    seat_or_none(row, &kill->killer, moment);
    kill->cause = one_of(row, kill->cause, DEATH_CAUSE_COUNT);
    seat_or_none(row, &kill->assistant, moment);
}

/* Moves on to the end of a part that began at `start`, and returns that place. */
static size_t end_part(Row *row, size_t start, size_t cells)
{
    assert(row->at <= start + cells);
    return row->at = start + cells;
}

/* No tick has more kills than seats, so each seat has room for one of them. */
static void row_seat(Row *row, SeatId index, Moment *moment)
{
    SeatMoment *seat = &moment->seats[index];
    if (row->is_reading) {
        *seat = (SeatMoment){.jet = {.flight.attitude = GLMS_QUAT_IDENTITY_INIT,
                                     .lock.target = NO_SEAT,
                                     .hit_bearing = NO_BEARING}};
    }

    size_t start = row->at;
    row_standing(row, &seat->standing);
    start = end_part(row, start, STANDING_CELLS);
    row_jet(row, seat, moment);
    start = end_part(row, start, JET_CELLS);
    for (int i = 0; i < MISSILES_PER_SEAT; i++) {
        row_rail(row, &seat->rails[i], moment);
        seat->rails[i].missile.shooter = index;
        seat->rails[i].missile.rail = (uint8_t)i;
        start = end_part(row, start, RAIL_CELLS);
    }
    if (index < moment->kill_count) {
        row_kill(row, &moment->kills[index], moment);
    }
    end_part(row, start, KILL_CELLS);
}

static void row_flag(Row *row, int side, Moment *moment)
{
    TeamFlag *flag = &moment->flags[side];
    flag->team = team_of_side(side);
    flag->state = one_of(row, flag->state, TEAM_FLAG_STATE_COUNT);
    seat_or_none(row, &flag->carrier, moment);
    vector(row, &flag->position_m, POSITION);
    real(row, &flag->returns_in_s, TIMER);
    require(row, (flag->state == TEAM_FLAG_CARRIED) == (flag->carrier != NO_SEAT));
}

static void row_status(Row *row, Moment *moment)
{
    MatchStatus *status = &moment->status;
    status->phase = one_of(row, status->phase, PHASE_LOBBY);
    bits32(row, &status->phase_end);
    status->fill = (uint16_t)whole(row, status->fill, 0, status->slots);
    status->skill = one_of(row, status->skill, SKILL_ID_COUNT);
    status->score_limit = (uint16_t)whole(row, status->score_limit, 0, SCORE_LIMIT_MAX);
    seat_or_none(row, &status->winner, moment);
    status->winning_team = one_of(row, status->winning_team, TEAM_COUNT);
    for (int side = 0; side < SIDES; side++) {
        count16(row, &status->side_scores[side]);
        seat_or_none(row, &status->duellists[side], moment);
    }
    bits32(row, &moment->round_start);
    real(row, &moment->arena.half_width_m, ARENA);
    real(row, &moment->arena.ceiling_m, ARENA);
    truth(row, &moment->weapons_hot);
    moment->flag_count = whole(row, moment->flag_count, 0, SIDES);
    moment->announcement_count =
        whole(row, moment->announcement_count, 0, MOMENT_ANNOUNCEMENTS_MAX);
    moment->kill_count = whole(row, moment->kill_count, 0, status->slots);
}

static void row_moment(Row *row, Moment *moment)
{
    row_status(row, moment);
    for (int side = 0; side < SIDES; side++) {
        const size_t start = row->at;
        if (side < moment->flag_count) {
            row_flag(row, side, moment);
        }
        end_part(row, start, FLAG_CELLS);
    }
    for (int i = 0; i < moment->announcement_count; i++) {
        Announcement *announcement = &moment->announcements[i];
        announcement->kind = one_of(row, announcement->kind, ANNOUNCEMENT_KIND_COUNT);
        announcement->flag = one_of(row, announcement->flag, TEAM_COUNT);
        seat_or_none(row, &announcement->seat, moment);
    }
    end_part(row, 0, MATCH_CELLS);

    for (SeatId seat = 0; seat < moment->status.slots; seat++) {
        row_seat(row, seat, moment);
    }
}

size_t row_width(int slots)
{
    return MATCH_CELLS + (size_t)slots * SEAT_CELLS;
}

/* Flattened, so that the compiler drops every test of the direction. */
__attribute__((flatten)) void row_write(int32_t *cells, Moment *moment)
{
    memset(cells, 0, row_width(moment->status.slots) * sizeof *cells);
    row_moment(&(Row){.sink = cells}, moment);
}

static bool seat_makes_sense(const SeatMoment *seat, bool has_sides, const Catalog *catalog)
{
    const OwnJet *jet = &seat->jet;
    if (seat->standing.occupant == OCCUPANT_NONE) {
        return jet->status == JET_ABSENT;
    }
    return seat->standing.aircraft < catalog->aircraft_count &&
           jet->aircraft < catalog->aircraft_count &&
           has_sides == (seat->standing.team != TEAM_NONE) &&
           (jet->status == JET_ABSENT || has_sides == (jet->team != TEAM_NONE));
}

bool row_read(const int32_t *cells, const Catalog *catalog, Moment *moment)
{
    Row row = {.is_reading = true, .source = cells};
    row_moment(&row, moment);

    const ModeId mode = moment->status.mode;
    require(&row, moment->flag_count == (mode == MODE_CTF ? SIDES : 0));
    for (SeatId seat = 0; seat < moment->status.slots; seat++) {
        require(&row, seat_makes_sense(&moment->seats[seat], mode == MODE_TEAMS || mode == MODE_CTF,
                                       catalog));
    }
    return !row.failed;
}
