#include "tests/fuzz/dialogue.h"

#include <sodium.h>
#include <string.h>

Packet step_packet(Step step)
{
    const Channel channel = step.verb & ON_FAST_CHANNEL ? CHANNEL_FAST : CHANNEL_RELIABLE;
    return (Packet){channel, step.bytes.data, step.bytes.size};
}

void seed_add_packet(FILE *seed, unsigned own_bits, Packet packet)
{
    const unsigned channel = packet.channel == CHANNEL_FAST ? ON_FAST_CHANNEL : 0;
    seed_add(seed, IS_PACKET | channel | own_bits, (Bytes){packet.bytes, packet.size});
}

void sow_each_message(void (*open)(FILE *seed), void (*end)(FILE *seed))
{
    FileText file;
    assert_true(file_read(TEST_FOLDER "/data/protocol-1.txt", 65536, &file, &(Error){0}));
    char *rest = file.bytes;
    for (const char *line; (line = strtok_r(rest, "\n", &rest)) != NULL;) {
        Encoded pinned = {.channel = CHANNEL_RELIABLE};
        sodium_hex2bin(pinned.bytes, sizeof pinned.bytes, line, strlen(line), NULL, &pinned.size,
                       NULL);
        if (!message_decode(encoded_packet(&pinned), &(Message){0})) {
            pinned.channel = CHANNEL_FAST;
        }

        FILE *seed = seed_open();
        open(seed);
        seed_add_packet(seed, 0, encoded_packet(&pinned));
        end(seed);
        seed_close(seed);
    }
    file_text_free(&file);
}

static void check(void *context __attribute__((unused)), PeerId peer, Packet packet)
{
    Message message;
    assert_true(peer < PEERS_MAX && message_decode(packet, &message));
}

static void ignore(void *context __attribute__((unused)), PeerId peer __attribute__((unused)))
{
}

Transport checking_transport(void)
{
    return (Transport){.send = check, .close = ignore};
}
