/* A program's result on standard output: one line of JSON for scripts, or a table for people. */
#ifndef COMMON_SYS_REPORT_H
#define COMMON_SYS_REPORT_H

#include <stdbool.h>

typedef struct ReportRow {
    const char *key; /* needs no escaping */
    double value;    /* finite */
    int decimals;
} ReportRow;

void report_print(const ReportRow *rows, int count, bool as_json);

#endif
