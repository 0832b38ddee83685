#include "proto/secure/key_file.h"

#include <stdio.h>

#include "common/sys/files.h"
#include "common/sys/json.h"

enum {
    FORMAT = 1,
};

bool key_file_read(const char *path, KeyPair *keys, Error *error)
{
    JsonDocument document;
    Json root = json_open_file(&document, path, error);
    json_version(json_member(&root, "format"), FORMAT);
    const bool is_key = key_pair_parse(json_text(json_member(&root, "secret")), keys);
    json_end_object(&root);
    const bool is_sound = json_close(&document);

    /* Not json_refuse, which would quote what is left of the secret. */
    return is_sound && (is_key || error_set(error, "%s: secret must be " KEY_RULE, path));
}

bool key_file_write(const char *path, const KeyPair *keys, Error *error)
{
    char text[2 * sizeof(KeyText)];
    snprintf(text, sizeof text, "{\"format\": %d, \"secret\": \"%s\"}\n", FORMAT,
             key_pair_text(keys).text);
    return file_create(path, text, error);
}

bool key_file_open(const char *path, KeyPair *keys, Error *error)
{
    if (!file_exists(path)) {
        /* Of two programs that start at once, one writes its pair and both read that. */
        const KeyPair fresh = key_pair_create();
        if (!key_file_write(path, &fresh, error) && !file_exists(path)) {
            return false;
        }
    }

    if (!key_file_read(path, keys, error)) {
        error_append(error, ". Put back a copy of that file, or move it away to get a new key");
        return false;
    }
    return true;
}
