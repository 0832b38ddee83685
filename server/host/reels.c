#include "server/host/reels.h"

#include <string.h>

#include "proto/secure/cipher.h"
#include "server/host/hall.h"
#include "server/match/moments.h"

const Moment *hall_moment(Host *host)
{
    if (!host->has_moment) {
        match_moment(&host->match, &host->moment);
        host->has_moment = true;
    }
    return &host->moment;
}

const Moment *host_take_moment(Host *host)
{
    const bool is_due = host->has_played && host->match.status.phase != PHASE_LOBBY;
    host->has_played = false;
    return is_due ? hall_moment(host) : NULL;
}

static void tell(const Host *host, PeerId peer)
{
    message_send(host->transport, peer, &(Message){.kind = MESSAGE_REELS, .reels = host->reels});
}

void reels_greet(const Host *host, PeerId peer)
{
    const ReelNews *news = &host->reels;
    if (news->is_practice || news->current.text[0] != '\0' || news->finished.text[0] != '\0') {
        tell(host, peer);
    }
}

void host_set_reels(Host *host, const ReelNews *news)
{
    host->reels = *news;
    host->reels.is_practice = host->match.is_practice;
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        if (is_admitted(host->players[peer])) {
            tell(host, peer);
        }
    }
}

void reels_follow_match(Host *host)
{
    if (host->reels.is_practice != host->match.is_practice) {
        const ReelNews news = host->reels;
        host_set_reels(host, &news);
    }
}

void reels_hear_order(Host *host, PeerId peer, ReelOrder order)
{
    Player *player = host->players[peer];
    if (player->reel_errand == ERRAND_NONE) {
        player->reel_errand = ERRAND_WAITING;
        player->reel_order = order;
        player->reel_order.customer = player->number;
    }
}

bool host_next_reel_order(Host *host, ReelOrder *order)
{
    for (int i = 0; i < PEERS_MAX; i++) {
        host->reel_turn = (PeerId)((host->reel_turn + 1) % PEERS_MAX);
        Player *player = host->players[host->reel_turn];
        if (player != NULL && player->reel_errand == ERRAND_WAITING) {
            player->reel_errand = ERRAND_UNDER_WAY;
            *order = player->reel_order;
            return true;
        }
    }
    return false;
}

static void send_block(const Host *host, PeerId peer, uint32_t offset, Bytes block)
{
    size_t sent = 0;
    do {
        const size_t size = block.size - sent < PIECE_BYTES ? block.size - sent : PIECE_BYTES;
        Message message = {.kind = MESSAGE_REEL_PIECE};
        message.reel_piece.offset = offset + (uint32_t)sent;
        message.reel_piece.size = (uint16_t)size;
        memcpy(message.reel_piece.bytes, block.data + sent, size);
        message_send(host->transport, peer, &message);
        sent += size;
    } while (sent < block.size);
}

void host_deliver_reel(Host *host, ReelOrder order, const uint8_t *bytes, size_t size)
{
    const bool is_offered = order.number == host->reels.finished_number &&
                            order.offset + size <= host->reels.finished_bytes;
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        Player *player = host->players[peer];
        if (player != NULL && player->number == order.customer) {
            player->reel_errand = ERRAND_NONE;
            send_block(host, peer, order.offset, (Bytes){bytes, is_offered ? size : 0});
        }
    }
}
