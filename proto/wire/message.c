#include "proto/wire/message.h"

#include <assert.h>
#include <string.h>

static void wire_wish(Wire *wire, Choice *choice)
{
    wire_u8(wire, &choice->aircraft, 0, AIRCRAFT_MAX - 1);
    choice->team = wire_choice(wire, choice->team, TEAM_COUNT);
    wire_u8(wire, &choice->paint, 0, PAINTS - 1);
}

static void wire_hello(Wire *wire, Hello *hello)
{
    wire_bool(wire, &hello->wants_manifest);
    if (hello->wants_manifest) {
        return;
    }
    wire_name(wire, &hello->name);
    wire_bool(wire, &hello->rejoins);
    wire_bool(wire, &hello->spectates);
    if (!hello->spectates) {
        wire_wish(wire, &hello->choice);
    }
}

static void wire_welcome(Wire *wire, Welcome *welcome)
{
    wire_name(wire, &welcome->server_name);
    wire_name(wire, &welcome->name);
    wire_seat_or_none(wire, &welcome->seat);
    wire_u32(wire, &welcome->tick);
    wire_bool(wire, &welcome->explains);
}

static void wire_status(Wire *wire, MatchStatus *status)
{
    status->mode = wire_byte_choice(wire, status->mode, MODE_COUNT);
    status->phase = wire_byte_choice(wire, status->phase, PHASE_COUNT);
    wire_u32(wire, &status->phase_end);
    wire_u16(wire, &status->score_limit, 0, UINT16_MAX);
    wire_seat_or_none(wire, &status->winner);
    status->winning_team = wire_choice(wire, status->winning_team, TEAM_COUNT);
    wire_bool(wire, &status->friendly_fire);
    for (int side = 0; side < SIDES; side++) {
        wire_u16(wire, &status->side_scores[side], 0, UINT16_MAX);
        wire_seat_or_none(wire, &status->duellists[side]);
    }

    wire_bool(wire, &status->has_lobby);
    wire_bool(wire, &status->is_paused);
    wire_u16(wire, &status->slots, 0, SEATS_MAX);
    wire_u16(wire, &status->fill, 0, SEATS_MAX);
    status->skill = wire_byte_choice(wire, status->skill, SKILL_ID_COUNT);

    wire_u8(wire, &status->terrain.map, 0, MAPS_MAX - 1);
    wire_u32(wire, &status->terrain.seed);
    wire_u16(wire, &status->terrain.arena_half_width_m, 0, UINT16_MAX);
}

static void wire_level(Wire *wire, Level *level)
{
    int hundredths = level_in_hundredths(*level);
    wire_int(wire, &hundredths, HUNDREDTHS_LOWEST, HUNDREDTHS_HIGHEST);
    *level = level_of_hundredths(hundredths);
}

static void wire_standing(Wire *wire, Standing *standing)
{
    standing->occupant = wire_choice(wire, standing->occupant, OCCUPANT_COUNT);
    if (standing->occupant == OCCUPANT_NONE) {
        return;
    }
    if (standing->occupant == OCCUPANT_BOT) {
        wire_level(wire, &standing->level);
        wire_bool(wire, &standing->is_away);
    }
    if (standing_is_a_persons(standing)) {
        wire_u32(wire, &standing->tag);
    }
    wire_name(wire, &standing->name);
    wire_u16(wire, &standing->kills, 0, UINT16_MAX);
    wire_u16(wire, &standing->deaths, 0, UINT16_MAX);
    wire_u16(wire, &standing->assists, 0, UINT16_MAX);
    wire_u16(wire, &standing->captures, 0, UINT16_MAX);
    wire_u16(wire, &standing->queue_place, 0, SEATS_MAX);
    standing->team = wire_choice(wire, standing->team, TEAM_COUNT);
    wire_u8(wire, &standing->aircraft, 0, AIRCRAFT_MAX - 1);
    wire_u8(wire, &standing->paint, 0, PAINTS - 1);
    wire_bool(wire, &standing->eliminated);
    wire_bool(wire, &standing->is_ready);
    wire_bool(wire, &standing->is_owner);
}

static void wire_standings(Wire *wire, Standings *standings)
{
    wire_u8(wire, &standings->count, 1, STANDINGS_PER_MESSAGE);
    for (int i = 0; i < standings->count; i++) {
        wire_seat(wire, &standings->seats[i]);
        wire_standing(wire, &standings->lines[i]);
    }
}

static void wire_pings(Wire *wire, Pings *pings)
{
    wire_u16(wire, &pings->count, 1, SEATS_MAX);
    for (int seat = 0; seat < pings->count; seat++) {
        wire_u16(wire, &pings->ping_ms[seat], 0, PING_MAX_MS);
    }
}

static void wire_kill(Wire *wire, Kill *kill)
{
    wire_seat(wire, &kill->victim);
    wire_seat_or_none(wire, &kill->killer);
    kill->cause = wire_byte_choice(wire, kill->cause, DEATH_CAUSE_COUNT);
    wire_seat_or_none(wire, &kill->assistant);
}

static void wire_announcement(Wire *wire, Announcement *announcement)
{
    announcement->kind = wire_byte_choice(wire, announcement->kind, ANNOUNCEMENT_KIND_COUNT);
    announcement->flag = wire_choice(wire, announcement->flag, TEAM_COUNT);
    wire_seat_or_none(wire, &announcement->seat);
}

