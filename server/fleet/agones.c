#include "server/fleet/agones.h"

#include <curl/curl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GAME_PORT_NAME "game"

enum {
    /* A health ping may wait for one other call, and Agones allows 15 s between two. */
    TIMEOUT_MS = 4000,
    HTTP_OK = 200,
    PORTS_MAX = 64,
    URL_BYTES_MAX = 63,
};

struct Agones {
    uint16_t port;
    const atomic_bool *is_cancelled;
    CURL *curl;
    struct curl_slist *headers;
    size_t reply_size;
    char reply[JSON_BYTES_MAX];
};

static size_t take_reply(const char *bytes, size_t one, size_t size, void *context)
{
    (void)one;
    Agones *agones = context;
    if (size > sizeof agones->reply - agones->reply_size) {
        return 0;
    }
    memcpy(agones->reply + agones->reply_size, bytes, size);
    agones->reply_size += size;
    return size;
}

static int check_cancelled(void *context, curl_off_t down_total, curl_off_t down,
                           curl_off_t up_total, curl_off_t up)
{
    (void)down_total;
    (void)down;
    (void)up_total;
    (void)up;
    const Agones *agones = context;
    return *agones->is_cancelled;
}

static void set_options(Agones *agones)
{
    CURL *curl = agones->curl;
    curl_easy_setopt(curl, CURLOPT_PROXY, ""); /* whatever the environment says */
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, (long)TIMEOUT_MS);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, agones->headers);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_reply);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, agones);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, check_cancelled);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, agones);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
}

Agones *agones_open(uint16_t port, const atomic_bool *is_cancelled)
{
    Agones *agones = calloc(1, sizeof *agones);
    if (agones == NULL || curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK) {
        free(agones);
        return NULL;
    }

    agones->port = port;
    agones->is_cancelled = is_cancelled;
    agones->curl = curl_easy_init();
    agones->headers = curl_slist_append(NULL, "Content-Type: application/json");
    if (agones->curl == NULL || agones->headers == NULL) {
        agones_close(agones);
        return NULL;
    }
    set_options(agones);
    return agones;
}

void agones_close(Agones *agones)
{
    if (agones != NULL) {
        curl_easy_cleanup(agones->curl);
        curl_slist_free_all(agones->headers);
        curl_global_cleanup();
        free(agones);
    }
}

static bool perform(Agones *agones, const char *path, Error *error)
{
    char url[URL_BYTES_MAX + 1];
    snprintf(url, sizeof url, "http://localhost:%d%s", agones->port, path);
    curl_easy_setopt(agones->curl, CURLOPT_URL, url);
    agones->reply_size = 0;

    const CURLcode code = curl_easy_perform(agones->curl);
    if (code == CURLE_WRITE_ERROR) {
        return error_set(error, "its reply is over %d bytes", JSON_BYTES_MAX);
    }
    if (code != CURLE_OK) {
        return error_set(error, "%s", curl_easy_strerror(code));
    }

    long status = 0;
    curl_easy_getinfo(agones->curl, CURLINFO_RESPONSE_CODE, &status);
    return status == HTTP_OK || error_set(error, "it answers with HTTP status %ld", status);
}

static JsonSource reply_of(const Agones *agones)
{
    return (JsonSource){"its reply", agones->reply, agones->reply_size};
}

bool agones_post(Agones *agones, const char *path, Error *error)
{
    curl_easy_setopt(agones->curl, CURLOPT_POSTFIELDS, "{}");
    if (!perform(agones, path, error)) {
        return false;
    }
    if (agones->reply_size == 0) {
        return true;
    }

    JsonDocument document;
    json_open(&document, reply_of(agones), error);
    return json_close(&document);
}

static uint16_t read_game_port(Json ports)
{
    const int count = json_count(ports, 1, PORTS_MAX);
    Json chosen = json_item(ports, 0);
    for (int i = 1; i < count; i++) {
        Json port = json_item(ports, i);
        if (json_has(&port, "name") &&
            strcmp(json_text(json_member(&port, "name")), GAME_PORT_NAME) == 0) {
            chosen = port;
        }
    }
    return (uint16_t)json_int(json_member(&chosen, "port"), 1, PORT_MAX);
}

bool agones_parse_address(JsonSource reply, Address *address, Error *error)
{
    JsonDocument document;
    Json root = json_open(&document, reply, error);
    Json status = json_member(&root, "status");
    const Json host = json_member(&status, "address");
    const uint16_t port = read_game_port(json_member(&status, "ports"));
    if (!address_parse_or(json_text(host), port, address) || address->port != port) {
        json_refuse(host, "a host name or an IPv4 address");
    }
    return json_close(&document);
}

bool agones_find_address(Agones *agones, Address *address, Error *error)
{
    curl_easy_setopt(agones->curl, CURLOPT_HTTPGET, 1L);
    return perform(agones, "/gameserver", error) &&
           agones_parse_address(reply_of(agones), address, error);
}
