#include "server/host/host.h"

#include <stdlib.h>

#include "server/host/bulletin.h"
#include "server/host/owner.h"
#include "server/host/player.h"
#include "server/match/lobby.h"
#include "server/match/seats.h"

enum {
    HELLO_PATIENCE_TICKS = 5 * TICKS_PER_S,
    INPUT_PATIENCE_TICKS = 10 * TICKS_PER_S,
    PINGS_EVERY_TICKS = 2 * TICKS_PER_S,
    NOTICES_MAX = 2 * PEERS_MAX,
};

struct Host {
    HostSettings settings;
    const Catalog *catalog;
    Transport transport;
    uint64_t kills;
    bool is_claimed;
    bool is_abandoned;

    int player_count;
    int spectator_count;
    Player *players[PEERS_MAX]; /* by peer */
    Bulletin bulletin;

    int notice_count;
    int notices_read;
    Notice notices[NOTICES_MAX];

    Archive archive;
    Match match;
};

static void add_notice(Host *host, NoticeKind kind, const char *subject)
{
    if (host->notice_count < NOTICES_MAX) {
        Notice *notice = &host->notices[host->notice_count++];
        *notice = (Notice){.kind = kind};
        name_set(&notice->subject, subject);
    }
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

Host *host_create(const HostSettings *settings, const Catalog *catalog, Transport transport)
{
    Host *host = calloc(1, sizeof *host);
    if (host != NULL) {
        host->settings = *settings;
        host->catalog = catalog;
        host->transport = transport;
        match_start(&host->match, &settings->match, settings->academy, catalog);
    }
    return host;
}

void host_destroy(Host *host)
{
    for (PeerId peer = 0; host != NULL && peer < PEERS_MAX; peer++) {
        free(host->players[peer]);
    }
    free(host);
}

static Player *player_of(const Host *host, PeerId peer)
{
    return peer < PEERS_MAX ? host->players[peer] : NULL;
}

static bool is_seated(const Player *player)
{
    return player != NULL && player->role == ROLE_PILOT;
}

static bool is_admitted(const Player *player)
{
    return player != NULL && player->role != ROLE_JOINING;
}

static int count_people(const Host *host)
{
    return match_count(&host->match, OCCUPANT_PERSON) + host->spectator_count;
}

void host_connect(Host *host, PeerId peer)
{
    host_disconnect(host, peer);
    Player *player = peer < PEERS_MAX ? player_create() : NULL;
    if (player == NULL) {
        host->transport.close(host->transport.context, peer);
        return;
    }
    host->players[peer] = player;
    host->player_count++;
}

void host_disconnect(Host *host, PeerId peer)
{
    Player *player = player_of(host, peer);
    if (player == NULL) {
        return;
    }

    if (is_admitted(player)) {
        add_notice(host, NOTICE_LEFT, player->name.text);
    }
    if (is_seated(player)) {
        seats_leave(&host->match, player->seat, host->catalog);
    }
    host->is_abandoned = host->is_abandoned || player->is_owner;
    host->spectator_count -= player->role == ROLE_SPECTATOR;
    free(player);
    host->players[peer] = NULL;
    host->player_count--;
}

static void send_away(Host *host, PeerId peer, Goodbye reason)
{
    message_send(host->transport, peer, &(Message){.kind = MESSAGE_GOODBYE, .goodbye = reason});
    host->transport.close(host->transport.context, peer);
    host_disconnect(host, peer);
}

static void deliver(Host *host, PeerId peer, const Message *message)
{
    Player *player = host->players[peer];
    const Bundle *bundle = host->settings.bundle;
    if (bundle == NULL || is_admitted(player)) {
        return;
    }

    if (message->kind == MESSAGE_HELLO) {
        if (courier_send_manifest(&player->courier, bundle, host->transport, peer)) {
            player->silent_ticks = 0;
        }
    } else if (courier_send_piece(&player->courier, bundle, message->request, host->transport,
                                  peer)) {
        player->silent_ticks -= PIECE_GRACE_TICKS;
    }
}

static void welcome(Host *host, PeerId peer, const Hello *hello, SeatId seat)
{
    Player *player = host->players[peer];
    player->role = hello->spectates ? ROLE_SPECTATOR : ROLE_PILOT;
    player->name = hello->name;
    player->seat = seat;
    player->silent_ticks = 0;
    host->match.status.is_paused = false;
    add_notice(host, hello->spectates ? NOTICE_WATCHING : NOTICE_JOINED, hello->name.text);

    const Welcome words = {
        .server_name = host->settings.name,
        .seat = seat,
        .tick = host->match.world.tick,
        .explains = hello->spectates && host->settings.shares_thoughts,
    };
    message_send(host->transport, peer, &(Message){.kind = MESSAGE_WELCOME, .welcome = words});

    const Audience newcomer = {.transport = host->transport, .count = 1, .peers = {peer}};
    bulletin_publish(&(Bulletin){0}, &host->match, &newcomer);
}

static void greet_spectator(Host *host, PeerId peer, const Hello *hello)
{
    if (host->settings.spectators_max == 0) {
        send_away(host, peer, GOODBYE_NO_SPECTATORS);
    } else if (host->spectator_count == host->settings.spectators_max) {
        send_away(host, peer, GOODBYE_SPECTATORS_FULL);
    } else {
        host->spectator_count++;
        welcome(host, peer, hello, NO_SEAT);
    }
}

static void greet_pilot(Host *host, PeerId peer, const Hello *hello)
{
    const SeatId seat = seats_join(&host->match, &hello->name, hello->choice, host->catalog);
    if (seat == NO_SEAT) {
        send_away(host, peer, GOODBYE_FULL);
    } else {
        welcome(host, peer, hello, seat);
    }
}

static void greet(Host *host, PeerId peer, const Hello *hello)
{
    if (hello->protocol != PROTOCOL_VERSION) {
        send_away(host, peer, GOODBYE_PROTOCOL);
    } else if (hello->spectates) {
        greet_spectator(host, peer, hello);
    } else {
        greet_pilot(host, peer, hello);
    }
}

static void publish(Host *host, Audience *audience)
{
    audience->transport = host->transport;
    audience->count = 0;
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        if (is_admitted(host->players[peer])) {
            audience->peers[audience->count++] = peer;
        }
    }
    bulletin_publish(&host->bulletin, &host->match, audience);
}

