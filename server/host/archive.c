#include "server/host/archive.h"

#include <assert.h>
#include <string.h>

#include "server/sim/viewpoint.h"

static void drop_editions(Archive *archive)
{
    archive->edition_count = 0;
    memset(archive->first_editions, 0, sizeof archive->first_editions);
}

static Sample sample_of(const World *world, BodyId body)
{
    const SeatId seat = body_seat(body);
    if (body_place(body) != PLACE_OF_JET) {
        return sample_of_missile(&world->rails[seat][body_rail(body)].missile);
    }
    const Contact contact = world_contact(world, seat);
    return sample_of_jet(&contact);
}

static BodyNews news_of(Archive *archive, const World *world, BodyId body, Telling telling)
{
    if (!telling.in_sight) {
        return (BodyNews){.body = body};
    }

    Sample *sample = &archive->samples[world->tick % ARCHIVE_TICKS][body];
    if (!body_set_has(&archive->sampled, body)) {
        body_set_add(&archive->sampled, body);
        *sample = sample_of(world, body);
    }
    if (telling.baseline_age == 0) {
        return body_news_of(body, sample, telling.grain, NULL, 0);
    }

    const Tick then = world->tick - (Tick)(telling.baseline_age * SNAPSHOT_TICKS);
    const Sample baseline =
        sample_rounded(&archive->samples[then % ARCHIVE_TICKS][body], telling.baseline_grain);
    return body_news_of(body, sample, telling.grain, &baseline, telling.baseline_age);
}

static const Edition *publish(Archive *archive, const World *world, BodyId body, Telling telling)
{
    if (archive->edition_count == ARCHIVE_EDITIONS_MAX) {
        drop_editions(archive);
    }
    Edition *edition = &archive->editions[++archive->edition_count];
    edition->telling = telling;
    edition->next = archive->first_editions[body];
    archive->first_editions[body] = archive->edition_count;

    BodyNews news = news_of(archive, world, body, telling);
    Wire wire = wire_writer(edition->bytes, sizeof edition->bytes);
    wire_body_news(&wire, &news, (SeatId)(world->seat_count - 1));
    assert(!wire.failed);
    edition->bit_count = (uint16_t)wire.at_bit;
    return edition;
}

const Edition *archive_edition(Archive *archive, const World *world, BodyId body, Telling telling)
{
    if (archive->tick != world->tick) {
        archive->tick = world->tick;
        archive->sampled = (BodySet){0};
        drop_editions(archive);
    }

    for (uint16_t at = archive->first_editions[body]; at != 0; at = archive->editions[at].next) {
        if (memcmp(&archive->editions[at].telling, &telling, sizeof telling) == 0) {
            return &archive->editions[at];
        }
    }
    return publish(archive, world, body, telling);
}
