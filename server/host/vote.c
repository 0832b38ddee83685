/* Votes on the map, the mode, the bots' skill, and kicking somebody. One runs at a time. */
#include <stdio.h>
#include <strings.h>

#include "common/sys/words.h"
#include "server/host/hall.h"
#include "server/match/seats.h"

#define BREAK_S 5.0          /* between two votes */
#define CALLERS_BREAK_S 60.0 /* after one's own has failed */

enum {
    VOTE_TICKS = 30 * TICKS_PER_S,
    KICK_AYES_MIN = 2,
};

void vote_tell(const Host *host, PeerId peer)
{
    Message message = {.kind = MESSAGE_POLL, .poll = host->vote.poll};
    message.poll.awaits_ballot = host->players[peer]->ballot == BALLOT_AWAITED;
    message_send(host->transport, peer, &message);
}

static void tell_all(const Host *host)
{
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        if (is_admitted(host->players[peer])) {
            vote_tell(host, peer);
        }
    }
}

static ChatText motion_text(const Poll *poll)
{
    ChatText text;
    snprintf(text.text, sizeof text.text, "%s %s", MOTION_NAMES[poll->kind], poll->subject.text);
    return text;
}

static void vote_out(Host *host, const Vote *vote)
{
    hall_notify(host, (Notice){NOTICE_VOTED_OUT, NO_PEER, vote->poll.subject, .key = vote->target});
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        if (host->players[peer] != NULL && keys_match(&host->players[peer]->key, &vote->target)) {
            host_dismiss(host, peer, &(Goodbye){GOODBYE_KICKED, {"the pilots voted for it"}});
        }
    }
    host_forget_absentee(host, &vote->target);
}

static void enact(Host *host, const Vote *vote)
{
    Match *match = &host->match;
    if (vote->poll.kind == MOTION_MAP) {
        match_open(match, match->status.mode, (uint8_t)vote->choice, host->catalog);
    } else if (vote->poll.kind == MOTION_MODE) {
        match_open(match, (ModeId)vote->choice, match->status.terrain.map, host->catalog);
    } else if (vote->poll.kind == MOTION_SKILL) {
        seats_set_skill(match, (SkillId)vote->choice);
    } else {
        vote_out(host, vote);
    }
}

static void conclude(Host *host, bool has_passed)
{
    const Vote vote = host->vote;
    host->vote = (Vote){.next_allowed_s = host->age_s + BREAK_S};
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        Player *player = host->players[peer];
        if (player == NULL) {
            continue;
        }
        player->ballot = BALLOT_NOT_ASKED;
        if (!has_passed && player->number == vote.caller) {
            player->next_vote_allowed_s = host->age_s + CALLERS_BREAK_S;
        }
    }

    const ChatText motion = motion_text(&vote.poll);
    tell_all(host);
    host_announce(host, "The vote has %s: %s", has_passed ? "passed" : "failed", motion.text);
    hall_notify_of(host, has_passed ? NOTICE_VOTE_PASSED : NOTICE_VOTE_FAILED, NO_PEER,
                   motion.text);
    if (has_passed) {
        enact(host, &vote);
    }
}

static int count_awaited(const Host *host)
{
    int count = 0;
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        count += host->players[peer] != NULL && host->players[peer]->ballot == BALLOT_AWAITED;
    }
    return count;
}

void vote_cast(Host *host, PeerId peer, bool is_yes)
{
    Player *player = host->players[peer];
    Poll *poll = &host->vote.poll;
    if (player->ballot != BALLOT_AWAITED) {
        return;
    }

    player->ballot = BALLOT_CAST;
    *(is_yes ? &poll->yes : &poll->no) += 1;
    if (poll->yes >= poll->needed || poll->yes + count_awaited(host) < poll->needed) {
        conclude(host, poll->yes >= poll->needed);
    } else {
        tell_all(host);
    }
}

void vote_tick(Host *host)
{
    if (host->vote.ticks_left > 0 && (--host->vote.ticks_left == 0 || is_deserted(host))) {
        conclude(host, false);
    }
}

static bool choose_among(Vote *vote, const char *text, const char *const *names, int count,
                         Error *error)
{
    for (int i = 0; i < count; i++) {
        if (strcasecmp(text, names[i]) == 0) {
            vote->choice = i;
            return name_set(&vote->poll.subject, names[i]);
        }
    }
    error_set(error, "Choose ");
    error_append_choices(error, names, count);
    error_append(error, ".");
    return false;
}

