#include <string.h>

#include "proto/meeting/listing.h"
#include "proto/wire/transport.h"
#include "tests/support/testing.h"

static Listing server(const char *name, int people, int ping_ms, int rating)
{
    Listing listing = {
        .origins = ORIGIN_LAN,
        .has_status = true,
        .status =
            {{""}, {"ffa"}, {"open"}, 12, people, 12 - people, PROTOCOL_VERSION, .rating = rating},
        .ping_ms = ping_ms,
    };
    assert_true(name_set(&listing.status.name, name));
    return listing;
}

static void assert_first_wins(Listing better, Listing worse)
{
    assert_int_equal(listings_pick((Listing[]){better, worse}, 2, 1200), 0);
    assert_int_equal(listings_pick((Listing[]){worse, better}, 2, 1200), 1);
}

TEST(quick_match_weighs_people_ping_and_rating)
{
    assert_first_wins(server("a", 1, 15, 2400), server("b", 0, 1, 1200));
    assert_first_wins(server("a", 8, 90, 1200), server("b", 2, 20, 1200));
    assert_first_wins(server("a", 6, 20, 1200), server("b", 8, 200, 1200));
    assert_first_wins(server("a", 5, 40, 1250), server("b", 6, 30, 1900));
}

TEST(quick_match_passes_over_what_cannot_be_joined_or_played)
{
    Listing unfit[] = {server("full", 12, 5, 1200),        server("far", 5, 400, 1200),
                       server("silent", 5, NO_PING, 1200), server("locked", 5, 5, 1200),
                       server("old", 5, 5, 1200),          server("gone", 5, 5, 1200)};
    unfit[3].status.has_password = true;
    unfit[4].status.protocol = PROTOCOL_VERSION_OLDEST - 1;
    unfit[5].origins = 0;
    assert_int_equal(listings_pick(unfit, 6, 1200), NO_LISTING);
}

static void assert_arranged(Sieve sieve, Sorting sorting, const char *initials)
{
    Listing listings[] = {server("down", 0, NO_PING, 0), server("bay", 12, 80, 0),
                          server("Cove", 0, NO_PING, 0), server("atoll of Ødegaard", 3, 20, 0)};
    listings[0].has_status = false;
    listings[0].origins = ORIGIN_FAVOURITE;
    listings[2].status.has_password = true;

    const Listing *rows[4];
    char found[5] = "";
    const int count = listings_arrange(listings, 4, sieve, sorting, rows);
    for (int i = 0; i < count; i++) {
        found[i] = rows[i]->status.name.text[0];
    }
    assert_string_equal(found, initials);
}

TEST(sorting_goes_either_way_and_leaves_the_silent_last)
{
    assert_arranged((Sieve){0}, (Sorting){SORT_PEOPLE, false}, "baCd");
    assert_arranged((Sieve){0}, (Sorting){SORT_NAME, false}, "abCd");
    assert_arranged((Sieve){0}, (Sorting){SORT_NAME, true}, "Cbad");
    assert_arranged((Sieve){0}, (Sorting){SORT_PING, false}, "abCd");
    assert_arranged((Sieve){0}, (Sorting){SORT_PASSWORD, true}, "Cbad");
}

TEST(a_sieve_goes_by_words_in_any_case_and_by_each_switch)
{
    assert_arranged((Sieve){.words = " øde  FFA"}, (Sorting){0}, "a");
    assert_arranged((Sieve){.words = "\xff"}, (Sorting){0}, "");
    assert_arranged((Sieve){.hides_full = true}, (Sorting){0}, "aCd");
    assert_arranged((Sieve){.hides_empty = true}, (Sorting){0}, "ba");
    assert_arranged((Sieve){.hides_locked = true}, (Sorting){0}, "bad");
    assert_arranged((Sieve){.origins = ORIGIN_FAVOURITE}, (Sorting){0}, "d");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quick_match_weighs_people_ping_and_rating),
        cmocka_unit_test(quick_match_passes_over_what_cannot_be_joined_or_played),
        cmocka_unit_test(sorting_goes_either_way_and_leaves_the_silent_last),
        cmocka_unit_test(a_sieve_goes_by_words_in_any_case_and_by_each_switch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
