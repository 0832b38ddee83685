/* A host's life: its beginning, and what it does in each tick. */
#include <stdio.h>
#include <stdlib.h>

#include "server/host/hall.h"
#include "server/match/adaptation.h"
#include "server/match/moments.h"

enum {
    PINGS_EVERY_TICKS = 2 * TICKS_PER_S,
    SAVING_PATIENCE_TICKS = TICKS_PER_S / 2,
};

static void open_match(Host *host)
{
    HostSettings *settings = &host->settings;
    if (settings->lesson != NULL) {
        settings->match = tutor_match_settings(settings->match);
    }
    match_start(&host->match, &settings->match, settings->academy, host->catalog);
    if (settings->lesson != NULL) {
        tutor_start(&host->tutor, settings->lesson, &host->match, host->catalog);
    }
}

Host *host_create(const HostSettings *settings, const Catalog *catalog, Transport transport)
{
    Host *host = calloc(1, sizeof *host);
    Coach *coach = coach_create();
    if (host == NULL || coach == NULL) {
        free(host);
        free(coach);
        return NULL;
    }
    host->coach = coach;
    if (settings->secret != NULL) {
        host->past.moments = calloc(REWIND_REACH_S, sizeof(Moment));
    }

    host->settings = *settings;
    host->catalog = catalog;
    host->transport = transport;
    if (settings->resumed == NULL) {
        open_match(host);
    } else {
        match_start_from(&host->match, settings->resumed, &settings->match, settings->academy,
                         catalog);
        host->settings.match = host->match.settings;
        host->resumed_serial = host->match.serial;
        reels_follow_match(host);
    }
    coaching_begin(host);
    return host;
}

void host_destroy(Host *host)
{
    if (host == NULL) {
        return;
    }
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        free(host->players[peer]);
    }
    free(host->past.moments);
    free(host->coach);
    free(host);
}

void hall_notify(Host *host, Notice notice)
{
    if (host->notice_count < NOTICES_MAX) {
        host->notices[host->notice_count++] = notice;
    }
}

void hall_notify_of(Host *host, NoticeKind kind, PeerId peer, const char *detail)
{
    Notice notice = {.kind = kind, .peer = peer, .detail = chat_text_of(detail)};
    if (peer != NO_PEER) {
        notice.name = host->players[peer]->name;
        notice.key = host->players[peer]->key;
    }
    hall_notify(host, notice);
}

bool host_next_notice(Host *host, Notice *notice)
{
    if (host->notices_read == host->notice_count) {
        host->notices_read = 0;
        host->notice_count = 0;
        return false;
    }
    *notice = host->notices[host->notices_read++];
    return true;
}

void hall_close_record(Host *host)
{
    if (ledger_turn_page(&host->ledger, &host->record)) {
        host->has_record = true;
    }
}

const Record *host_take_record(Host *host)
{
    const bool has_record = host->has_record;
    host->has_record = false;
    return has_record ? &host->record : NULL;
}

void host_confirm_result(Host *host)
{
    if (host->result_held_ticks > 0) {
        host->result_held_ticks = 0;
        hall_notify(host, host->result);
    }
}

static Audience audience_of(const Host *host)
{
    Audience audience = {.transport = host->transport};
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        if (is_admitted(host->players[peer])) {
            audience.peers[audience.count++] = peer;
        }
    }
    return audience;
}

/* Nobody is told of a result that a crash could still take back. */
static void publish_to(Host *host, const Audience *audience)
{
    if (host->result_held_ticks == 0) {
        bulletin_publish(&host->bulletin, &host->match, audience);
    }
}

void hall_publish(Host *host)
{
    const Audience audience = audience_of(host);
    publish_to(host, &audience);
}

void host_connect(Host *host, PeerId peer, const PublicKey *key)
{
    host_disconnect(host, peer);
    Player *player = peer < PEERS_MAX ? player_create(key) : NULL;
    if (player == NULL) {
        host->transport.close(host->transport.context, peer);
        return;
    }
    host->players[peer] = player;
    host->player_count++;
}

void host_set_ping(Host *host, PeerId peer, uint32_t ping_ms)
{
    const Player *player = player_of(host, peer);
    if (is_seated(player)) {
        host->match.seats[player->seat].standing.ping_ms =
            (uint16_t)(ping_ms < PING_MAX_MS ? ping_ms : PING_MAX_MS);
    }
}

void host_set_leaderboard(Host *host, PeerId peer, const Leaderboard *board)
{
    Player *player = player_of(host, peer);
    if (player == NULL) {
        return;
    }

    Message message = {.kind = MESSAGE_LEADERBOARD, .leaderboard = *board};
    player->has_leaderboard = true;
    player->leaderboard = message.leaderboard;
    if (is_seated(player)) {
        adaptation_note_career(&host->match, player->seat, &board->own);
    }
    if (is_admitted(player)) {
        message_send(host->transport, peer, &message);
    }
}

static void close_match(Host *host, int32_t ticks)
{
    ledger_note_result(&host->ledger, &host->match, ticks, host->catalog);
    hall_close_record(host);
    host->totals.matches++;

    const Name *winner = &host->ledger.record.result.winner;
    const bool has_side_won = host->match.status.winning_team != TEAM_NONE;
    const NoticeKind win = has_side_won ? NOTICE_SIDE_WON : NOTICE_MATCH_WON;
    host->result = (Notice){.kind = winner->text[0] == '\0' ? NOTICE_MATCH_DRAWN : win,
                            .peer = NO_PEER,
                            .detail = chat_text_of(winner->text)};
    host->result_held_ticks = SAVING_PATIENCE_TICKS;
    if (!host->settings.awaits_saving || host->match.is_practice) {
        host_confirm_result(host);
    }
}