static void hear_command(Host *host, Player *player, const OwnerCommand *command)
{
    const Secret *secret = host->settings.secret;
    if (secret == NULL || !secrets_match(secret, &command->secret) ||
        (host->is_claimed && !player->is_owner)) {
        return;
    }

    host->is_claimed = true;
    player->is_owner = true;
    if (is_seated(player)) {
        host->match.seats[player->seat].standing.is_owner = true;
    }

    /* An input that has waited through a pause says nothing about the network. */
    player->has_echo = player->has_echo && !host->match.status.is_paused;
    owner_obey(&host->match, command, count_people(host) == 1, host->catalog);
    publish(host, &(Audience){0});
}

void host_receive(Host *host, PeerId peer, Packet packet)
{
    Player *player = player_of(host, peer);
    Message message;
    if (player == NULL || !message_decode(packet, &message)) {
        return;
    }

    if (message.kind == MESSAGE_REQUEST ||
        (message.kind == MESSAGE_HELLO && message.hello.wants_manifest)) {
        deliver(host, peer, &message);
    } else if (message.kind == MESSAGE_HELLO && !is_admitted(player)) {
        greet(host, peer, &message.hello);

        /* The newcomer has the board as it is now, so later changes must count from now too. */
        publish(host, &(Audience){0});
    } else if (message.kind == MESSAGE_INPUT && is_admitted(player)) {
        player_hear(player, &message.input, host->match.world.tick);
    } else if (message.kind == MESSAGE_CHOICE && is_seated(player)) {
        seats_choose(&host->match, player->seat, message.choice, host->catalog);

        /* No tick will come to do it. */
        if (host->match.status.is_paused) {
            publish(host, &(Audience){0});
        }
    } else if (message.kind == MESSAGE_READY && is_seated(player)) {
        lobby_set_ready(&host->match, player->seat, message.is_ready);
    } else if (message.kind == MESSAGE_COMMAND && is_admitted(player)) {
        hear_command(host, player, &message.command);
    }
}

void host_set_ping(Host *host, PeerId peer, uint32_t ping_ms)
{
    const Player *player = player_of(host, peer);
    if (is_seated(player)) {
        host->match.seats[player->seat].standing.ping_ms =
            (uint16_t)(ping_ms < PING_MAX_MS ? ping_ms : PING_MAX_MS);
    }
}

