/* Checked reading of JSON that a person typed or a stranger sent.
 *
 * The first fault marks the document failed and names the file, the key and what is allowed.
 * Failed reads yield the least allowed value, so a reader runs to its end and checks once:
 *
 *     JsonDocument document;
 *     Json root = json_open(&document, source, error);
 *     gun->damage = json_float(json_member(&root, "damage"), 1, 1000);
 *     json_end_object(&root);
 *     return json_close(&document);
 */
#ifndef COMMON_SYS_JSON_H
#define COMMON_SYS_JSON_H

#include <stddef.h>

#include "common/sys/error.h"

enum {
    JSON_BYTES_MAX = 256 * 1024,
    JSON_KEYS_MAX = 48, /* that a reader may ask of one object */
    JSON_PATH_BYTES_MAX = 127,
};

/* UTF-8, with or without a byte order mark. It need not end in NUL. */
typedef struct JsonSource {
    const char *name; /* for messages */
    const char *bytes;
    size_t size;
} JsonSource;

typedef struct JsonDocument {
    const char *name;
    struct cJSON *root;
    Error *error;
    bool failed;
    const struct cJSON *incomplete; /* the object that lacks a key, where that is the fault */
} JsonDocument;

/* A value, or the place where one is missing. */
typedef struct Json {
    JsonDocument *document;
    const struct cJSON *parent;
    const struct cJSON *node;
    char path[JSON_PATH_BYTES_MAX + 1];
    const char *asked[JSON_KEYS_MAX];
    int asked_count;
} Json;

/* Returns the outermost value. Call json_close whatever happens. */
Json json_open(JsonDocument *document, JsonSource source, Error *error);

/* The same for a file. One that cannot be read is the first fault. */
Json json_open_file(JsonDocument *document, const char *path, Error *error);

/* Returns whether there was no fault. */
bool json_close(JsonDocument *document);

/* Keys match in any case, and must outlive the object. Reading a missing value is a fault. */
Json json_member(Json *object, const char *key);

/* For keys that may be left out. */
bool json_has(Json *object, const char *key);

/* Call after an object's last member: it refuses the keys that nobody asked for. */
void json_end_object(const Json *object);

/* The length of a list, or 0 after a fault. */
int json_count(Json list, int min, int max);
Json json_item(Json list, int index);

float json_float(Json value, float min, float max);
int json_int(Json value, int min, int max);
bool json_bool(Json value);

/* Refuses a file of any version but `known`. */
void json_version(Json value, int known);

/* Valid until json_close. It may hold any bytes, so check it before showing it. */
const char *json_text(Json value);

/* The index of the choice that the text spells. */
int json_choice(Json value, const char *const *choices, int count);

/* For the caller's own checks. The format completes "it must be ...". */
void json_refuse(Json value, const char *format, ...) PRINTF_LIKE(2);

#endif
