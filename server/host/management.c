#include <string.h>

#include "server/host/hall.h"
#include "server/host/names.h"
#include "server/match/seats.h"

bool host_person(const Host *host, PeerId peer, Person *person)
{
    const Player *player = player_of(host, peer);
    if (is_admitted(player)) {
        *person = (Person){player->number, player->name, player->key, player->seat};
    }
    return is_admitted(player);
}

bool host_knows(const Host *host, PeerId peer)
{
    return player_of(host, peer) != NULL;
}

PeerId host_find(const Host *host, const char *name)
{
    Name wanted;
    if (!name_set(&wanted, name)) {
        return NO_PEER;
    }
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        const Player *player = host->players[peer];
        if (is_admitted(player) && names_look_alike(&player->name, &wanted)) {
            return peer;
        }
    }
    return NO_PEER;
}

bool admins_include(const Admins *admins, const PublicKey *key)
{
    for (int i = 0; i < admins->count; i++) {
        if (keys_match(&admins->keys[i], key)) {
            return true;
        }
    }
    return false;
}

void host_set_house_rules(Host *host, const HouseRules *house)
{
    host->settings.house = *house;
}

void host_set_match_settings(Host *host, const MatchSettings *settings, bool abandons)
{
    Match *match = &host->match;
    const MatchSettings before = match->settings;
    if (memcmp(&before.modes, &settings->modes, sizeof before.modes) != 0 ||
        memcmp(&before.maps, &settings->maps, sizeof before.maps) != 0) {
        match->number = 0;
    }

    match->settings = *settings;
    match->settings.slots = before.slots;
    match->settings.seed = before.seed;
    match->settings.has_lobby = before.has_lobby;
    match->owes_refill = true;
    host->settings.match = match->settings;

    if (abandons || is_deserted(host)) {
        match_open_next(match, host->catalog);
        hall_publish(host);
    }
}

const MatchSettings *host_match_settings(const Host *host)
{
    return &host->settings.match;
}

void host_set_skill(Host *host, SkillId skill)
{
    host->settings.match.skill = skill;
    seats_set_skill(&host->match, skill);
    hall_publish(host);
}

void host_set_experience(Host *host, const Experience *experience)
{
    host->match.academy.experience = *experience;
}

void host_drain(Host *host)
{
    host->is_draining = true;
}

bool host_is_drained(const Host *host)
{
    return host->is_draining &&
           (host->has_played_out || is_deserted(host) || host->match.status.phase == PHASE_LOBBY);
}
