#include "proto/meeting/postcard.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

#include "common/world/career.h"
#include "proto/wire/wire.h"

enum {
    MARK_BYTES = 8,
    PAGE_HEAD_BYTES_MAX = 48,
};

/* The last byte is the version. */
static const uint8_t MARK[MARK_BYTES] = {0xFF, 0xFF, 0xFF, 0xFF, 'd', 'i', 'r', 1};

static bool is_signed(PostcardKind kind)
{
    return kind <= POSTCARD_CONSENT;
}

static void wire_endpoint(Wire *wire, Endpoint *endpoint)
{
    wire_bytes(wire, (uint8_t *)&endpoint->ip, sizeof endpoint->ip);
    wire_u16(wire, &endpoint->port, 0, UINT16_MAX);
}

/* All but the fingerprint, which a heartbeat has in its key. */
static void wire_server_status(Wire *wire, ServerStatus *status)
{
    wire_name(wire, &status->name);
    wire_name(wire, &status->mode);
    wire_name(wire, &status->map);
    wire_int(wire, &status->slots, 0, SEATS_MAX);
    wire_int(wire, &status->humans, 0, status->slots);
    wire_int(wire, &status->bots, 0, status->slots);
    wire_int(wire, &status->protocol, 0, UINT16_MAX);
    wire_int(wire, &status->rating, 0, (int)RATING_MAX);
    wire_bool(wire, &status->has_password);
}

static void wire_heartbeat(Wire *wire, Heartbeat *heartbeat)
{
    wire_bool(wire, &heartbeat->is_listed);
    wire_u16(wire, &heartbeat->public_port, 0, UINT16_MAX);
    wire_u32(wire, &heartbeat->proof);
    wire_u16(wire, &heartbeat->ping_ms, 0, UINT16_MAX);
    if (heartbeat->is_listed) {
        wire_server_status(wire, &heartbeat->status);
    }
}

static void wire_bookmark(Wire *wire, ListMark *bookmark)
{
    wire_bool(wire, &bookmark->is_set);
    wire_u16(wire, &bookmark->people, 0, SEATS_MAX);
    wire_bytes(wire, bookmark->fingerprint.bytes, FINGERPRINT_BYTES);
}

static void wire_page_entry(Wire *wire, PageEntry *entry)
{
    wire_endpoint(wire, &entry->endpoint);
    wire_bool(wire, &entry->is_open);
    wire_u16(wire, &entry->ping_ms, 0, UINT16_MAX);
    wire_bytes(wire, entry->status.fingerprint.bytes, FINGERPRINT_BYTES);
    wire_server_status(wire, &entry->status);
}

static void wire_page(Wire *wire, ListPage *page)
{
    wire_bookmark(wire, &page->next);
    wire_u8(wire, &page->count, 0, PAGE_ENTRIES_MAX);
    for (int i = 0; i < page->count; i++) {
        wire_page_entry(wire, &page->entries[i]);
    }
}

static void wire_content(Wire *wire, Postcard *card)
{
    switch (card->kind) {
    case POSTCARD_HEARTBEAT:
        wire_heartbeat(wire, &card->heartbeat);
        break;
    case POSTCARD_CONSENT:
        wire_u64(wire, &card->consent);
        break;
    case POSTCARD_PAGE_ASKED:
        wire_bookmark(wire, &card->after);
        break;
    case POSTCARD_CALL:
        wire_bytes(wire, card->call.fingerprint.bytes, FINGERPRINT_BYTES);
        wire_bool(wire, &card->call.wants_relay);
        break;
    case POSTCARD_RECEIPT:
        wire_bool(wire, &card->receipt.is_accepted);
        wire_bool(wire, &card->receipt.is_open);
        wire_bool(wire, &card->receipt.relays);
        wire_endpoint(wire, &card->receipt.endpoint);
        break;
    case POSTCARD_PROBE:
        wire_u32(wire, &card->proof);
        break;
    case POSTCARD_VISITOR:
        wire_u64(wire, &card->visitor.ticket);
        wire_endpoint(wire, &card->visitor.endpoint);
        wire_bool(wire, &card->visitor.wants_relay);
        break;
    case POSTCARD_PAGE:
        wire_page(wire, &card->page);
        break;
    case POSTCARD_DIRECTIONS:
        card->directions.outcome =
            wire_byte_choice(wire, card->directions.outcome, CALL_OUTCOME_COUNT);
        wire_endpoint(wire, &card->directions.endpoint);
        break;
    default:
        break;
    }
}

static void wire_postcard(Wire *wire, Postcard *card)
{
    card->kind = wire_byte_choice(wire, card->kind, POSTCARD_KIND_COUNT);
    wire_u64(wire, &card->token);
    wire_u32(wire, &card->cookie);
    if (is_signed(card->kind) || card->kind == POSTCARD_COOKIE) {
        wire_bytes(wire, card->key.bytes, KEY_BYTES);
    }
    wire_content(wire, card);
}

void postcard_send(Mailbox mailbox, Endpoint to, Postcard *card, const Signet *signet)
{
    assert(is_signed(card->kind) == (signet != NULL));
    uint8_t bytes[POSTCARD_BYTES_MAX];
    memcpy(bytes, MARK, MARK_BYTES);
    Wire wire = wire_writer(bytes + MARK_BYTES, sizeof bytes - MARK_BYTES);
    wire_postcard(&wire, card);
    assert(!wire.failed);

    size_t size = MARK_BYTES + wire_size(&wire);
    if (signet != NULL) {
        signet_sign(signet, (Bytes){bytes, size}, bytes + size);
        size += SIGNATURE_BYTES;
    }
    if (postcard_is_request(card->kind) && size < REQUEST_BYTES_MIN) {
        size = REQUEST_BYTES_MIN;
    }
    mailbox_send(mailbox, to, (Bytes){bytes, size});
}

/* Bytes after what we know of pass, as a later version may have more to say. */
bool postcard_read(Bytes datagram, Postcard *card)
{
    if (datagram.size <= MARK_BYTES || datagram.size > POSTCARD_BYTES_MAX ||
        memcmp(datagram.data, MARK, MARK_BYTES) != 0) {
        return false;
    }

    memset(card, 0, sizeof *card);
    Wire wire = wire_reader(datagram.data + MARK_BYTES, datagram.size - MARK_BYTES);
    wire_postcard(&wire, card);
    return !wire.failed && (!postcard_is_request(card->kind) || datagram.size >= REQUEST_BYTES_MIN);
}

static size_t entry_bits(PageEntry entry)
{
    Wire counter = wire_counter();
    wire_page_entry(&counter, &entry);
    return counter.at_bit;
}

bool page_add(ListPage *page, const PageEntry *entry)
{
    const size_t bits = page->bits + entry_bits(*entry);
    if (page->count == PAGE_ENTRIES_MAX ||
        bits > (size_t)(POSTCARD_BYTES_MAX - PAGE_HEAD_BYTES_MAX) * CHAR_BIT) {
        return false;
    }
    page->bits = bits;
    page->entries[page->count++] = *entry;
    return true;
}

bool directory_may_name(Endpoint directory, Endpoint target)
{
    return endpoint_is_unicast(target) &&
           (!ip_is_private(target.ip) || ip_is_private(directory.ip)) &&
           (!ip_is_loopback(target.ip) || ip_is_loopback(directory.ip));
}
