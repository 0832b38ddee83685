#include "proto/wire/society.h"

void wire_chat_text(Wire *wire, ChatText *words)
{
    wire_text(wire, words->text, CHAT_BYTES_MAX);
}

void wire_saying(Wire *wire, Saying *saying)
{
    wire_bool(wire, &saying->is_for_team);
    wire_chat_text(wire, &saying->words);
}

void wire_chat_line(Wire *wire, ChatLine *line)
{
    line->kind = wire_byte_choice(wire, line->kind, CHAT_KIND_COUNT);
    if (line->kind != CHAT_SERVER) {
        wire_name(wire, &line->speaker);
        wire_u32(wire, &line->tag);
        line->team = wire_choice(wire, line->team, TEAM_COUNT);
        wire_bool(wire, &line->is_from_spectator);
    }
    wire_chat_text(wire, &line->words);
}

void wire_poll(Wire *wire, Poll *poll)
{
    poll->kind = wire_byte_choice(wire, poll->kind, MOTION_COUNT);
    if (poll->kind == MOTION_NONE) {
        return;
    }
    wire_name(wire, &poll->caller);
    wire_name(wire, &poll->subject);
    wire_u16(wire, &poll->yes, 0, SEATS_MAX);
    wire_u16(wire, &poll->no, 0, SEATS_MAX);
    wire_u16(wire, &poll->needed, 1, SEATS_MAX);
    wire_u32(wire, &poll->end);
    wire_bool(wire, &poll->awaits_ballot);
}

static void wire_career(Wire *wire, Career *career)
{
    wire_u32(wire, &career->rank);
    if (career->rank == 0) {
        return;
    }
    wire_name(wire, &career->name);
    wire_u32(wire, &career->tag);
    wire_rounded(wire, &career->rating.value, RATING_MAX, (int)RATING_MAX);
    wire_rounded(wire, &career->rating.deviation, RATING_MAX, (int)RATING_MAX);
    wire_u32(wire, &career->matches);
    wire_u32(wire, &career->wins);
    wire_u32(wire, &career->kills);
    wire_u32(wire, &career->deaths);
    wire_u32(wire, &career->rounds);
    wire_u32(wire, &career->hits);
    wire_u32(wire, &career->captures);
}

void wire_leaderboard(Wire *wire, Leaderboard *board)
{
    wire_int(wire, &board->count, 0, LEADERS_SHOWN);
    for (int i = 0; i < board->count; i++) {
        wire_career(wire, &board->leaders[i]);
        wire_require(wire, board->leaders[i].rank > 0);
    }
    wire_career(wire, &board->own);
}

void wire_openness(Wire *wire, Openness *openness)
{
    wire_bool(wire, &openness->is_listed);
    wire_bool(wire, &openness->maps_port);
}

void wire_publicity(Wire *wire, Publicity *publicity)
{
    wire_text(wire, publicity->invite.text, INVITE_BYTES_MAX);
    wire_openness(wire, &publicity->openness);
    wire_u16(wire, &publicity->port, 0, UINT16_MAX);
    wire_bool(wire, &publicity->has_network);
    wire_bool(wire, &publicity->has_public_address);
    publicity->router = wire_byte_choice(wire, publicity->router, ROUTER_STATE_COUNT);
    publicity->registration = wire_byte_choice(wire, publicity->registration, REGISTRATION_COUNT);
}
