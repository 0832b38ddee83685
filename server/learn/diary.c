#include "server/learn/diary.h"

#include <stdlib.h>
#include <string.h>

#include "common/world/rng.h"

bool diary_add(Diary *diary, const Glimpse *glimpses, size_t count)
{
    if (diary->count + count > diary->capacity) {
        const size_t capacity = 2 * (diary->count + count);
        Glimpse *larger = realloc(diary->glimpses, capacity * sizeof *larger);
        if (larger == NULL) {
            return false;
        }
        diary->glimpses = larger;
        diary->capacity = capacity;
    }

    for (size_t i = 0; i < count; i++) {
        diary->glimpses[diary->count++] = glimpses[i];
        diary->run_count += glimpses[i].sequence != SEQUENCE_GOES_ON;
    }
    return true;
}

void diary_turn_page(Diary *diary, size_t forgotten)
{
    diary->count -= forgotten;
    diary->studied_count = diary->count;
    if (forgotten > 0) {
        memmove(diary->glimpses, diary->glimpses + forgotten, diary->count * sizeof(Glimpse));
    }
}

void diary_free(Diary *diary)
{
    free(diary->glimpses);
    *diary = (Diary){0};
}

void diary_shuffle_outcomes(Diary *diary, uint64_t seed)
{
    Rng rng = {seed};
    for (size_t i = 0; i < diary->count; i++) {
        Glimpse *glimpse = &diary->glimpses[i];
        glimpse->lead = 0;
        if (glimpse->sequence == SEQUENCE_GOES_ON) {
            continue;
        }

        Glimpse *other = &diary->glimpses[rng_next(&rng) % diary->count];
        while (other->sequence == SEQUENCE_GOES_ON) {
            other++;
        }
        const uint8_t sequence = glimpse->sequence;
        glimpse->sequence = other->sequence;
        other->sequence = sequence;
    }
}
