#include "client/connection/pins.h"

#include <ctype.h>
#include <stdio.h>

#include "common/sys/files.h"
#include "common/sys/json.h"

enum {
    FORMAT = 1,
};

/* An address holds no slash. Host names are the same in any case. */
static bool path_of(const char *folder, const Address *server, Path *path, Error *error)
{
    char name[sizeof server->host + sizeof "_65535.json"];
    snprintf(name, sizeof name, "%s_%d.json", server->host, server->port);
    for (char *letter = name; *letter != '\0'; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    return path_join(path, folder, name, error);
}

static bool read_key(const char *path, PublicKey *key, Error *error)
{
    JsonDocument document;
    Json root = json_open_file(&document, path, error);
    json_version(json_member(&root, "format"), FORMAT);
    const Json digits = json_member(&root, "key");
    if (!key_parse(json_text(digits), key)) {
        json_refuse(digits, KEY_RULE);
    }
    json_end_object(&root);

    return json_close(&document);
}

Pin pin_read(const char *folder, const Address *server, PublicKey *key, Error *error)
{
    Path path;
    if (!path_of(folder, server, &path, error) || !file_exists(path.text)) {
        return PIN_NONE;
    }
    if (!read_key(path.text, key, error)) {
        error_append(error, ". Delete that file to meet the server afresh");
        return PIN_DAMAGED;
    }
    return PIN_FOUND;
}

bool pin_write(const char *folder, const Address *server, const PublicKey *key, Error *error)
{
    char text[2 * sizeof(KeyText)];
    snprintf(text, sizeof text, "{\"format\": %d, \"key\": \"%s\"}\n", FORMAT, key_text(key).text);
    Path path;
    return path_of(folder, server, &path, error) && folder_prepare(folder, error) &&
           file_replace(path.text, text, error);
}
