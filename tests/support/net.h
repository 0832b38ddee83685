/* A directory and a server that registers with it, in virtual time and with no socket. */
#ifndef TESTS_SUPPORT_NET_H
#define TESTS_SUPPORT_NET_H

#include "proto/meeting/registrar.h"
#include "server/directory/directory.h"
#include "tests/support/post.h"

#define NET_STEP_S 0.1

enum {
    TICKET = 77,
};

typedef struct Net {
    double now_s;
    Post post;
    Post elsewhere; /* what went to neither the directory nor the server */
    Postbox front;
    Postbox side;
    Postbox game;
    Postbox client;
    DirectorySettings settings;
    Directory *directory;

    KeyPair keys;
    Registrar *registrar;
    Advert advert;
    bool is_server_up;
    bool consents;
    Passage passage;
    Posted last_of_server;
    size_t bytes_relayed_to_server;
} Net;

/* The server is listed, as "Den". */
Net *net_create(int relay_kb_per_s);
void net_destroy(Net *net);

void net_restart_directory(Net *net);
void net_deliver(Net *net);
void net_pass(Net *net, double seconds);

/* Delivers, and then discards the letters that it counts. */
int net_count_elsewhere(Net *net);

/* The directory's last reply. */
Postcard net_exchange(Net *net, Postbox *box, Postcard card, const Signet *signet);

Postcard net_get_cookie(Net *net, Postbox *box);
ListPage net_first_page(Net *net);
CallOutcome net_ask_for_relay(Net *net, Postbox *box, Ticket ticket);

#endif