static bool choose_map(Vote *vote, const char *text, const Catalog *catalog, Error *error)
{
    const char *names[MAPS_MAX];
    for (int i = 0; i < catalog->map_count; i++) {
        names[i] = catalog->maps[i].id.text;
    }
    return choose_among(vote, text, names, catalog->map_count, error);
}

static bool choose_target(Vote *vote, const char *name, const Host *host, Error *error)
{
    const Player *target = player_of(host, host_find(host, name));
    if (target == NULL) {
        return error_set(error, "Nobody here has that name.");
    }
    if (talk_is_admin(host, target)) {
        return error_set(error, "%s runs this server.", target->name.text);
    }
    vote->poll.subject = target->name;
    vote->target = target->key;
    return true;
}

static bool read_motion(Vote *vote, const char *text, const Host *host, Error *error)
{
    const Word kind = word_take(&text);
    const Word subject = word_of_rest(text);
    for (MotionKind motion = MOTION_MAP; motion < MOTION_COUNT; motion++) {
        if (word_is(&kind, MOTION_NAMES[motion])) {
            vote->poll.kind = motion;
        }
    }

    switch (vote->poll.kind) {
    case MOTION_MAP:
        return choose_map(vote, subject.text, host->catalog, error);
    case MOTION_MODE:
        return choose_among(vote, subject.text, MODE_NAMES, MODE_COUNT, error);
    case MOTION_SKILL:
        return choose_among(vote, subject.text, SKILL_NAMES, SKILL_ID_COUNT, error);
    case MOTION_KICK:
        return choose_target(vote, subject.text, host, error);
    default:
        return error_set(error, "Type /vote, then map, mode, skill or kick, then a name.");
    }
}

static bool has_a_say(const Host *host, const Player *player, const Vote *vote)
{
    return is_seated(player) && host->ledger.accounts[player->seat].is_open &&
           !(vote->poll.kind == MOTION_KICK && keys_match(&player->key, &vote->target));
}

static bool may_call(const Host *host, const Player *caller, Error *error)
{
    if (!host->settings.house.allows_votes || host->is_draining) {
        return error_set(error, "This server takes no votes.");
    }
    if (host->vote.ticks_left > 0) {
        return error_set(error, "Another vote is running.");
    }
    const double wait_s =
        fmax(host->vote.next_allowed_s, caller->next_vote_allowed_s) - host->age_s;
    return wait_s <= 0 || error_set(error, "You can call a vote in %.0f s.", ceil(wait_s));
}

/* A majority of those who fly when it is called. Joining or leaving later does not shift it. */
static bool set_majority(Vote *vote, const Host *host, const Player *caller, Error *error)
{
    if (!has_a_say(host, caller, vote)) {
        return error_set(error, "Only pilots can vote, one for each key, and not on themselves.");
    }

    int voters = 0;
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        voters += has_a_say(host, host->players[peer], vote);
    }
    vote->poll.needed = (uint16_t)(voters / 2 + 1);
    return vote->poll.kind != MOTION_KICK || voters >= KICK_AYES_MIN ||
           error_set(error, "It takes two pilots to kick somebody.");
}

void vote_call(Host *host, PeerId peer, const char *motion)
{
    const Player *caller = host->players[peer];
    Vote vote = {
        .poll = {.caller = caller->name, .end = host->match.world.tick + VOTE_TICKS},
        .caller = caller->number,
        .ticks_left = VOTE_TICKS,
    };
    Error error;
    if (!may_call(host, caller, &error) || !read_motion(&vote, motion, host, &error) ||
        !set_majority(&vote, host, caller, &error)) {
        host_tell(host, peer, "%s", error.text);
        return;
    }

    host->vote = vote;
    for (PeerId voter = 0; voter < PEERS_MAX; voter++) {
        if (has_a_say(host, host->players[voter], &vote)) {
            host->players[voter]->ballot = BALLOT_AWAITED;
        }
    }
    hall_notify_of(host, NOTICE_VOTE_CALLED, peer, motion_text(&vote.poll).text);
    vote_cast(host, peer, true);
}