static void wire_client_message(Wire *wire, Message *message)
{
    switch (message->kind) {
    case MESSAGE_HELLO:
        wire_hello(wire, &message->hello);
        break;
    case MESSAGE_INPUT:
        wire_input(wire, &message->input);
        break;
    case MESSAGE_CHOICE:
    case MESSAGE_TAKE_SEAT:
        wire_wish(wire, &message->choice);
        break;
    case MESSAGE_REQUEST:
        wire_piece_id(wire, &message->request);
        break;
    case MESSAGE_READY:
        wire_bool(wire, &message->is_ready);
        break;
    case MESSAGE_COMMAND:
        wire_owner_command(wire, &message->command);
        break;
    case MESSAGE_REEL_ORDER:
        wire_reel_order(wire, &message->reel_order);
        break;
    case MESSAGE_SAYING:
        wire_saying(wire, &message->saying);
        break;
    default:
        break;
    }
}

static void wire_server_message(Wire *wire, Message *message)
{
    switch (message->kind) {
    case MESSAGE_GOODBYE:
        wire_goodbye(wire, &message->goodbye);
        break;
    case MESSAGE_WELCOME:
        wire_welcome(wire, &message->welcome);
        break;
    case MESSAGE_SNAPSHOT:
        wire_snapshot(wire, &message->snapshot);
        break;
    case MESSAGE_STATUS:
        wire_status(wire, &message->status);
        break;
    case MESSAGE_STANDINGS:
        wire_standings(wire, &message->standings);
        break;
    case MESSAGE_PINGS:
        wire_pings(wire, &message->pings);
        break;
    case MESSAGE_KILL:
        wire_kill(wire, &message->kill);
        break;
    case MESSAGE_ANNOUNCEMENT:
        wire_announcement(wire, &message->announcement);
        break;
    case MESSAGE_MANIFEST:
        wire_manifest_line(wire, &message->manifest);
        break;
    case MESSAGE_PIECE:
        wire_piece(wire, &message->piece);
        break;
    case MESSAGE_EXPLANATION:
        wire_explanation(wire, &message->explanation);
        break;
    case MESSAGE_CHAT:
        wire_chat_line(wire, &message->chat);
        break;
    case MESSAGE_POLL:
        wire_poll(wire, &message->poll);
        break;
    case MESSAGE_LEADERBOARD:
        wire_leaderboard(wire, &message->leaderboard);
        break;
    case MESSAGE_REELS:
        wire_reel_news(wire, &message->reels);
        break;
    case MESSAGE_REEL_PIECE:
        wire_reel_piece(wire, &message->reel_piece);
        break;
    case MESSAGE_PUBLICITY:
        wire_publicity(wire, &message->publicity);
        break;
    default:
        break;
    }
}

static void wire_coaching_message(Wire *wire, Message *message)
{
    switch (message->kind) {
    case MESSAGE_HINT_WISH:
        wire_bool(wire, &message->wants_hints);
        break;
    case MESSAGE_HINT_BAN:
        wire_bool(wire, &message->forbids_hints);
        break;
    case MESSAGE_HINT:
        wire_hint(wire, &message->hint);
        break;
    case MESSAGE_DEBRIEF:
        wire_debrief_head(wire, &message->debrief);
        break;
    case MESSAGE_TURNING_POINT:
        wire_turning_point(wire, &message->turning_point);
        break;
    case MESSAGE_LESSON:
        wire_lesson_report(wire, &message->lesson);
        break;
    case MESSAGE_HABITS:
        wire_habits(wire, &message->habits);
        break;
    default:
        break;
    }
}

static void wire_message(Wire *wire, Message *message)
{
    message->kind = wire_byte_choice(wire, message->kind, MESSAGE_KIND_COUNT);
    wire_client_message(wire, message);
    wire_server_message(wire, message);
    wire_coaching_message(wire, message);
}

static bool is_fast(MessageKind kind)
{
    return kind == MESSAGE_INPUT || kind == MESSAGE_SNAPSHOT || kind == MESSAGE_EXPLANATION;
}

void message_encode(Message *message, Encoded *encoded)
{
    Wire wire = wire_writer(encoded->bytes, sizeof encoded->bytes);
    wire_message(&wire, message);
    assert(!wire.failed);

    encoded->channel = is_fast(message->kind) ? CHANNEL_FAST : CHANNEL_RELIABLE;
    encoded->size = wire_size(&wire);
}

Packet encoded_packet(const Encoded *encoded)
{
    return (Packet){encoded->channel, encoded->bytes, encoded->size};
}

void message_send(Transport transport, PeerId peer, Message *message)
{
    Encoded encoded;
    message_encode(message, &encoded);
    transport.send(transport.context, peer, encoded_packet(&encoded));
}

bool message_decode(Packet packet, Message *message)
{
    if (packet.size == 0 || packet.size > PACKET_BYTES_MAX) {
        return false;
    }

    memset(message, 0, sizeof *message);
    Wire wire = wire_reader(packet.bytes, packet.size);
    wire_message(&wire, message);
    return !wire.failed && wire_size(&wire) == packet.size &&
           is_fast(message->kind) == (packet.channel == CHANNEL_FAST);
}
