#include "common/sys/json_syntax.h"

#include <cJSON.h>
#include <ctype.h>
#include <string.h>

#define NUL_ESCAPE "\\u0000"

static void fail_at(JsonSource source, size_t offset, const char *cause, Error *error)
{
    int line = 1;
    int column = 1;
    for (size_t i = 0; i < offset; i++) {
        const bool continues_a_letter = ((unsigned char)source.bytes[i] & 0xC0U) == 0x80U;
        if (source.bytes[i] == '\n') {
            line++;
            column = 1;
        } else if (!continues_a_letter) {
            column++;
        }
    }
    error_set(error, "%s: near line %d, column %d: %s", source.name, line, column, cause);
}

static size_t skip_blanks(JsonSource source, size_t offset)
{
    while (offset < source.size && isspace((unsigned char)source.bytes[offset])) {
        offset++;
    }
    return offset;
}

/* cJSON would silently cut a string short at this escape. Returns the size if there is none. */
static size_t find_nul_escape(JsonSource source)
{
    const size_t length = strlen(NUL_ESCAPE);
    for (size_t i = 0; i + length <= source.size; i += source.bytes[i] == '\\' ? 2 : 1) {
        if (memcmp(source.bytes + i, NUL_ESCAPE, length) == 0) {
            return i;
        }
    }
    return source.size;
}

static bool is_plain_text(JsonSource source, Error *error)
{
    if (source.size > JSON_BYTES_MAX) {
        return error_set(error, "%s is larger than the limit of %d bytes", source.name,
                         JSON_BYTES_MAX);
    }
    if (skip_blanks(source, 0) == source.size) {
        return error_set(error, "%s is empty", source.name);
    }
    if (memchr(source.bytes, '\0', source.size) != NULL) {
        return error_set(error, "%s holds NUL bytes, as UTF-16 does; save it as UTF-8",
                         source.name);
    }

    const size_t escape = find_nul_escape(source);
    if (escape < source.size) {
        fail_at(source, escape, "text cannot hold " NUL_ESCAPE, error);
        return false;
    }
    return true;
}

cJSON *json_parse(JsonSource source, Error *error)
{
    if (!is_plain_text(source, error)) {
        return NULL;
    }

    const char *end = source.bytes;
    cJSON *root = cJSON_ParseWithLengthOpts(source.bytes, source.size, &end, false);
    const size_t offset = (size_t)(end - source.bytes);
    if (root == NULL) {
        fail_at(source, offset,
                "not valid JSON, which wants double quotes, commas between items only, "
                "closed brackets and no comments",
                error);
        return NULL;
    }

    const size_t rest = skip_blanks(source, offset);
    if (rest < source.size) {
        fail_at(source, rest, "more text follows the end of the JSON", error);
        cJSON_Delete(root);
        return NULL;
    }
    return root;
}
