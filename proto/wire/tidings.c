#include "proto/wire/tidings.h"

/* The Exp-Golomb order that suits a quantity's residuals at the finest grain. */
typedef struct Spread {
    SampleField first;
    SampleField end;
    int with_no_baseline;
    int at_first_age;
    int growth_in_halves; /* with each doubling of the baseline's age */
} Spread;

static const Spread SPREADS[] = {
    {FIELD_POSITION, FIELD_VELOCITY, 18, -1, 3},
    {FIELD_VELOCITY, FIELD_ACCELERATION, 11, 0, 3},
    {FIELD_ACCELERATION, FIELD_ATTITUDE, 6, 1, 2},
    {FIELD_ATTITUDE, FIELD_STATUS, 8, 3, 2},
};

enum {
    SPREAD_COUNT = sizeof SPREADS / sizeof SPREADS[0],
    OUT_OF_SIGHT = GRAIN_COUNT,
};

static const Sample NO_BASELINE = {0};

BodyNews body_news_of(BodyId body, const Sample *sample, Grain grain, const Sample *baseline,
                      uint8_t baseline_age)
{
    const Sample residual = sample_residual(sample, grain, baseline ? baseline : &NO_BASELINE,
                                            baseline_age * SNAPSHOT_TICKS);
    return (BodyNews){body, true, baseline_age, grain, residual};
}

Sample body_news_sample(const BodyNews *news, const Sample *baseline)
{
    return sample_restore(&news->residual, news->grain, baseline ? baseline : &NO_BASELINE,
                          news->baseline_age * SNAPSHOT_TICKS);
}

static int order_of(const Spread *spread, const BodyNews *news)
{
    int order = spread->with_no_baseline;
    if (news->baseline_age > 0) {
        const int doublings = 31 - __builtin_clz(news->baseline_age);
        order = spread->at_first_age + doublings * spread->growth_in_halves / 2;
    }
    order -= sample_bits_dropped(spread->first, news->grain);
    return order > 0 ? order : 0;
}

static void wire_residual(Wire *wire, BodyNews *news)
{
    int32_t *fields = news->residual.fields;
    const bool has_attitude = body_place(news->body) == PLACE_OF_JET;
    for (const Spread *spread = SPREADS; spread < SPREADS + SPREAD_COUNT; spread++) {
        const int order = order_of(spread, news);
        const bool is_sent = has_attitude || spread->first != FIELD_ATTITUDE;
        for (SampleField field = spread->first; field < spread->end && is_sent; field++) {
            wire_small(wire, &fields[field], order);
        }
    }

    int32_t changes = 0;
    for (SampleField field = FIELD_STATUS; field < FIELD_COUNT; field++) {
        changes |= fields[field];
    }
    if (wire_whether(wire, changes != 0)) {
        for (SampleField field = FIELD_STATUS; field < FIELD_COUNT; field++) {
            wire_small(wire, &fields[field], 0);
        }
    }
}

static BodyId wire_body(Wire *wire, BodyId body, SeatId highest_seat)
{
    const SeatId seat =
        (SeatId)wire_choice(wire, (unsigned)body_seat(body), (unsigned)highest_seat + 1);
    if (!wire_whether(wire, body_place(body) != PLACE_OF_JET)) {
        return body_of_jet(seat);
    }
    const unsigned rail = wire_choice(wire, (unsigned)body_rail(body), MISSILES_PER_SEAT);
    return body_of_missile(seat, (int)rail);
}

void wire_body_news(Wire *wire, BodyNews *news, SeatId highest_seat)
{
    news->body = wire_body(wire, news->body, highest_seat);
    const unsigned grain =
        wire_choice(wire, news->in_sight ? news->grain : OUT_OF_SIGHT, OUT_OF_SIGHT + 1);
    news->in_sight = grain != OUT_OF_SIGHT;
    if (news->in_sight) {
        news->grain = grain;
        wire_u8(wire, &news->baseline_age, 0, BASELINE_AGE_MAX);
        wire_residual(wire, news);
    }
}

void wire_tidings(Wire *wire, Tidings *tidings)
{
    wire_seat(wire, &tidings->highest_seat);
    wire_u8(wire, &tidings->count, 0, TIDINGS_BODIES_MAX);
    wire_u16(wire, &tidings->size, 0, TIDINGS_BYTES_MAX);
    wire_block(wire, tidings->bytes, tidings->size);
}

bool tidings_read(const Tidings *tidings, BodyNews *news)
{
    Wire wire = wire_reader(tidings->bytes, tidings->size);
    for (int i = 0; i < tidings->count; i++) {
        news[i] = (BodyNews){0};
        wire_body_news(&wire, &news[i], tidings->highest_seat);
    }
    return !wire.failed && wire_size(&wire) == tidings->size;
}
