#include "proto/link/status.h"

#include <cJSON.h>
#include <enet/enet.h>
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <string.h>

#include "common/sys/clock.h"
#include "common/sys/json.h"
#include "proto/link/datagram.h"

#define REQUEST_INTERVAL_S 0.25

enum {
    MARK_BYTES = 8,
    TOKEN_BYTES = sizeof(uint64_t),
    HEAD_BYTES = MARK_BYTES + TOKEN_BYTES,
};

static const uint8_t REQUEST_MARK[MARK_BYTES] = {0xFF, 0xFF, 0xFF, 0xFF, 'a', 's', 'k', '?'};
static const uint8_t ANSWER_MARK[MARK_BYTES] = {0xFF, 0xFF, 0xFF, 0xFF, 'a', 'n', 's', '!'};

StatusJson status_json(const ServerStatus *status)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "name", status->name.text);
    cJSON_AddStringToObject(object, "mode", status->mode.text);
    cJSON_AddStringToObject(object, "map", status->map.text);
    cJSON_AddNumberToObject(object, "slots", status->slots);
    cJSON_AddNumberToObject(object, "humans", status->humans);
    cJSON_AddNumberToObject(object, "bots", status->bots);
    cJSON_AddNumberToObject(object, "protocol", status->protocol);
    cJSON_AddBoolToObject(object, "password", status->has_password);

    StatusJson json;
    if (!cJSON_PrintPreallocated(object, json.text, STATUS_BYTES - HEAD_BYTES, false)) {
        json.text[0] = '\0';
    }
    cJSON_Delete(object);
    return json;
}

StatusDatagram status_request(uint64_t token)
{
    StatusDatagram request = {.size = STATUS_BYTES};
    memcpy(request.bytes, REQUEST_MARK, MARK_BYTES);
    memcpy(request.bytes + MARK_BYTES, &token, TOKEN_BYTES);
    return request;
}

bool status_is_request(const uint8_t *bytes, size_t size)
{
    return size >= STATUS_BYTES && memcmp(bytes, REQUEST_MARK, MARK_BYTES) == 0;
}

StatusDatagram status_answer(const uint8_t *request, const ServerStatus *status)
{
    const StatusJson json = status_json(status);
    StatusDatagram answer = {.size = HEAD_BYTES + strlen(json.text)};
    memcpy(answer.bytes, ANSWER_MARK, MARK_BYTES);
    memcpy(answer.bytes + MARK_BYTES, request + MARK_BYTES, TOKEN_BYTES);
    memcpy(answer.bytes + HEAD_BYTES, json.text, answer.size - HEAD_BYTES);
    return answer;
}

bool status_read_answer(const uint8_t *bytes, size_t size, uint64_t token, ServerStatus *status)
{
    if (size <= HEAD_BYTES || memcmp(bytes, ANSWER_MARK, MARK_BYTES) != 0 ||
        memcmp(bytes + MARK_BYTES, &token, TOKEN_BYTES) != 0) {
        return false;
    }

    /* Unknown keys pass, as a later server may have more to say. */
    const JsonSource source = {"the answer", (const char *)bytes + HEAD_BYTES, size - HEAD_BYTES};
    JsonDocument document;
    Error ignored;
    Json root = json_open(&document, source, &ignored);
    const bool named = name_set(&status->name, json_text(json_member(&root, "name"))) &&
                       name_set(&status->mode, json_text(json_member(&root, "mode"))) &&
                       name_set(&status->map, json_text(json_member(&root, "map")));
    status->slots = json_int(json_member(&root, "slots"), 0, INT_MAX);
    status->humans = json_int(json_member(&root, "humans"), 0, INT_MAX);
    status->bots = json_int(json_member(&root, "bots"), 0, INT_MAX);
    status->protocol = json_int(json_member(&root, "protocol"), 0, INT_MAX);
    status->has_password = json_bool(json_member(&root, "password"));
    return json_close(&document) && named;
}

static bool await_answer(ENetSocket socket, uint64_t token, double until_s, ServerStatus *status)
{
    while (clock_now_s() < until_s) {
        enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
        const double left_ms = ceil(fmax(until_s - clock_now_s(), 0) * 1000);
        enet_socket_wait(socket, &condition, (enet_uint32)left_ms);

        uint8_t bytes[LINK_MTU];
        ENetBuffer buffer = {.data = bytes, .dataLength = sizeof bytes};
        const int size = enet_socket_receive(socket, NULL, &buffer, 1);
        if (size > 0 && status_read_answer(bytes, (size_t)size, token, status)) {
            return true;
        }
    }
    return false;
}

bool status_query(const Address *server, double timeout_s, ServerStatus *status, Error *error)
{
    const double deadline_s = clock_now_s() + timeout_s;
    Endpoint endpoint;
    if (!address_resolve(server, timeout_s, &endpoint, error)) {
        return false;
    }

    enet_initialize();
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (socket == ENET_SOCKET_NULL) {
        return error_set(error, "cannot open a socket: %s", strerror(errno));
    }
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);

    const uint64_t token = clock_seed();
    StatusDatagram request = status_request(token);
    const ENetBuffer buffer = {.data = request.bytes, .dataLength = request.size};
    const ENetAddress to = {.host = endpoint.ip, .port = endpoint.port};

    bool answered = false;
    while (!answered && clock_now_s() < deadline_s) {
        enet_socket_send(socket, &to, &buffer, 1);
        const double until_s = fmin(clock_now_s() + REQUEST_INTERVAL_S, deadline_s);
        answered = await_answer(socket, token, until_s, status);
    }
    enet_socket_destroy(socket);

    return answered || error_set(error, "no answer from a Furball server at %s:%d in %g s",
                                 server->host, server->port, timeout_s);
}