static void follow_phase(Host *host, Phase before, Tick began)
{
    const Match *match = &host->match;
    if (before == PHASE_PLAY) {
        ledger_note_tick(&host->ledger, match);
    }

    if (before == PHASE_PLAY && match->status.phase == PHASE_RESULTS) {
        close_match(host, ticks_between(began, match->world.tick));
    } else if (ledger_is_full(&host->ledger)) {
        hall_close_record(host);
    } else if (before == PHASE_RESULTS && match->status.phase != before) {
        host->has_played_out = host->is_draining;
    } else if (before != PHASE_PLAY && match->status.phase == PHASE_PLAY) {
        ChatText what;
        snprintf(what.text, sizeof what.text, "%s on %s", MODE_NAMES[match->status.mode],
                 host_status(host).map);
        hall_notify_of(host, NOTICE_MATCH_BEGAN, NO_PEER, what.text);
    }
}

static Order take_order(Host *host, Player *player)
{
    const World *world = &host->match.world;
    const Order order =
        inbox_take(&player->inbox, world->tick + 1, &world->jets[player->seat].own, host->catalog);
    host->totals.inputs += player->inbox.has_begun;
    host->totals.late_inputs += player->inbox.has_begun && player->inbox.missed_ticks > 0;
    idleness_watch(&player->idleness, order.controls, &host->match, player->seat);
    return order;
}

static void play(Host *host)
{
    Order orders[SEATS_MAX] = {0};
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        Player *player = host->players[peer];
        if (is_seated(player)) {
            orders[player->seat] = take_order(host, player);
        }
    }

    Match *match = &host->match;

    /* A lesson leaves no moments, so nothing rates, records, coaches or rewinds it. */
    if (host->settings.lesson != NULL) {
        tutor_tick(&host->tutor, match, orders, host->catalog);
        return;
    }

    const Phase phase = match->status.phase;
    const Tick began = match->phase_start;
    match_tick(match, orders, host->catalog);
    host->has_played = true;
    host->has_moment = false;
    follow_phase(host, phase, began);
    reels_follow_match(host);
    rewind_note_tick(host);
    coaching_follow_match(host, phase);
    for (int i = 0; i < match->world.kill_count; i++) {
        host->totals.kills += match->world.kills[i].killer != NO_SEAT;
    }
}

static void tell_player(Host *host, PeerId peer)
{
    const Match *match = &host->match;
    Player *player = host->players[peer];
    Message message;
    Encoded snapshot;
    if (player_snapshot(player, match, &host->archive, host->catalog, &snapshot)) {
        host->transport.send(host->transport.context, peer, encoded_packet(&snapshot));
    }
    if (host->settings.lesson != NULL && player->seat == host->tutor.pupil &&
        tutor_has_news(&host->tutor, match->world.tick) &&
        tutor_report(&host->tutor, &message.lesson)) {
        message.kind = MESSAGE_LESSON;
        message_send(host->transport, peer, &message);
    }
    if (host->settings.house.shares_thoughts &&
        player_explanation(player, match, host->catalog, &message.explanation)) {
        message.kind = MESSAGE_EXPLANATION;
        message_send(host->transport, peer, &message);
    }
}

static void tell_players(Host *host)
{
    const Match *match = &host->match;
    const Audience audience = audience_of(host);
    publish_to(host, &audience);
    bulletin_report_events(match, &audience);
    if (match->world.tick % PINGS_EVERY_TICKS == 0) {
        bulletin_report_pings(match, &audience);
    }

    for (int i = 0; i < audience.count; i++) {
        tell_player(host, audience.peers[i]);
        coaching_tell(host, audience.peers[i]);
    }
}

void host_tick(Host *host, Thrift thrift)
{
    host->match.thrift = thrift;
    host->totals.thrifty_ticks += thrift > THRIFT_NONE;
    host->age_s += 1.0 / TICKS_PER_S;
    if (host->result_held_ticks == 1) {
        host_confirm_result(host);
    }
    host->result_held_ticks -= host->result_held_ticks > 0;

    departure_tick(host);
    vote_tick(host);
    if (host->is_abandoned) {
        host_shut_down(host);
    }
    if (host->is_abandoned || host->match.status.is_paused) {
        return;
    }

    if (!is_deserted(host) || !host->settings.house.pause_when_idle) {
        play(host);
    }
    if (count_people(host) > 0) {
        tell_players(host);
    }
}

bool host_is_asleep(const Host *host)
{
    if (host->match.status.is_paused) {
        return host->player_count == count_people(host);
    }
    return host->settings.house.pause_when_idle && host->player_count + host->absence_count == 0;
}

bool host_is_abandoned(const Host *host)
{
    return host->is_abandoned;
}

static float mean_rating(const Match *match)
{
    const Occupant counted =
        match_count(match, OCCUPANT_PERSON) > 0 ? OCCUPANT_PERSON : OCCUPANT_BOT;
    float sum = 0;
    int count = 0;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        if (match->seats[seat].standing.occupant == counted) {
            sum += match->seats[seat].rating;
            count++;
        }
    }
    return count == 0 ? RATING_AT_FIRST.value : clamp(sum / (float)count, 0, RATING_MAX);
}

HostStatus host_status(const Host *host)
{
    return (HostStatus){
        .mode = host->match.status.mode,
        .map = host->catalog->maps[host->match.status.terrain.map].id.text,
        .slots = host->match.settings.slots,
        .humans = match_count(&host->match, OCCUPANT_PERSON),
        .bots = match_count(&host->match, OCCUPANT_BOT),
        .spectators = host->spectator_count,
        .present = count_people(host) + host->absence_count,
        .rating = mean_rating(&host->match),
        .is_draining = host->is_draining,
        .totals = host->totals,
    };
}

const Match *host_match(const Host *host)
{
    return &host->match;
}
