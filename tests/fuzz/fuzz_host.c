/* What four clients send a server after the handshake, with ticks and drops between. */
#include "server/host/management.h"
#include "tests/fuzz/dialogue.h"
#include "tests/support/bundles.h"
#include "tests/support/invariants.h"

/* The low bits of a step's first byte name a peer. One that is no packet also has a verb. */
enum {
    PEER_BITS = 0x03,
    VERB_TICK = 0x00,
    VERB_WAIT = 0x04,
    VERB_DROP = 0x08,
    VERB_BITS = 0x0C,

    WAIT_TICKS = TICKS_PER_S,
    TICKS_MAX = 12 * TICKS_PER_S,
};

/* As the pinned command has it. */
static const Secret SECRET = {"fifteen letters"};

static Host *open_host(void)
{
    static Bundle bundle;
    if (bundle.count == 0) {
        bundle = bundle_shipped();
    }

    HostSettings settings = {
        .house = {{"Den"}, .spectators_max = 1, .shares_thoughts = true, .allows_votes = true},
        .match = rig_empty_match(3, 1),
        .academy = test_academy(),
        .secret = &SECRET,
        .bundle = &bundle,
    };
    settings.match.fill = 2;
    settings.match.skill = SKILL_ROOKIE;
    settings.match.time_limit_s = 2;
    return host_create(&settings, fuzz_catalog(), checking_transport());
}

static void tick(Host *host)
{
    if (!host_is_asleep(host)) {
        host_tick(host, THRIFT_NONE);
    }
    assert_world_is_sound(&host_match(host)->world);
    while (host_next_notice(host, &(Notice){0})) {
    }
    host_take_record(host);
}

void fuzz_play(Script *script)
{
    Host *host = open_host();
    int ticks = 0;
    for (Step step; ticks < TICKS_MAX && script_next(script, &step);) {
        const PeerId peer = step.verb & PEER_BITS;
        if (step.verb & IS_PACKET) {
            if (!host_knows(host, peer)) {
                const PublicKey key = rig_key(peer % 3);
                host_connect(host, peer, &key);
            }
            host_receive(host, peer, step_packet(step));
        } else if ((step.verb & VERB_BITS) == VERB_DROP) {
            host_disconnect(host, peer);
        } else {
            for (int left = step.verb & VERB_WAIT ? WAIT_TICKS : 1; left > 0; left--, ticks++) {
                tick(host);
            }
        }
    }
    host_shut_down(host);
    host_destroy(host);
}

static void add_message(FILE *seed, PeerId peer, Message message)
{
    Encoded encoded;
    message_encode(&message, &encoded);
    seed_add_packet(seed, peer, encoded_packet(&encoded));
}

static void add_joining(FILE *seed)
{
    add_message(seed, 0, (Message){MESSAGE_HELLO, .hello = {.wants_manifest = true}});
    add_message(seed, 0, (Message){MESSAGE_REQUEST, .request = {1, 0}});
    add_message(seed, 0, (Message){MESSAGE_HELLO, .hello = {.name = {"Ada"}}});
    seed_add(seed, VERB_TICK, (Bytes){0});
}

static void add_flying(FILE *seed)
{
    const Input input = {4, 2, {{90, .fire = true}}, .receipt = {2, 3}, .watched = 1};
    add_message(seed, 0, (Message){MESSAGE_INPUT, .input = input});
    for (int i = 0; i < 4; i++) {
        seed_add(seed, VERB_TICK, (Bytes){0});
    }
}

static void sow_company(Message message)
{
    FILE *seed = seed_open();
    add_joining(seed);
    add_message(seed, 1, (Message){MESSAGE_HELLO, .hello = {.name = {"Bo"}, .spectates = true}});
    add_message(seed, 0, message);
    add_message(seed, 1, (Message){MESSAGE_SAYING, .saying = {false, {"/yes"}}});
    add_flying(seed);
    seed_close(seed);
}

void fuzz_sow(void)
{
    sow_each_message(add_joining, add_flying);

    const ChatText calls[] = {
        {"/vote map islands"}, {"/vote mode ctf"}, {"/vote skill ace"}, {"/vote kick Bo"}};
    for (size_t i = 0; i < sizeof calls / sizeof calls[0]; i++) {
        sow_company((Message){MESSAGE_SAYING, .saying = {false, calls[i]}});
    }

    FILE *whole_match = seed_open();
    add_joining(whole_match);
    for (int second = 0; second < WARM_UP_S + 3; second++) {
        seed_add(whole_match, VERB_WAIT, (Bytes){0});
    }
    seed_close(whole_match);
}
