/* The server's log on standard error: one line an event, as text or as JSON. */
#ifndef SERVER_APP_JOURNAL_H
#define SERVER_APP_JOURNAL_H

#include "common/sys/error.h"

typedef enum LogFormat {
    LOG_TEXT,
    LOG_JSON,
    LOG_FORMAT_COUNT,
} LogFormat;

extern const char *const LOG_FORMAT_NAMES[LOG_FORMAT_COUNT];

typedef struct Journal {
    LogFormat format;
    bool is_quiet; /* errors only */
} Journal;

/* All but the first are optional, and any text is safe in them. */
typedef struct Event {
    const char *event; /* such as "joined", for programs to go by */
    bool is_error;
    const char *name; /* of a person */
    const char *key;
    const char *address;
} Event;

/* The format gives the message for people. */
void journal_write(const Journal *journal, Event event, const char *format, ...) PRINTF_LIKE(3);

/* Why the program ends. */
void journal_fail(LogFormat format, const Error *error);

#endif
