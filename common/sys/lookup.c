#include "common/sys/lookup.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/sys/clock.h"

#define WAIT_POLL_S 0.002

struct Lookup {
    char host[HOST_NAME_BYTES_MAX + 1];
    atomic_int holders; /* the caller and the thread; the last to let go frees it */
    atomic_bool done;   /* publishes the fields below */
    int failure;        /* getaddrinfo's */
    struct in_addr ip;
};

static void *resolve(void *argument)
{
    Lookup *lookup = argument;
    const struct addrinfo wanted = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    struct addrinfo *found = NULL;

    lookup->failure = getaddrinfo(lookup->host, NULL, &wanted, &found);
    if (lookup->failure == 0) {
        lookup->ip = ((const struct sockaddr_in *)found->ai_addr)->sin_addr;
        freeaddrinfo(found);
    }
    lookup->done = true;
    lookup_end(lookup);
    return NULL;
}

Lookup *lookup_start(const char *host)
{
    Lookup *lookup = calloc(1, sizeof *lookup);
    if (lookup == NULL) {
        return NULL;
    }
    snprintf(lookup->host, sizeof lookup->host, "%s", host);

    if (inet_pton(AF_INET, host, &lookup->ip) == 1) {
        lookup->holders = 1;
        lookup->done = true;
        return lookup;
    }

    lookup->holders = 2;
    pthread_t thread;
    if (pthread_create(&thread, NULL, resolve, lookup) != 0) {
        free(lookup);
        return NULL;
    }
    pthread_detach(thread);
    return lookup;
}

LookupState lookup_poll(const Lookup *lookup, uint32_t *ip, Error *error)
{
    if (!lookup->done) {
        return LOOKUP_PENDING;
    }
    if (lookup->failure != 0) {
        error_set(error, "no host named %s was found (%s)", lookup->host,
                  gai_strerror(lookup->failure));
        return LOOKUP_FAILED;
    }
    *ip = lookup->ip.s_addr;
    return LOOKUP_FOUND;
}

void lookup_end(Lookup *lookup)
{
    if (lookup != NULL && atomic_fetch_sub(&lookup->holders, 1) == 1) {
        free(lookup);
    }
}

bool lookup_wait(const char *host, double timeout_s, uint32_t *ip, Error *error)
{
    Lookup *lookup = lookup_start(host);
    if (lookup == NULL) {
        return error_set(error, "out of memory");
    }

    const double deadline_s = clock_now_s() + timeout_s;
    LookupState state = lookup_poll(lookup, ip, error);
    while (state == LOOKUP_PENDING && clock_now_s() < deadline_s) {
        clock_sleep_until(clock_now_s() + WAIT_POLL_S);
        state = lookup_poll(lookup, ip, error);
    }
    lookup_end(lookup);

    if (state == LOOKUP_PENDING) {
        error_set(error, "no host named %s was found in %g s", host, timeout_s);
    }
    return state == LOOKUP_FOUND;
}
