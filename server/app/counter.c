#include "server/app/counter.h"

#include <stdio.h>

#include "common/sys/hatch.h"
#include "common/sys/watch.h"

enum {
    WATCHED_OTHER = CUSTOMERS_MAX,
    WATCHED_TERMINAL,
    WATCHED_LISTENER,
    WATCHED_COUNT,
};

Counter counter_open(bool reads_terminal)
{
    Counter counter = {.typist = {.input = -1}, .listener = -1};
    if (reads_terminal) {
        counter.typist = typist_start();
    }
    for (int i = 0; i < CUSTOMERS_MAX; i++) {
        counter.customers[i].socket = -1;
    }
    return counter;
}

bool counter_listen(Counter *counter, const char *folder, Error *error)
{
    counter->listener = hatch_listen(folder, ADMIN_SOCKET, error);
    return counter->listener >= 0;
}

static void see_off(Customer *customer)
{
    hatch_close(customer->socket);
    *customer = (Customer){.socket = -1};
}

void counter_close(Counter *counter)
{
    hatch_close(counter->listener);
    for (int i = 0; i < CUSTOMERS_MAX; i++) {
        see_off(&counter->customers[i]);
    }
}

/* With no place free, whoever has waited longest gives way. */
static void let_in(Counter *counter)
{
    Customer *place = counter->customers;
    for (Customer *other = place; other < counter->customers + CUSTOMERS_MAX; other++) {
        place = other->ticket < place->ticket ? other : place;
    }

    const int socket = hatch_accept(counter->listener);
    if (socket >= 0) {
        see_off(place);
        *place = (Customer){socket, ++counter->tickets_given};
    }
}

static void hear_customer(Customer *customer, Clerk clerk)
{
    TypedLine line;
    if (hatch_receive(customer->socket, line.text, sizeof line.text)) {
        clerk.serve(clerk.context, customer->ticket, line.text);
    } else {
        see_off(customer);
    }
}

static void hear_terminal(void *context, const char *line)
{
    const Clerk *clerk = context;
    clerk->serve(clerk->context, TERMINAL_TICKET, line);
}

void counter_attend(Counter *counter, Clerk clerk, int other, double timeout_s)
{
    int watched[WATCHED_COUNT] = {[WATCHED_OTHER] = other,
                                  [WATCHED_TERMINAL] = counter->typist.input,
                                  [WATCHED_LISTENER] = counter->listener};
    for (int i = 0; i < CUSTOMERS_MAX; i++) {
        watched[i] = counter->customers[i].socket;
    }
    bool is_readable[WATCHED_COUNT];
    watch_for_input(watched, is_readable, WATCHED_COUNT, timeout_s);

    for (int i = 0; i < CUSTOMERS_MAX; i++) {
        if (is_readable[i] && counter->customers[i].socket >= 0) {
            hear_customer(&counter->customers[i], clerk);
        }
    }
    if (is_readable[WATCHED_TERMINAL]) {
        typist_read(&counter->typist, hear_terminal, &clerk);
    }
    if (is_readable[WATCHED_LISTENER]) {
        let_in(counter);
    }
}

void counter_reply(Counter *counter, uint64_t ticket, bool is_done, const char *text)
{
    if (ticket == TERMINAL_TICKET) {
        fputs(text, is_done ? stdout : stderr);
        fflush(stdout);
        return;
    }

    for (int i = 0; i < CUSTOMERS_MAX; i++) {
        if (counter->customers[i].ticket == ticket) {
            char reply[1 + REPLY_BYTES_MAX + 1];
            snprintf(reply, sizeof reply, "%c%s", is_done ? REPLY_DONE : REPLY_REFUSED, text);
            hatch_send(counter->customers[i].socket, reply);
            see_off(&counter->customers[i]);
        }
    }
}
