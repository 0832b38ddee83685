/* Takes a connection of ENet's through the tunnel's handshake. */
#include <assert.h>

#include "proto/link/link_parts.h"

void handshake_begin(Link *link, PeerId peer)
{
    Slot *slot = &link->slots[peer];
    slot->tunnel = (Tunnel){0};
    slot->is_worn_out = false;
    if (link->door != NULL) {
        slot->state = SLOT_AWAITS_OFFER;
        return;
    }

    const KeyPair ephemeral = key_pair_create();
    Parcel offer;
    tunnel_offer(&slot->tunnel, &link->keys, &ephemeral, OUR_VERSIONS, &offer);
    link_send_bytes(link, peer, CHANNEL_RELIABLE, &offer);
    slot->state = SLOT_AWAITS_ANSWER;
}

static bool hear_offer(Link *link, PeerId peer, Bytes offer)
{
    Slot *slot = &link->slots[peer];
    const KeyPair ephemeral = key_pair_create();
    Parcel answer;
    if (!tunnel_answer(&slot->tunnel, &link->keys, &ephemeral, OUR_VERSIONS, offer, &answer)) {
        return false;
    }
    link_send_bytes(link, peer, CHANNEL_RELIABLE, &answer);
    slot->state = SLOT_AWAITS_PROOF;
    return true;
}

static bool hear_answer(Link *link, PeerId peer, Bytes answer)
{
    Tunnel *tunnel = &link->slots[peer].tunnel;
    if (!tunnel_read_answer(tunnel, OUR_VERSIONS, answer)) {
        return false;
    }
    link_emit(link, LINK_ANSWERED, peer, (Packet){0});
    return tunnel->is_open;
}

void link_prove(Link *link, const Password *password)
{
    assert(link->slots[0].state == SLOT_AWAITS_ANSWER);
    Parcel proof;
    if (tunnel_prove(&link->slots[0].tunnel, password, &proof)) {
        link_send_bytes(link, 0, CHANNEL_RELIABLE, &proof);
    }
}

static bool hear(Link *link, PeerId peer, Bytes message)
{
    Slot *slot = &link->slots[peer];
    if (slot->state == SLOT_AWAITS_OFFER) {
        return hear_offer(link, peer, message);
    }
    if (slot->state == SLOT_AWAITS_ANSWER) {
        return hear_answer(link, peer, message);
    }
    return tunnel_read_proof(&slot->tunnel, message);
}

void handshake_continue(Link *link, PeerId peer, Bytes message)
{
    Slot *slot = &link->slots[peer];
    if (!hear(link, peer, message)) {
        link_drop(link, peer);
    } else if (slot->tunnel.is_open) {
        slot->state = SLOT_OPEN;
        slot->stalled_since_s = 0;
        link_emit(link, LINK_CONNECTED, peer, (Packet){0});
    }
}
