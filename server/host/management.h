/* What whoever runs a host can see of its people, and do to them and to the match. */
#ifndef SERVER_HOST_MANAGEMENT_H
#define SERVER_HOST_MANAGEMENT_H

#include "server/host/host.h"

/* Somebody who flies or watches. */
typedef struct Person {
    uint64_t number; /* never given twice by one host */
    Name name;
    PublicKey key;
    SeatId seat; /* NO_SEAT for a spectator */
} Person;

/* False for a peer that is neither. */
bool host_person(const Host *host, PeerId peer, Person *person);

/* Whether the peer is connected, admitted or not. */
bool host_knows(const Host *host, PeerId peer);

/* By name, in any case. NO_PEER if there is nobody of that name. */
PeerId host_find(const Host *host, const char *name);

/* Closes the connection, and frees its seat at once. Harmless for an unknown peer. */
void host_dismiss(Host *host, PeerId peer, const Goodbye *goodbye);

/* Frees a seat that is kept for this key. */
void host_forget_absentee(Host *host, const PublicKey *key);

/* Gives the bots what is stored for this peer's key. */
void host_recall_habits(Host *host, PeerId peer, const Habits *habits);

/* Wherever the host has them. Those in the store are for the caller to erase. */
void host_erase_habits(Host *host, const PublicKey *key);

/* In the server's voice, to one person or to all. The text is made fit for chat. */
void host_tell(const Host *host, PeerId peer, const char *format, ...) PRINTF_LIKE(3);
void host_announce(const Host *host, const char *format, ...) PRINTF_LIKE(2);

bool admins_include(const Admins *admins, const PublicKey *key);

void host_set_house_rules(Host *host, const HouseRules *house);

/* They hold from the next match, which begins at once if it `abandons` this one or nobody is on.
 * The number of seats, the seed and the lobby stay as they were, and rotations that differ start
 * from their beginning. */
void host_set_match_settings(Host *host, const MatchSettings *settings, bool abandons);

/* As they were last set, whatever has been voted since. */
const MatchSettings *host_match_settings(const Host *host);

/* Holds at once. */
void host_set_skill(Host *host, SkillId skill);

/* Holds at once too, so it is for between matches. */
void host_set_experience(Host *host, const Experience *experience);

/* Admits no newcomer from now on, and is drained when this match is over or nobody is left. */
void host_drain(Host *host);
bool host_is_drained(const Host *host);

#endif
