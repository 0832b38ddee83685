/* Chat, votes, the leaderboard and the invite on the wire. */
#ifndef PROTO_WIRE_SOCIETY_H
#define PROTO_WIRE_SOCIETY_H

#include "common/world/career.h"
#include "common/world/chat.h"
#include "common/world/publicity.h"
#include "proto/wire/wire.h"

void wire_chat_text(Wire *wire, ChatText *words);
void wire_saying(Wire *wire, Saying *saying);
void wire_chat_line(Wire *wire, ChatLine *line);
void wire_poll(Wire *wire, Poll *poll);
void wire_leaderboard(Wire *wire, Leaderboard *board);
void wire_openness(Wire *wire, Openness *openness);
void wire_publicity(Wire *wire, Publicity *publicity);

#endif