static void drop_the_silent(Host *host)
{
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        Player *player = host->players[peer];
        const int patience_ticks =
            is_admitted(player) ? INPUT_PATIENCE_TICKS : HELLO_PATIENCE_TICKS;
        const bool is_excused = is_admitted(player) && host->match.status.is_paused;
        if (player != NULL && !is_excused && ++player->silent_ticks > patience_ticks) {
            send_away(host, peer, GOODBYE_SILENT);
        }
    }
}

static void notice_phase(Host *host)
{
    const MatchStatus *status = &host->match.status;
    if (status->phase == PHASE_PLAY) {
        add_notice(host, NOTICE_MATCH_BEGAN, MODE_NAMES[status->mode]);
    } else if (status->phase == PHASE_RESULTS && status->winning_team != TEAM_NONE) {
        add_notice(host, NOTICE_SIDE_WON, TEAM_NAMES[status->winning_team]);
    } else if (status->phase == PHASE_RESULTS && status->winner == NO_SEAT) {
        add_notice(host, NOTICE_MATCH_DRAWN, "");
    } else if (status->phase == PHASE_RESULTS) {
        add_notice(host, NOTICE_MATCH_WON, host->match.seats[status->winner].standing.name.text);
    }
}

static void play(Host *host)
{
    const World *world = &host->match.world;
    Order orders[SEATS_MAX] = {0};
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        Player *player = host->players[peer];
        if (is_seated(player)) {
            const OwnJet *jet = &world->jets[player->seat].own;
            orders[player->seat] = inbox_take(&player->inbox, world->tick + 1, jet, host->catalog);
        }
    }

    const Phase phase = host->match.status.phase;
    match_tick(&host->match, orders, host->catalog);
    if (host->match.status.phase != phase) {
        notice_phase(host);
    }
    for (int i = 0; i < world->kill_count; i++) {
        host->kills += world->kills[i].killer != NO_SEAT;
    }
}

static void tell_player(Host *host, PeerId peer)
{
    const Match *match = &host->match;
    Player *player = host->players[peer];
    Message message;
    if (player_is_due_a_snapshot(player, match->world.tick)) {
        message.kind = MESSAGE_SNAPSHOT;
        player_snapshot(player, match, &host->archive, host->catalog, &message.snapshot);
        message_send(host->transport, peer, &message);
    }
    if (host->settings.shares_thoughts &&
        player_explanation(player, match, host->catalog, &message.explanation)) {
        message.kind = MESSAGE_EXPLANATION;
        message_send(host->transport, peer, &message);
    }
}

static void tell_players(Host *host)
{
    const Match *match = &host->match;
    Audience audience;
    publish(host, &audience);
    bulletin_report_events(match, &audience);
    if (match->world.tick % PINGS_EVERY_TICKS == 0) {
        bulletin_report_pings(match, &audience);
    }

    archive_record(&host->archive, &match->world);
    for (int i = 0; i < audience.count; i++) {
        tell_player(host, audience.peers[i]);
    }
}

void host_tick(Host *host)
{
    drop_the_silent(host);
    if (host->is_abandoned) {
        host_shut_down(host);
    }
    if (host->is_abandoned || host->match.status.is_paused) {
        return;
    }

    const bool has_people = count_people(host) > 0;
    if (has_people || !host->settings.pause_when_idle) {
        play(host);
    }
    if (has_people) {
        tell_players(host);
    }
}

bool host_is_asleep(const Host *host)
{
    if (host->match.status.is_paused) {
        return host->player_count == count_people(host);
    }
    return host->settings.pause_when_idle && host->player_count == 0;
}

bool host_is_abandoned(const Host *host)
{
    return host->is_abandoned;
}

void host_shut_down(Host *host)
{
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        const Player *player = host->players[peer];
        if (player != NULL) {
            /* An owner who quits may stop the server before its leaving is heard. */
            const bool is_guest = host->is_claimed && !player->is_owner;
            send_away(host, peer, is_guest ? GOODBYE_OWNER_LEFT : GOODBYE_STOPPING);
        }
    }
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
        .kills = host->kills,
    };
}

const Match *host_match(const Host *host)
{
    return &host->match;
}
