#include "common/assets/fields.h"

#include <string.h>

void fields_read_format(Json *root, int version)
{
    json_version(json_member(root, "format"), version);
}

void fields_read_figures(Json *object, FigureTable table, void *target)
{
    for (size_t i = 0; i < table.count; i++) {
        const Figure *figure = &table.figures[i];
        const float value = json_float(json_member(object, figure->key), figure->min, figure->max);
        memcpy((char *)target + figure->offset, &value, sizeof value);
    }
}

void fields_read_name(Json value, Name *name)
{
    if (!name_set(name, json_text(value))) {
        json_refuse(value, NAME_RULE);
    }
}
