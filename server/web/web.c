#include "server/web/web.h"

#include <errno.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/clock.h"

#define PLAIN "text/plain; charset=utf-8"

enum {
    CONNECTIONS_MAX = 64,
    CONNECTIONS_PER_ADDRESS_MAX = 16,
    CONNECTION_BYTES_MAX = 16 * 1024,
    SILENCE_MAX_S = 5,
};

typedef struct Shown {
    Pulse pulse;
    Leaders leaders;
} Shown;

struct Web {
    struct MHD_Daemon *daemon;
    pthread_mutex_t lock;
    Shown shown;
};

typedef struct Heading {
    unsigned status;
    const char *type;
} Heading;

static Heading json_heading(bool is_printed)
{
    return (Heading){is_printed ? MHD_HTTP_OK : MHD_HTTP_INTERNAL_SERVER_ERROR, "application/json"};
}

static Heading print_page(FILE *page, const char *method, const char *url, const Shown *shown)
{
    if (strcmp(method, MHD_HTTP_METHOD_GET) != 0 && strcmp(method, MHD_HTTP_METHOD_HEAD) != 0) {
        fputs("Only GET and HEAD are served.\n", page);
        return (Heading){MHD_HTTP_METHOD_NOT_ALLOWED, PLAIN};
    }
    if (strcmp(url, "/healthz") == 0) {
        const bool is_alive = clock_now_s() - shown->pulse.taken_s < PULSE_PATIENCE_S;
        fputs(is_alive ? "ok\n" : "the main loop has stalled\n", page);
        return (Heading){is_alive ? MHD_HTTP_OK : MHD_HTTP_SERVICE_UNAVAILABLE, PLAIN};
    }
    if (strcmp(url, "/metrics") == 0) {
        dashboard_print_metrics(page, &shown->pulse);
        return (Heading){MHD_HTTP_OK, "text/plain; version=0.0.4; charset=utf-8"};
    }
    if (strcmp(url, "/status") == 0) {
        return json_heading(dashboard_print_status(page, &shown->pulse));
    }
    if (strcmp(url, "/leaderboard") == 0) {
        return json_heading(dashboard_print_leaders(page, &shown->leaders));
    }
    fputs("The pages are /healthz, /metrics, /status and /leaderboard.\n", page);
    return (Heading){MHD_HTTP_NOT_FOUND, PLAIN};
}

/* Takes over the bytes. */
static enum MHD_Result respond(struct MHD_Connection *connection, Heading heading, char *bytes,
                               size_t size)
{
    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, bytes, MHD_RESPMEM_MUST_COPY);
    free(bytes);
    if (response == NULL) {
        return MHD_NO;
    }

    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, heading.type);
    MHD_add_response_header(response, MHD_HTTP_HEADER_X_CONTENT_TYPE_OPTIONS, "nosniff");
    MHD_add_response_header(response, MHD_HTTP_HEADER_ALLOW, "GET, HEAD");
    const enum MHD_Result result = MHD_queue_response(connection, heading.status, response);
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result answer(void *context, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version __attribute__((unused)),
                              const char *upload __attribute__((unused)),
                              size_t *upload_size __attribute__((unused)),
                              void **state __attribute__((unused)))
{
    /* A copy, so that a tick never waits for a page to be printed. */
    Web *web = context;
    pthread_mutex_lock(&web->lock);
    const Shown shown = web->shown;
    pthread_mutex_unlock(&web->lock);

    char *bytes = NULL;
    size_t size = 0;
    FILE *page = open_memstream(&bytes, &size);
    if (page == NULL) {
        return MHD_NO;
    }
    const Heading heading = print_page(page, method, url, &shown);
    fclose(page);
    return respond(connection, heading, bytes, size);
}

Web *web_open(Endpoint endpoint, const Pulse *pulse, Error *error)
{
    Web *web = calloc(1, sizeof *web);
    if (web == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    pthread_mutex_init(&web->lock, NULL);
    web->shown.pulse = *pulse;

    const struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(endpoint.port), .sin_addr = {endpoint.ip}};
    const struct MHD_OptionItem options[] = {
        {MHD_OPTION_SOCK_ADDR, 0, (void *)&address},
        {MHD_OPTION_CONNECTION_LIMIT, CONNECTIONS_MAX, NULL},
        {MHD_OPTION_PER_IP_CONNECTION_LIMIT, CONNECTIONS_PER_ADDRESS_MAX, NULL},
        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_BYTES_MAX, NULL},
        {MHD_OPTION_CONNECTION_TIMEOUT, SILENCE_MAX_S, NULL},
        {MHD_OPTION_END, 0, NULL},
    };
    web->daemon = MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD, endpoint.port, NULL, NULL, answer,
                                   web, MHD_OPTION_ARRAY, options, MHD_OPTION_END);
    if (web->daemon == NULL) {
        error_set(error, "cannot listen on TCP %s: %s", endpoint_text(endpoint).text,
                  errno == EADDRINUSE ? "the port is already in use" : strerror(errno));
        web_close(web);
        return NULL;
    }
    return web;
}

void web_close(Web *web)
{
    if (web != NULL) {
        MHD_stop_daemon(web->daemon);
        pthread_mutex_destroy(&web->lock);
        free(web);
    }
}

void web_show_pulse(Web *web, const Pulse *pulse)
{
    if (web != NULL) {
        pthread_mutex_lock(&web->lock);
        web->shown.pulse = *pulse;
        pthread_mutex_unlock(&web->lock);
    }
}

void web_show_leaders(Web *web, const Leaders *leaders)
{
    if (web != NULL) {
        pthread_mutex_lock(&web->lock);
        web->shown.leaders = *leaders;
        pthread_mutex_unlock(&web->lock);
    }
}
