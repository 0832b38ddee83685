#include "common/assets/weapon_file.h"

#include "common/assets/fields.h"

enum {
    WEAPON_FORMAT = 1,
};

bool weapon_file_parse(JsonSource source, FigureTable table, void *weapon, Error *error)
{
    JsonDocument document;
    Json root = json_open(&document, source, error);
    fields_read_format(&root, WEAPON_FORMAT);
    fields_read_figures(&root, table, weapon);
    json_end_object(&root);
    return json_close(&document);
}
