#include "server/router/port_mapping.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "common/sys/clock.h"
#include "common/sys/log.h"
#include "common/sys/worker.h"
#include "server/router/lease.h"

/* Visits to the router come quickly after a change, and then ever more slowly. */
#define FIRST_PAUSE_S 2.0
#define LONGEST_PAUSE_S (LEASE_S / 4.0)

#define REST_S 1.0
#define CLOSE_WAIT_S 1.0
#define CLOSE_POLL_S 0.005

typedef struct Bulletin {
    Letter letter;
    int wish; /* that it answers */
    MappingNews news;
} Bulletin;

/* What only the thread touches. */
typedef struct Agent {
    Gateway *gateway;
    Lease lease;
    int wish;
    RouterState state;
    double pause_s;
    double next_visit_s;
    bool is_hushed;
} Agent;

struct PortMapping {
    Endpoint local;
    Worker *worker;
    MappingNews news;
    Agent agent;

    atomic_int wish;      /* counts changes of mind, so it is odd while a mapping is wanted */
    atomic_bool may_hold; /* the router has a mapping of ours, or is about to be asked for one */
};

static bool wants_mapping(int wish)
{
    return wish % 2 == 1;
}

/* The flag is raised before the wish is read, so port_mapping_close cannot miss a request. */
static RouterState renew(PortMapping *mapping)
{
    Agent *agent = &mapping->agent;
    RouterState state = ROUTER_ABSENT;
    mapping->may_hold = true;
    if (agent->gateway != NULL && wants_mapping(mapping->wish)) {
        state = lease_renew(&agent->lease, agent->gateway);
    }
    mapping->may_hold = agent->lease.outside.port != 0;
    return state;
}

/* After a restart the router may listen elsewhere, and this machine may have another address. A
 * silent one is kept until another is found, as it may still have a mapping to remove. */
static RouterState visit(PortMapping *mapping)
{
    Agent *agent = &mapping->agent;
    const bool has_moved = agent->gateway != NULL && !gateway_leads_here(agent->gateway);
    if (agent->state == ROUTER_OPEN && !has_moved && renew(mapping) == ROUTER_OPEN) {
        return ROUTER_OPEN;
    }

    Gateway *found = wants_mapping(mapping->wish) ? gateway_find(mapping->local) : NULL;
    if (found == NULL) {
        return ROUTER_ABSENT;
    }
    if (has_moved) {
        lease_end(&agent->lease, agent->gateway);
    }
    gateway_forget(agent->gateway);
    agent->gateway = found;
    return renew(mapping);
}

static void keep_open(PortMapping *mapping, Worker *worker)
{
    Agent *agent = &mapping->agent;
    const RouterState state = visit(mapping);
    agent->pause_s =
        state == agent->state ? fmin(2 * agent->pause_s, LONGEST_PAUSE_S) : FIRST_PAUSE_S;
    agent->next_visit_s = clock_now_s() + agent->pause_s;
    agent->state = state;

    Bulletin *bulletin = malloc(sizeof *bulletin);
    if (bulletin != NULL) {
        *bulletin = (Bulletin){.wish = agent->wish, .news.state = state};
        if (state == ROUTER_OPEN) {
            bulletin->news.outside = agent->lease.outside;
        }
        worker_hand_back(worker, &bulletin->letter);
    }
}

static void withdraw(PortMapping *mapping)
{
    Agent *agent = &mapping->agent;
    lease_end(&agent->lease, agent->gateway);
    mapping->may_hold = false;
    agent->state = ROUTER_UNASKED;
}

/* A letter only wakes the thread. */
static void work(void *context, Worker *worker, Letter *letter)
{
    PortMapping *mapping = context;
    Agent *agent = &mapping->agent;
    free(letter);

    /* miniupnpc prints each failed call, which would spoil a log of JSON. */
    if (!agent->is_hushed) {
        log_hush_thread();
        agent->is_hushed = true;
    }

    const int wish = mapping->wish;
    const bool is_due = wish != agent->wish || clock_now_s() >= agent->next_visit_s;
    agent->wish = wish;
    if (!wants_mapping(wish)) {
        withdraw(mapping);
    } else if (is_due) {
        keep_open(mapping, worker);
    }
}

PortMapping *port_mapping_create(Endpoint local)
{
    PortMapping *mapping = calloc(1, sizeof *mapping);
    if (mapping != NULL) {
        mapping->local = local;
        mapping->agent.lease.local_port = local.port;
    }
    return mapping;
}

void port_mapping_want(PortMapping *mapping, bool is_wanted)
{
    if (is_wanted == wants_mapping(mapping->wish)) {
        return;
    }
    if (mapping->worker == NULL) {
        mapping->worker = worker_start(work, mapping, REST_S);
    }
    if (mapping->worker == NULL) {
        return; /* until the next call */
    }

    mapping->wish++;
    mapping->news = (MappingNews){.state = is_wanted ? ROUTER_ASKING : ROUTER_UNASKED};
    Letter *nudge = malloc(sizeof *nudge);
    if (nudge != NULL) {
        worker_post(mapping->worker, nudge);
    }
}

MappingNews port_mapping_news(PortMapping *mapping)
{
    Letter *letter = NULL;
    while (mapping->worker != NULL && (letter = worker_collect(mapping->worker)) != NULL) {
        Bulletin *bulletin = (Bulletin *)letter;
        if (bulletin->wish == mapping->wish) {
            mapping->news = bulletin->news;
        }
        free(bulletin);
    }
    return mapping->news;
}

static void release(void *context)
{
    PortMapping *mapping = context;
    port_mapping_news(mapping); /* frees the unread bulletins */
    gateway_forget(mapping->agent.gateway);
    free(mapping);
}

void port_mapping_close(PortMapping *mapping)
{
    if (mapping == NULL || mapping->worker == NULL) {
        free(mapping);
        return;
    }

    port_mapping_want(mapping, false);
    const double deadline_s = clock_now_s() + CLOSE_WAIT_S;
    while (mapping->may_hold && clock_now_s() < deadline_s) {
        clock_sleep_until(clock_now_s() + CLOSE_POLL_S);
    }

    /* miniupnpc cannot be interrupted. */
    worker_abandon(mapping->worker, release);
}
