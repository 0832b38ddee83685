/* Habits belong to a key. This carries them between the store, the seats and the person. */
#include "server/host/hall.h"

void acquaintance_renew(Host *host, const Player *player)
{
    if (is_seated(player) && habits_are_blank(&host->match.habits[player->seat])) {
        const Entry *unsaved = ledger_entry_of(&host->ledger, &player->key);
        const bool is_newer = unsaved != NULL && !habits_are_blank(&unsaved->habits);
        host->match.habits[player->seat] = is_newer ? unsaved->habits : player->stored_habits;
    }
}

void acquaintance_tell(const Host *host, PeerId peer)
{
    const Player *player = host->players[peer];
    const Habits *habits =
        is_seated(player) ? &host->match.habits[player->seat] : &player->stored_habits;
    message_send(host->transport, peer, &(Message){MESSAGE_HABITS, .habits = *habits});
}

void acquaintance_hear_erasure(Host *host, PeerId peer)
{
    if (talk_spend_turn(host, peer)) {
        host_erase_habits(host, &host->players[peer]->key);
        hall_notify_of(host, NOTICE_HABITS_ERASED, peer, "");
    }
}

void host_recall_habits(Host *host, PeerId peer, const Habits *habits)
{
    Player *player = player_of(host, peer);
    if (player != NULL) {
        player->stored_habits = *habits;
        acquaintance_renew(host, player);
    }
}

void host_erase_habits(Host *host, const PublicKey *key)
{
    Entry *unsaved = ledger_entry_of(&host->ledger, key);
    if (unsaved != NULL) {
        unsaved->habits = (Habits){0};
    }
    for (SeatId seat = 0; seat < host->match.settings.slots; seat++) {
        if (host->absences[seat].ticks_left > 0 && keys_match(&host->absences[seat].key, key)) {
            host->match.habits[seat] = (Habits){0};
        }
    }

    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        Player *player = host->players[peer];
        if (player == NULL || !keys_match(&player->key, key)) {
            continue;
        }
        player->stored_habits = (Habits){0};
        if (is_seated(player)) {
            host->match.habits[player->seat] = (Habits){0};
        }
        if (is_admitted(player)) {
            acquaintance_tell(host, peer);
        }
    }
}
