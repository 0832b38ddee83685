/* What a host does with each packet: of a stranger, of a person, and of its owner. */
#include "server/host/hall.h"
#include "server/host/owner.h"
#include "server/match/lobby.h"
#include "server/match/seats.h"

static void hear_stranger(Host *host, PeerId peer, const Message *message)
{
    Player *player = host->players[peer];
    const Bundle *bundle = host->settings.bundle;
    if (message->kind == MESSAGE_HELLO && !message->hello.wants_manifest) {
        admission_greet(host, peer, &message->hello);
    } else if (bundle != NULL && message->kind == MESSAGE_HELLO &&
               courier_send_manifest(&player->courier, bundle, host->transport, peer)) {
        player->silent_ticks = 0;
    } else if (bundle != NULL && message->kind == MESSAGE_REQUEST &&
               courier_send_piece(&player->courier, bundle, message->request, host->transport,
                                  peer)) {
        player->silent_ticks -= PIECE_GRACE_TICKS;
    }
}

static void tell_publicity(const Host *host, PeerId owner)
{
    if (host->publicity.invite.text[0] != '\0') {
        message_send(host->transport, owner,
                     &(Message){.kind = MESSAGE_PUBLICITY, .publicity = host->publicity});
    }
}

void host_set_publicity(Host *host, const Publicity *publicity)
{
    host->publicity = *publicity;
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        if (host->players[peer] != NULL && host->players[peer]->is_owner) {
            tell_publicity(host, peer);
        }
    }
}

Openness host_openness(const Host *host)
{
    return host->settings.house.openness;
}

static void hear_owner(Host *host, PeerId peer, const OwnerCommand *command)
{
    Player *player = host->players[peer];
    const Secret *secret = host->settings.secret;
    if (secret == NULL || !secrets_match(secret, &command->secret) ||
        (host->is_claimed && !player->is_owner)) {
        return;
    }

    if (!host->is_claimed) {
        tell_publicity(host, peer);
    }
    if (command->kind == OWNER_SET_OPENNESS) {
        host->settings.house.openness = command->openness;
    }

    host->is_claimed = true;
    player->is_owner = true;
    if (is_seated(player)) {
        host->match.seats[player->seat].standing.is_owner = true;
    }

    /* An input that has waited through a pause says nothing about the network. */
    player->has_echo = player->has_echo && !host->match.status.is_paused;
    const bool is_alone = count_people(host) + host->absence_count == 1;
    if (command->kind == OWNER_REWIND) {
        host->match.status.is_paused = false;
        rewind_step_back(host, player);
    } else if (command->kind != OWNER_RESTART || !rewind_to_beginning(host)) {
        owner_obey(&host->match, command, is_alone, host->catalog);
    }
    hall_publish(host);
}

static void hear_person(Host *host, PeerId peer, const Message *message)
{
    Player *player = host->players[peer];
    if (message->kind == MESSAGE_INPUT) {
        player_hear(player, &message->input, host->match.world.tick);
    } else if (message->kind == MESSAGE_CHOICE && is_seated(player)) {
        seats_choose(&host->match, player->seat, message->choice, host->catalog);
    } else if (message->kind == MESSAGE_READY && is_seated(player)) {
        lobby_set_ready(&host->match, player->seat, message->is_ready);
    } else if (message->kind == MESSAGE_COMMAND) {
        hear_owner(host, peer, &message->command);
    } else if (message->kind == MESSAGE_REEL_ORDER) {
        reels_hear_order(host, peer, message->reel_order);
    } else if (message->kind == MESSAGE_HINT_WISH) {
        player->wants_hints = message->wants_hints;
    } else if (message->kind == MESSAGE_DEBRIEF_WISH) {
        coaching_hear_debrief_wish(host, peer);
    } else if (message->kind == MESSAGE_ERASE_HABITS) {
        acquaintance_hear_erasure(host, peer);
    } else if (message->kind == MESSAGE_SAYING) {
        talk_hear(host, peer, &message->saying);
    } else if (message->kind == MESSAGE_TAKE_SEAT && !is_seated(player) &&
               talk_spend_turn(host, peer)) {
        admission_give_seat(host, peer, message->choice);
    }

    /* No tick will come to do it. */
    if (host->match.status.is_paused) {
        hall_publish(host);
    }
}

void host_receive(Host *host, PeerId peer, Packet packet)
{
    const Player *player = player_of(host, peer);
    Message message;
    if (player == NULL || !message_decode(packet, &message)) {
        return;
    }

    if (message.kind == MESSAGE_LEAVE) {
        departure_send_away(host, peer, GOODBYE_LEFT);
    } else if (is_admitted(player)) {
        hear_person(host, peer, &message);
    } else {
        hear_stranger(host, peer, &message);
    }
}
