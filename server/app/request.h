/* One administrator's command, and what the files that carry out commands share. */
#ifndef SERVER_APP_REQUEST_H
#define SERVER_APP_REQUEST_H

#include "common/sys/words.h"
#include "server/app/station.h"

typedef struct Request {
    Server *server;
    uint64_t ticket;
    const char *rest; /* of the line, after the verb */
    bool is_answered_later;
    size_t reply_size;
    char reply[REPLY_BYTES_MAX + 1];
} Request;

/* Both add a line to the reply. The first is always true, and the second always false. */
bool request_answer(Request *request, const char *format, ...) PRINTF_LIKE(2);
bool request_refuse(Request *request, const char *format, ...) PRINTF_LIKE(2);

/* admin_people.c. Each returns whether it was carried out. */
bool admin_players(Request *request);
bool admin_kick(Request *request);
bool admin_ban(Request *request);
bool admin_forget(Request *request);
bool admin_unban(Request *request);
bool admin_bans(Request *request);

/* admin_match.c */
bool admin_map(Request *request);
bool admin_mode(Request *request);
bool admin_bots(Request *request);

/* admin_experience.c. The dean's answer comes later. */
bool admin_experience(Request *request);
void admin_experience_answer(Server *server, const Memo *memo);

#endif
