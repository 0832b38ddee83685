#include "tests/support/net.h"

#include <stdlib.h>

#include "tests/support/testing.h"

#define CENTRE "198.51.100.1"

static bool open_passage(void *context, Passage passage)
{
    Net *net = context;
    net->passage = passage;
    return net->consents;
}

void net_restart_directory(Net *net)
{
    directory_destroy(net->directory);
    net->directory =
        directory_create(net->settings, postbox_mailbox(&net->front), postbox_mailbox(&net->side));
}

void net_deliver(Net *net)
{
    Posted letter;
    while (post_take(&net->post, &letter)) {
        const Endpoint sender = letter.arrival.sender;
        const Bytes bytes = arrival_bytes(&letter.arrival);
        if (endpoints_match(sender, net->game.endpoint)) {
            net->last_of_server = letter;
        }

        if (endpoints_match(letter.to, net->front.endpoint)) {
            directory_receive(net->directory, sender, bytes, net->now_s);
        } else if (!endpoints_match(letter.to, net->game.endpoint)) {
            mailbox_send(postbox_mailbox(&(Postbox){&net->elsewhere, sender}), letter.to, bytes);
        } else if (net->registrar != NULL &&
                   !registrar_hear(net->registrar, sender, bytes, net->now_s)) {
            net->bytes_relayed_to_server += bytes.size;
        }
    }
}

void net_pass(Net *net, double seconds)
{
    for (int step = 0; step < (int)(seconds / NET_STEP_S); step++) {
        net->now_s += NET_STEP_S;
        if (net->is_server_up) {
            registrar_update(net->registrar, &net->advert, net->now_s);
        }
        net_deliver(net);
        directory_sweep(net->directory, net->now_s);
    }
}

Net *net_create(int relay_kb_per_s)
{
    Net *net = calloc(1, sizeof *net);
    assert_non_null(net);
    net->now_s = 1000;
    net->front = (Postbox){&net->post, endpoint_at(CENTRE, 27450)};
    net->side = (Postbox){&net->post, endpoint_at(CENTRE, 40000)};
    net->game = (Postbox){&net->post, endpoint_at("198.51.100.2", 27460)};
    net->client = (Postbox){&net->post, endpoint_at("198.51.100.3", 50000)};
    net->settings = (DirectorySettings){2, relay_kb_per_s};
    net_restart_directory(net);

    net->keys = key_pair_create();
    const RegistrarSetup setup = {address_of(net->front.endpoint), net->keys,
                                  postbox_mailbox(&net->game), open_passage, net};
    net->registrar = registrar_create(&setup, net->now_s);
    net->advert = (Advert){{{"Den"}, {"ffa"}, {"open"}, .slots = 12}, .is_listed = true};
    net->is_server_up = true;
    net->consents = true;
    net_pass(net, 1);
    return net;
}

void net_destroy(Net *net)
{
    registrar_destroy(net->registrar);
    directory_destroy(net->directory);
    free(net);
}

int net_count_elsewhere(Net *net)
{
    net_deliver(net);
    const int count = net->elsewhere.count - net->elsewhere.taken;
    net->elsewhere.taken = net->elsewhere.count;
    return count;
}

Postcard net_exchange(Net *net, Postbox *box, Postcard card, const Signet *signet)
{
    postcard_send(postbox_mailbox(box), net->front.endpoint, &card, signet);
    net_deliver(net);

    Postcard reply = {.kind = POSTCARD_KIND_COUNT};
    Posted letter;
    while (post_take(&net->elsewhere, &letter)) {
        assert_true(endpoints_match(letter.to, box->endpoint));
        if (endpoints_match(letter.arrival.sender, net->front.endpoint)) {
            assert_true(postcard_read(arrival_bytes(&letter.arrival), &reply));
        }
    }
    return reply;
}

Postcard net_get_cookie(Net *net, Postbox *box)
{
    const Postcard reply = net_exchange(net, box, (Postcard){.kind = POSTCARD_PAGE_ASKED}, NULL);
    assert_int_equal(reply.kind, POSTCARD_COOKIE);
    return reply;
}

ListPage net_first_page(Net *net)
{
    const Postcard card = {POSTCARD_PAGE_ASKED, .cookie = net_get_cookie(net, &net->client).cookie};
    return net_exchange(net, &net->client, card, NULL).page;
}

CallOutcome net_ask_for_relay(Net *net, Postbox *box, Ticket ticket)
{
    const Postcard card = {POSTCARD_CALL, net_get_cookie(net, box).cookie, ticket,
                           .call = {key_fingerprint(&net->keys.public), true}};
    net_exchange(net, box, card, NULL);
    return net_exchange(net, box, card, NULL).directions.outcome;
}
