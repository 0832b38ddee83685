#include "common/sys/json.h"

#include <assert.h>
#include <cJSON.h>
#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/sys/files.h"
#include "common/sys/json_syntax.h"

enum {
    QUOTED_BYTES_MAX = 60,
};

Json json_open(JsonDocument *document, JsonSource source, Error *error)
{
    cJSON *root = json_parse(source, error);
    *document =
        (JsonDocument){.name = source.name, .root = root, .error = error, .failed = root == NULL};
    return (Json){.document = document, .node = root};
}

Json json_open_file(JsonDocument *document, const char *path, Error *error)
{
    FileText text;
    if (!file_read(path, JSON_BYTES_MAX, &text, error)) {
        *document = (JsonDocument){.name = path, .error = error, .failed = true};
        return (Json){.document = document};
    }
    const Json root = json_open(document, (JsonSource){path, text.bytes, text.size}, error);
    file_text_free(&text);
    return root;
}

bool json_close(JsonDocument *document)
{
    cJSON_Delete(document->root);
    document->root = NULL;
    return !document->failed;
}

static void describe(Error *error, const cJSON *node)
{
    if (node == NULL) {
        error_append(error, "missing");
    } else if (cJSON_IsNumber(node)) {
        error_append(error, "%.10g", node->valuedouble);
    } else if (cJSON_IsString(node)) {
        error_append(error, "the text \"%.*s\"", QUOTED_BYTES_MAX, node->valuestring);
    } else if (cJSON_IsArray(node)) {
        error_append(error, "a list of %d", cJSON_GetArraySize(node));
    } else if (cJSON_IsObject(node)) {
        error_append(error, "an object");
    } else if (cJSON_IsBool(node)) {
        error_append(error, cJSON_IsTrue(node) ? "true" : "false");
    } else {
        error_append(error, "null");
    }
}

void json_refuse(Json value, const char *format, ...)
{
    JsonDocument *document = value.document;
    if (document->failed) {
        return;
    }
    document->failed = true;
    document->incomplete = value.node == NULL ? value.parent : NULL;

    char allowed[ERROR_BYTES_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(allowed, sizeof allowed, format, arguments);
    va_end(arguments);

    const char *subject = value.path[0] == '\0' ? "the content" : value.path;
    error_set(document->error, "%s: %s is ", document->name, subject);
    describe(document->error, value.node);
    error_append(document->error, "; it must be %s", allowed);
}

/* A place inside `outer`, whose path goes on as the format says. */
PRINTF_LIKE(3) static Json inside(const Json *outer, const cJSON *node, const char *format, ...)
{
    Json inner = {.document = outer->document, .parent = outer->node, .node = node};
    memcpy(inner.path, outer->path, sizeof inner.path);
    const size_t used = strlen(inner.path);

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(inner.path + used, sizeof inner.path - used, format, arguments);
    va_end(arguments);
    return inner;
}

static Json member_at(const Json *object, const cJSON *node, const char *key)
{
    return inside(object, node, "%s%s", object->path[0] == '\0' ? "" : ".", key);
}

static bool was_asked(const Json *object, const char *key)
{
    for (int i = 0; i < object->asked_count; i++) {
        if (strcasecmp(object->asked[i], key) == 0) {
            return true;
        }
    }
    return false;
}

Json json_member(Json *object, const char *key)
{
    if (!was_asked(object, key)) {
        assert(object->asked_count < JSON_KEYS_MAX);
        object->asked[object->asked_count++] = key;
    }
    if (!cJSON_IsObject(object->node)) {
        json_refuse(*object, "an object with keys such as \"%s\"", key);
        return member_at(object, NULL, key);
    }

    const Json member = member_at(object, cJSON_GetObjectItem(object->node, key), key);
    const cJSON *later = member.node == NULL ? NULL : member.node->next;
    for (; later != NULL && !object->document->failed; later = later->next) {
        if (strcasecmp(later->string, key) == 0) {
            object->document->failed = true;
            error_set(object->document->error, "%s: %s is given twice; keep one",
                      object->document->name, member.path);
        }
    }
    return member;
}

bool json_has(Json *object, const char *key)
{
    return json_member(object, key).node != NULL;
}

void json_end_object(const Json *object)
{
    /* Where a key is missing and another is unknown, the misspelling is the better news. */
    JsonDocument *document = object->document;
    if (!cJSON_IsObject(object->node) ||
        (document->failed && document->incomplete != object->node)) {
        return;
    }

    for (const cJSON *member = object->node->child; member != NULL; member = member->next) {
        if (!was_asked(object, member->string)) {
            document->failed = true;
            document->incomplete = NULL;
            error_set(document->error, "%s: %s is an unknown key; it must be ", document->name,
                      member_at(object, member, member->string).path);
            error_append_choices(document->error, object->asked, object->asked_count);
            return;
        }
    }
}

int json_count(Json list, int min, int max)
{
    const int count = cJSON_GetArraySize(list.node);
    if (!cJSON_IsArray(list.node) || count < min || count > max) {
        if (min == max) {
            json_refuse(list, "a list of %d", min);
        } else {
            json_refuse(list, "a list of %d to %d", min, max);
        }
    }
    return list.document->failed ? 0 : count;
}

Json json_item(Json list, int index)
{
    const cJSON *item = cJSON_IsArray(list.node) ? cJSON_GetArrayItem(list.node, index) : NULL;
    return inside(&list, item, "[%d]", index);
}

float json_float(Json value, float min, float max)
{
    /* Compared as floats, so that a limit such as 0.1 is itself allowed. */
    const double number = cJSON_GetNumberValue(value.node);
    if (fabs(number) <= (double)FLT_MAX && (float)number >= min && (float)number <= max) {
        return (float)number;
    }
    json_refuse(value, "a number from %g to %g", (double)min, (double)max);
    return min;
}

int json_int(Json value, int min, int max)
{
    const double number = cJSON_GetNumberValue(value.node);
    if (number >= min && number <= max && number == floor(number)) {
        return (int)number;
    }
    if (min == max) {
        json_refuse(value, "%d", min);
    } else {
        json_refuse(value, "a whole number from %d to %d", min, max);
    }
    return min;
}

void json_version(Json value, int known)
{
    if (cJSON_GetNumberValue(value.node) > known) {
        json_refuse(value, "%d; a newer Furball wrote this file", known);
    }
    json_int(value, known, known);
}

bool json_bool(Json value)
{
    if (!cJSON_IsBool(value.node)) {
        json_refuse(value, "true or false");
    }
    return cJSON_IsTrue(value.node);
}

const char *json_text(Json value)
{
    if (!cJSON_IsString(value.node)) {
        json_refuse(value, "text in double quotes");
        return "";
    }
    return value.node->valuestring;
}

int json_choice(Json value, const char *const *choices, int count)
{
    for (int i = 0; i < count && cJSON_IsString(value.node); i++) {
        if (strcasecmp(value.node->valuestring, choices[i]) == 0) {
            return i;
        }
    }

    Error allowed = {0};
    error_append_choices(&allowed, choices, count);
    json_refuse(value, "%s", allowed.text);
    return 0;
}
