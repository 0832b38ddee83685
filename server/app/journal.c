#include "server/app/journal.h"

#include <cJSON.h>
#include <stdarg.h>
#include <stdio.h>

#include "common/sys/clock.h"
#include "common/sys/log.h"
#include "common/world/name.h"

const char *const LOG_FORMAT_NAMES[LOG_FORMAT_COUNT] = {[LOG_TEXT] = "text", [LOG_JSON] = "json"};

static void add_field(cJSON *object, const char *key, const char *text)
{
    if (text != NULL) {
        cJSON_AddStringToObject(object, key, text);
    }
}

static void write_json(Event event, const char *message)
{
    cJSON *object = cJSON_CreateObject();
    add_field(object, "time", date_text(clock_date_s()).text);
    add_field(object, "level", event.is_error ? "error" : "info");
    add_field(object, "event", event.event);
    add_field(object, "name", event.name);
    add_field(object, "key", event.key);
    add_field(object, "address", event.address);
    add_field(object, "message", message);

    char *line = cJSON_PrintUnformatted(object);
    if (line != NULL) {
        fprintf(stderr, "%s\n", line);
    }
    cJSON_free(line);
    cJSON_Delete(object);
}

void journal_write(const Journal *journal, Event event, const char *format, ...)
{
    if (journal->is_quiet && !event.is_error) {
        return;
    }

    char message[2 * ERROR_BYTES_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    text_make_plain(message);

    if (journal->format == LOG_JSON) {
        write_json(event, message);
    } else {
        log_info("%s%s", event.is_error ? "error: " : "", message);
    }
}

void journal_fail(LogFormat format, const Error *error)
{
    if (format == LOG_JSON) {
        journal_write(&(Journal){.format = LOG_JSON}, (Event){"failed", .is_error = true}, "%s",
                      error->text);
    } else {
        log_error("%s", error->text);
    }
}
