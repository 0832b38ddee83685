#include "server/host/bulletin.h"

#include <string.h>

static void broadcast(const Audience *audience, Message *message)
{
    Encoded encoded;
    message_encode(message, &encoded);
    for (int i = 0; i < audience->count; i++) {
        audience->transport.send(audience->transport.context, audience->peers[i],
                                 encoded_packet(&encoded));
    }
}

static bool same_status(const MatchStatus *a, const MatchStatus *b)
{
    return a->mode == b->mode && a->phase == b->phase && a->phase_end == b->phase_end &&
           a->is_paused == b->is_paused && a->terrain.map == b->terrain.map && a->fill == b->fill &&
           a->skill == b->skill && a->score_limit == b->score_limit && a->winner == b->winner &&
           a->winning_team == b->winning_team && a->terrain.seed == b->terrain.seed &&
           memcmp(a->side_scores, b->side_scores, sizeof a->side_scores) == 0 &&
           memcmp(a->duellists, b->duellists, sizeof a->duellists) == 0;
}

static bool same_line(const Standing *a, const Standing *b)
{
    const bool shows_level = a->occupant == OCCUPANT_BOT;
    return a->occupant == b->occupant && (!shows_level || a->level == b->level) &&
           a->team == b->team && a->aircraft == b->aircraft && a->kills == b->kills &&
           a->deaths == b->deaths && a->assists == b->assists && a->captures == b->captures &&
           a->queue_place == b->queue_place && a->eliminated == b->eliminated &&
           a->paint == b->paint && a->is_ready == b->is_ready && a->is_owner == b->is_owner &&
           a->is_away == b->is_away && a->tag == b->tag && strcmp(a->name.text, b->name.text) == 0;
}

static void publish_standings(Bulletin *bulletin, const Match *match, const Audience *audience)
{
    Message message;
    message.kind = MESSAGE_STANDINGS;
    Standings *changed = &message.standings;
    changed->count = 0;

    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const Standing *standing = &match->seats[seat].standing;
        if (!same_line(standing, &bulletin->standings[seat])) {
            bulletin->standings[seat] = *standing;
            changed->seats[changed->count] = seat;
            changed->lines[changed->count++] = *standing;
        }

        const bool is_last = seat == match->settings.slots - 1;
        if (changed->count == STANDINGS_PER_MESSAGE || (is_last && changed->count > 0)) {
            broadcast(audience, &message);
            changed->count = 0;
        }
    }
}

void bulletin_publish(Bulletin *bulletin, const Match *match, const Audience *audience)
{
    publish_standings(bulletin, match, audience);
    if (!bulletin->has_status || !same_status(&bulletin->status, &match->status)) {
        bulletin->has_status = true;
        bulletin->status = match->status;
        broadcast(audience, &(Message){.kind = MESSAGE_STATUS, .status = match->status});
    }
}

void bulletin_report_events(const Match *match, const Audience *audience)
{
    for (int i = 0; i < match->world.kill_count; i++) {
        broadcast(audience, &(Message){.kind = MESSAGE_KILL, .kill = match->world.kills[i]});
    }
    for (int i = 0; i < match->announcement_count; i++) {
        broadcast(audience, &(Message){.kind = MESSAGE_ANNOUNCEMENT,
                                       .announcement = match->announcements[i]});
    }
}

void bulletin_report_pings(const Match *match, const Audience *audience)
{
    Message message = {.kind = MESSAGE_PINGS, .pings.count = (uint16_t)match->settings.slots};
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        message.pings.ping_ms[seat] = match->seats[seat].standing.ping_ms;
    }
    broadcast(audience, &message);
}
