#include "common/sys/report.h"

#include <stdio.h>

enum {
    KEY_WIDTH = 18,
};

void report_print(const ReportRow *rows, int count, bool as_json)
{
    for (int i = 0; i < count; i++) {
        const ReportRow *row = &rows[i];
        if (as_json) {
            printf("%s\"%s\":%.*f%s", i == 0 ? "{" : ",", row->key, row->decimals, row->value,
                   i == count - 1 ? "}\n" : "");
        } else {
            printf("%-*s %.*f\n", KEY_WIDTH, row->key, row->decimals, row->value);
        }
    }
}
