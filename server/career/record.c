#include "server/career/record.h"

#include <string.h>

void record_copy(Record *copy, const Record *record)
{
    memcpy(copy, record, offsetof(Record, entries));
    memcpy(copy->entries, record->entries, (size_t)record->entry_count * sizeof(Entry));
    memcpy(copy->bouts, record->bouts, (size_t)record->bout_count * sizeof(Bout));
}
