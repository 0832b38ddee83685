/* Runs a soak, and fails on a broken invariant or on memory that grows. */
#include <inttypes.h>
#include <malloc.h>
#include <stdlib.h>
#include <sys/random.h>

#include "common/sys/flags.h"
#include "common/sys/report.h"
#include "tests/soak/soak.h"
#include "tests/support/testing.h"

enum {
    TICKS_PER_MINUTE = 60 * TICKS_PER_S,
    MINUTES_TO_WRAP = 3,
    HEAP_GROWTH_MAX_BYTES = 16 * 1024,
};

typedef struct Schedule {
    int minutes;
    uint64_t seed;
    long tick; /* that has been reached */
} Schedule;

/* A year of uptime, and every counter about to wrap. */
static void age(Rig *rig)
{
    rig->now_s = 365 * 24 * 3600.0;
    rig->next_tick_s = rig->now_s;

    Match *match = rig_match(rig);
    match->world.tick = (Tick)-rng_below(&rig->rng, MINUTES_TO_WRAP * TICKS_PER_MINUTE);
    match->serial = UINT32_MAX - 2;
    match_restart(match, test_catalog());
    for (SeatId seat = 0; seat < SOAK_SEATS; seat++) {
        OwnJet *jet = &match->world.jets[seat].own;
        jet->rounds_fired = jet->hits_scored = UINT16_MAX - 5;
        jet->life = jet->hits_taken = jet->flares_dropped = UINT8_MAX - 1;
    }
}

static Rig *open_server(uint64_t seed)
{
    MatchSettings settings = MATCH_SETTINGS_DEFAULT;
    settings.modes =
        (ModeRotation){5, {MODE_FFA, MODE_CTF, MODE_DUEL, MODE_TEAMS, MODE_ELIMINATION}};
    settings.maps = (MapRotation){3, {{"open"}, {"islands"}, {"canyons"}}};
    settings.slots = SOAK_SEATS;
    settings.fill = SOAK_SEATS - 2;
    settings.time_limit_s = 120;
    settings.seed = seed;
    Rig *rig = rig_create_for_spectators(settings, 2, true);
    age(rig);
    return rig;
}

/* With everybody gone, so that only what has leaked or piled up can differ. */
static size_t idle_heap_bytes(Soak *soak)
{
    for (Guest *guest = soak->guests; guest < soak->guests + GUESTS; guest++) {
        if (guest->client != NULL) {
            rig_remove(guest->client);
            guest->client = NULL;
        }
    }
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void run_until(Soak *soak, Schedule *schedule, long end_tick)
{
    for (; schedule->tick < end_tick; schedule->tick++) {
        mishaps_befall(soak);
        rig_run(soak->rig, (double)TICK_S);
        witness_check(soak);
    }
}

static void report(const Soak *soak, size_t early_bytes, size_t late_bytes)
{
    const HostTotals totals = host_status(soak->rig->host).totals;
    ReportRow rows[MISHAP_COUNT + 6] = {
        [MISHAP_COUNT] = {"map_changes", (double)soak->map_changes, 0},
        {"matches", (double)totals.matches, 0},
        {"kills", (double)totals.kills, 0},
        {"calm_frames", (double)soak->calm_frames, 0},
        {"early_heap_bytes", (double)early_bytes, 0},
        {"late_heap_bytes", (double)late_bytes, 0},
    };
    for (Mishap mishap = 0; mishap < MISHAP_COUNT; mishap++) {
        rows[mishap] = (ReportRow){MISHAP_NAMES[mishap], (double)soak->mishaps[mishap], 0};
    }
    report_print(rows, sizeof rows / sizeof rows[0], false);
}

static void every_invariant_holds_and_memory_stays_flat(void **state)
{
    Schedule *schedule = *state;
    const long ticks = (long)schedule->minutes * TICKS_PER_MINUTE;
    Soak soak = {open_server(schedule->seed), .rng = {~schedule->seed}};

    run_until(&soak, schedule, ticks / 24);
    const size_t early_bytes = idle_heap_bytes(&soak);
    run_until(&soak, schedule, ticks);
    const size_t late_bytes = idle_heap_bytes(&soak);

    report(&soak, early_bytes, late_bytes);
    assert_true(late_bytes <= early_bytes + HEAP_GROWTH_MAX_BYTES);
    assert_true(soak.calm_frames > ticks);
    rig_destroy(soak.rig);
}

int main(int argc, char **argv)
{
    Schedule schedule = {.minutes = 24 * 60};
    getentropy(&schedule.seed, sizeof(uint32_t));
    Command command = {.name = "./run soak",
                       .summary = "Puts a server and its clients through mishaps."};
    const Flag flags[] = {
        flag_int("minutes", &schedule.minutes, 5, 100000, "of virtual time; default 1440"),
        flag_seed("seed", &schedule.seed, "decides all that happens; default a fresh one"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    int status = 0;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }

    /* First, since a sanitizer or an assertion ends the process on the spot. */
    print_error("to repeat this: ./run soak --seed %" PRIu64 " --minutes %d\n", schedule.seed,
                schedule.minutes);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_invariant_holds_and_memory_stays_flat, &schedule),
    };
    status = cmocka_run_group_tests(tests, NULL, NULL);
    if (status != 0) {
        print_error("seed %" PRIu64 " failed in tick %ld\n", schedule.seed, schedule.tick);
    }
    return status;
}
