#include "proto/link/envelope.h"

#include <assert.h>
#include <string.h>

#include "proto/link/datagram.h"
#include "proto/wire/wire.h"

enum {
    MARK_BYTES = 8,
    HEAD_BYTES = MARK_BYTES + sizeof(Ticket),
};

static_assert(HEAD_BYTES + LINK_MTU == ARRIVAL_BYTES_MAX, "the longest envelope must arrive");

static const uint8_t MARK[MARK_BYTES] = {0xFF, 0xFF, 0xFF, 0xFF, 'v', 'i', 'a', '!'};

void envelope_send(Mailbox mailbox, Endpoint to, Ticket ticket, Bytes datagram)
{
    if (datagram.size == 0 || datagram.size > LINK_MTU) {
        return;
    }

    uint8_t bytes[ARRIVAL_BYTES_MAX];
    memcpy(bytes, MARK, MARK_BYTES);
    Wire wire = wire_writer(bytes + MARK_BYTES, sizeof ticket);
    wire_u64(&wire, &ticket);
    memcpy(bytes + HEAD_BYTES, datagram.data, datagram.size);
    mailbox_send(mailbox, to, (Bytes){bytes, HEAD_BYTES + datagram.size});
}

bool envelope_open(Bytes envelope, Ticket *ticket, Bytes *content)
{
    if (envelope.size <= HEAD_BYTES || envelope.size > ARRIVAL_BYTES_MAX ||
        memcmp(envelope.data, MARK, MARK_BYTES) != 0) {
        return false;
    }

    Wire wire = wire_reader(envelope.data + MARK_BYTES, sizeof *ticket);
    *ticket = 0;
    wire_u64(&wire, ticket);
    *content = (Bytes){envelope.data + HEAD_BYTES, envelope.size - HEAD_BYTES};
    return true;
}
