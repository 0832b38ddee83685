#include "common/sys/config.h"

#include <cJSON.h>
#include <stdio.h>
#include <string.h>

#include "common/sys/json.h"

/* Beyond this, JSON's numbers lose their last digits. */
#define EXACT_NUMBER_MAX 9007199254740991.0

enum {
    FORMAT = 1,
    LIST_ITEMS_MAX = 64,
};

static void append_item(FlagText *spelled, Json item)
{
    const size_t used = strlen(spelled->text);
    char *end = spelled->text + used;
    const size_t room = sizeof spelled->text - used;
    const char *comma = used > 0 ? "," : "";

    int size = 0;
    if (cJSON_IsString(item.node)) {
        size = snprintf(end, room, "%s%s", comma, item.node->valuestring);
    } else if (cJSON_IsNumber(item.node) && item.node->valuedouble <= EXACT_NUMBER_MAX) {
        size = snprintf(end, room, "%s%.16g", comma, item.node->valuedouble);
    } else if (cJSON_IsNumber(item.node)) {
        json_refuse(item, "in double quotes, as it is so large");
    } else {
        json_refuse(item, "text or a number");
    }

    if ((size_t)size >= room) {
        json_refuse(item, "shorter");
    }
}

static FlagText spell_value(Json value, const Flag *flag)
{
    FlagText spelled = {0};
    if (cJSON_IsBool(value.node) && (flag->kind == FLAG_SWITCH || flag->kind == FLAG_EITHER)) {
        snprintf(spelled.text, sizeof spelled.text, cJSON_IsTrue(value.node) ? "on" : "off");
    } else if (cJSON_IsArray(value.node)) {
        const int count = json_count(value, 0, LIST_ITEMS_MAX);
        for (int i = 0; i < count; i++) {
            append_item(&spelled, json_item(value, i));
        }
    } else if (value.node != NULL && !cJSON_IsNull(value.node)) {
        append_item(&spelled, value);
    }
    return spelled;
}

static void read_key(Json *root, const Flag *flag)
{
    JsonDocument *document = root->document;
    const FlagText value = spell_value(json_member(root, flag->name), flag);
    if (!document->failed && value.text[0] != '\0') {
        Error origin;
        error_set(&origin, "%s: %s", document->name, flag->name);
        document->failed = !flag_set(flag, origin.text, value.text, document->error);
    }
}

bool config_read(const char *path, const Flag *flags, int count, Error *error)
{
    JsonDocument document;
    Json root = json_open_file(&document, path, error);
    for (int i = 0; i < count; i++) {
        read_key(&root, &flags[i]);
    }
    if (json_has(&root, "format")) {
        json_version(json_member(&root, "format"), FORMAT);
    }
    json_end_object(&root);

    return json_close(&document);
}

static bool is_number(const Flag *flag)
{
    return flag->kind == FLAG_INT ||
           (flag->kind == FLAG_SEED && (double)*(const uint64_t *)flag->target <= EXACT_NUMBER_MAX);
}

bool config_print(const Flag *flags, int count)
{
    cJSON *object = cJSON_CreateObject();
    for (const Flag *flag = flags; flag < flags + count; flag++) {
        const FlagText value = flag_spell(flag);
        if (value.text[0] == '\0') {
            cJSON_AddNullToObject(object, flag->name);
        } else if (is_number(flag) || flag->kind == FLAG_SWITCH) {
            cJSON_AddRawToObject(object, flag->name, value.text);
        } else {
            cJSON_AddStringToObject(object, flag->name, value.text);
        }
    }

    char *line = cJSON_PrintUnformatted(object);
    const bool is_printed = line != NULL && puts(line) >= 0;
    cJSON_free(line);
    cJSON_Delete(object);
    return is_printed;
}
