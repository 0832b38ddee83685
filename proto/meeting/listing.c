#include "proto/meeting/listing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "common/sys/words.h"
#include "proto/wire/transport.h"

/* Quick Match's scale: company is worth 100 ms of ping for the first person, and less for each
 * further one. */
#define COMPANY_WORTH_MS 100.0F
#define MS_PER_RATING_POINT 0.1F
#define RATING_GAP_MAX 800.0F /* so that anybody is better company than nobody */
#define ESTIMATE_DOUBT_MS 30.0F

enum {
    PLAYABLE_PING_MS = 250,
    FOLDED_LETTERS_MAX = 2 * (NAME_BYTES_MAX + 1),
};

const char *const SORT_KEY_NAMES[SORT_KEY_COUNT] = {"people", "name", "mode",    "map",
                                                    "bots",   "ping", "password"};

typedef struct Folded {
    char text[FOLDED_LETTERS_MAX + sizeof(utf8proc_int32_t) + 1];
} Folded;

/* In lower case, in any script. What does not fit is longer than any name, and is cut. */
static Folded fold(const char *text)
{
    Folded folded = {0};
    const utf8proc_uint8_t *rest = (const utf8proc_uint8_t *)text;
    utf8proc_ssize_t used = 0;
    while (*rest != '\0' && used < FOLDED_LETTERS_MAX) {
        utf8proc_int32_t letter = 0;
        const utf8proc_ssize_t length = utf8proc_iterate(rest, -1, &letter);
        rest += length > 0 ? length : 1;
        used += utf8proc_encode_char(length > 0 ? utf8proc_tolower(letter) : '?',
                                     (utf8proc_uint8_t *)folded.text + used);
    }
    return folded;
}

static bool has_words(const ServerStatus *status, const char *words)
{
    for (Word word = word_take(&words); word.text[0] != '\0'; word = word_take(&words)) {
        const Folded sought = fold(word.text);
        if (strstr(fold(status->name.text).text, sought.text) == NULL &&
            strstr(fold(status->mode.text).text, sought.text) == NULL &&
            strstr(fold(status->map.text).text, sought.text) == NULL) {
            return false;
        }
    }
    return true;
}

static bool is_full(const ServerStatus *status)
{
    return status->humans >= status->slots;
}

static bool passes(const Listing *listing, Sieve sieve)
{
    const ServerStatus *status = &listing->status;
    const unsigned origins = sieve.origins == 0 ? ~0U : sieve.origins;
    return (listing->origins & origins) != 0 &&
           !(sieve.hides_full && listing->has_status && is_full(status)) &&
           !(sieve.hides_empty && status->humans == 0) &&
           !(sieve.hides_locked && status->has_password) &&
           (sieve.words == NULL || sieve.words[0] == '\0' || has_words(status, sieve.words));
}

/* What qsort compares, since it passes on no context. */
typedef struct Ranked {
    const Listing *listing;
    int direction;
    int number;
    Name text;
} Ranked;

static int ping_for_order(const Listing *listing)
{
    return listing->ping_ms == NO_PING ? UINT16_MAX : listing->ping_ms;
}

static Ranked rank(const Listing *listing, Sorting sorting)
{
    const ServerStatus *status = &listing->status;
    const int numbers[SORT_KEY_COUNT] = {
        [SORT_PEOPLE] = -status->humans,
        [SORT_BOTS] = -status->bots,
        [SORT_PING] = ping_for_order(listing),
        [SORT_PASSWORD] = status->has_password,
    };
    const Name *texts[SORT_KEY_COUNT] = {
        [SORT_NAME] = &status->name, [SORT_MODE] = &status->mode, [SORT_MAP] = &status->map};

    Ranked ranked = {listing, sorting.is_reversed ? -1 : 1, numbers[sorting.key], {{0}}};
    if (texts[sorting.key] != NULL) {
        memcpy(ranked.text.text, fold(texts[sorting.key]->text).text, NAME_BYTES_MAX);
    }
    return ranked;
}

/* Ties keep the order of arrival, so that rows stay put. */
static int compare(const void *first, const void *second)
{
    const Ranked *a = first;
    const Ranked *b = second;
    if (a->listing->has_status != b->listing->has_status) {
        return a->listing->has_status ? -1 : 1;
    }

    const int by_number = (a->number > b->number) - (a->number < b->number);
    const int order = by_number != 0 ? by_number : strcmp(a->text.text, b->text.text);
    return order != 0 ? order * a->direction : (int)(a->listing - b->listing);
}

int listings_arrange(const Listing *listings, int count, Sieve sieve, Sorting sorting,
                     const Listing **rows)
{
    Ranked *ranks = calloc((size_t)count + 1, sizeof *ranks);
    if (ranks == NULL) {
        return 0;
    }

    int passed = 0;
    for (int i = 0; i < count; i++) {
        if (passes(&listings[i], sieve)) {
            ranks[passed++] = rank(&listings[i], sorting);
        }
    }
    qsort(ranks, (size_t)passed, sizeof *ranks, compare);
    for (int i = 0; i < passed; i++) {
        rows[i] = ranks[i].listing;
    }
    free(ranks);
    return passed;
}

/* A newer server goes on speaking every released version. */
bool listing_is_compatible(const Listing *listing)
{
    return listing->status.protocol >= PROTOCOL_VERSION_OLDEST;
}

static bool is_to_be_had(const Listing *listing)
{
    return listing->origins != 0 && listing->has_status && listing_is_compatible(listing) &&
           !is_full(&listing->status) && !listing->status.has_password &&
           listing->ping_ms != NO_PING && listing->ping_ms <= PLAYABLE_PING_MS;
}

static float appeal_ms(const Listing *listing, float rating)
{
    const ServerStatus *status = &listing->status;
    const float gap = fminf(fabsf((float)status->rating - rating), RATING_GAP_MAX);
    return COMPANY_WORTH_MS * log2f(1 + (float)status->humans) - (float)listing->ping_ms -
           MS_PER_RATING_POINT * gap - (listing->ping_is_estimate ? ESTIMATE_DOUBT_MS : 0);
}

int listings_pick(const Listing *listings, int count, float rating)
{
    int best = NO_LISTING;
    for (int i = 0; i < count; i++) {
        if (is_to_be_had(&listings[i]) &&
            (best == NO_LISTING ||
             appeal_ms(&listings[i], rating) > appeal_ms(&listings[best], rating))) {
            best = i;
        }
    }
    return best;
}
