/* Datagrams outside any connection: status queries and their answers, knocks and envelopes. */
#include "proto/link/cookie.h"
#include "proto/link/datagram.h"
#include "proto/link/envelope.h"
#include "proto/link/status.h"
#include "proto/meeting/listing.h"
#include "tests/fuzz/fuzz.h"

enum {
    TOKEN = 7,
};

static const ServerStatus STATUS = {{"Zoë's \"den\""},   {"ffa"}, {"open"}, 12, 3, 9, 1, 1500,
                                    .has_password = true};

static void answer(Bytes datagram)
{
    if (status_is_request(datagram.data, datagram.size)) {
        assert_true(status_answer(datagram.data, &STATUS).size <= datagram.size);
    }
    if (knock_is_one(datagram.data, datagram.size)) {
        assert_true(sizeof knock_reply(datagram.data, 1).bytes <= datagram.size);
    }
}

/* As a browser does, with one like it and one that is honest. */
static void weigh(const ServerStatus *status)
{
    const Listing heard = {ORIGIN_LAN, NOT_REMEMBERED, true, *status, .ping_ms = 1};
    const Listing listings[] = {heard, heard, {ORIGIN_LAN, NOT_REMEMBERED, true, .status = STATUS}};
    const Listing *rows[3];
    for (SortKey key = 0; key < SORT_KEY_COUNT; key++) {
        listings_arrange(listings, 3, (Sieve){"e", .hides_full = true}, (Sorting){key, false},
                         rows);
    }
    listings_pick(listings, 3, 1500);
}

static void hear(Bytes datagram)
{
    uint64_t token = 0;
    ServerStatus status;
    if (status_read_token(datagram, &token) && status_read_answer(datagram, token, &status)) {
        assert_true(name_set(&(Name){0}, status.name.text));
        status_json(&status);
        weigh(&status);
    }
    knock_read_reply(datagram.data, datagram.size, TOKEN, &(uint32_t){0});
}

void fuzz_play(Script *script)
{
    for (Step step; script_next(script, &step);) {
        Bytes datagram = step.bytes;
        envelope_open(step.bytes, &(Ticket){0}, &datagram);
        datagram_inspect(datagram.data, datagram.size);
        answer(datagram);
        hear(datagram);
    }
}

static void sow_sent(void *context __attribute__((unused)), Endpoint to __attribute__((unused)),
                     Bytes datagram)
{
    sow(0, datagram);
}

void fuzz_sow(void)
{
    const StatusDatagram request = status_request(TOKEN);
    const StatusDatagram reply = status_answer(request.bytes, &STATUS);
    sow(0, (Bytes){request.bytes, request.size});
    sow(0, (Bytes){reply.bytes, reply.size});

    const Knock knock = knock_of(TOKEN);
    sow(0, (Bytes){knock.bytes, KNOCK_BYTES});
    sow(0, (Bytes){knock_reply(knock.bytes, 1).bytes, KNOCK_BYTES});
    envelope_send((Mailbox){.send = sow_sent}, (Endpoint){0}, 1, (Bytes){knock.bytes, KNOCK_BYTES});
}
