#include "proto/link/status.h"

#include <cJSON.h>
#include <limits.h>
#include <math.h>
#include <string.h>

#include "common/sys/clock.h"
#include "common/sys/json.h"
#include "common/sys/watch.h"

#define REQUEST_INTERVAL_S 0.25

enum {
    MARK_BYTES = 8,
    TOKEN_BYTES = sizeof(uint64_t),
    HEAD_BYTES = MARK_BYTES + TOKEN_BYTES,
};

static const uint8_t REQUEST_MARK[MARK_BYTES] = {0xFF, 0xFF, 0xFF, 0xFF, 'a', 's', 'k', '?'};
static const uint8_t ANSWER_MARK[MARK_BYTES] = {0xFF, 0xFF, 0xFF, 0xFF, 'a', 'n', 's', '!'};

cJSON *status_object(const ServerStatus *status)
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
    cJSON_AddNumberToObject(object, "rating", status->rating);
    cJSON_AddStringToObject(object, "fingerprint", fingerprint_text(&status->fingerprint).text);
    return object;
}

StatusJson status_json(const ServerStatus *status)
{
    cJSON *object = status_object(status);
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

bool status_read_token(Bytes answer, uint64_t *token)
{
    if (answer.size <= HEAD_BYTES || answer.size > STATUS_BYTES ||
        memcmp(answer.data, ANSWER_MARK, MARK_BYTES) != 0) {
        return false;
    }
    memcpy(token, answer.data + MARK_BYTES, TOKEN_BYTES);
    return true;
}

bool status_read_answer(Bytes answer, uint64_t token, ServerStatus *status)
{
    uint64_t answered = 0;
    if (!status_read_token(answer, &answered) || answered != token) {
        return false;
    }

    /* Unknown keys pass, as a later server may have more to say. */
    const JsonSource source = {"the answer", (const char *)answer.data + HEAD_BYTES,
                               answer.size - HEAD_BYTES};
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
    status->rating = json_int(json_member(&root, "rating"), 0, INT_MAX);
    const char *digits = json_text(json_member(&root, "fingerprint"));
    const bool has_fingerprint =
        strlen(digits) == FINGERPRINT_DIGITS && fingerprint_parse(digits, &status->fingerprint);
    return json_close(&document) && named && has_fingerprint;
}

static bool await_answer(int socket, uint64_t token, double until_s, ServerStatus *status)
{
    while (clock_now_s() < until_s) {
        watch_for_input(&socket, &(bool){false}, 1, until_s - clock_now_s());
        Arrival arrival;
        if (udp_receive(socket, &arrival) &&
            status_read_answer(arrival_bytes(&arrival), token, status)) {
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
    const int socket = udp_open((Endpoint){0}, error);
    if (socket == NO_SOCKET) {
        return false;
    }

    const uint64_t token = clock_seed();
    const StatusDatagram request = status_request(token);
    bool answered = false;
    while (!answered && clock_now_s() < deadline_s) {
        udp_send(socket, endpoint, (Bytes){request.bytes, request.size});
        const double until_s = fmin(clock_now_s() + REQUEST_INTERVAL_S, deadline_s);
        answered = await_answer(socket, token, until_s, status);
    }
    udp_close(socket);

    return answered || error_set(error, "no answer from a Furball server at %s:%d in %g s",
                                 server->host, server->port, timeout_s);
}
