#include "common/assets/weapon_file.h"

#include "common/assets/fields.h"

enum {
    CANNON_FORMAT = 1,
};

bool cannon_file_parse(JsonSource source, Cannon *cannon, Error *error)
{
    JsonDocument document;
    Json root = json_open(&document, source, error);

    Cannon read = {0};
    fields_read_format(&root, CANNON_FORMAT);
    fields_read_figures(&root, CANNON_FIGURES, &read);
    json_end_object(&root);

    if (!json_close(&document)) {
        return false;
    }
    *cannon = read;
    return true;
}
