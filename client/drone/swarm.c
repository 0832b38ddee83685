#include "client/drone/swarm.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/connection/connection.h"
#include "common/pilot/chaser.h"
#include "common/sys/clock.h"
#include "common/sys/histogram.h"
#include "common/sys/log.h"
#include "common/sys/pacer.h"
#include "common/sys/stop.h"
#include "proto/pipe/outsider.h"

/* Of the first outside pilot that fails, which ends the run. */
typedef struct Failure {
    bool has_happened;
    Error *error;
} Failure;

typedef struct Drone {
    Connection *connection;
    Chaser chaser;
    Outsider *outsider; /* flies instead of the chaser, unless NULL */
    Failure *failure;
    SessionState state;
    bool joined;
    bool is_rejoining;
    int rejoins;
    double joined_s;
    double last_playing_s;
    uint32_t snapshots_at_joining;
} Drone;

typedef struct Swarm {
    Histogram correction_m;
    Error last_loss; /* hundreds of drones are often lost for one reason */
    Failure failure;
    int count;
    Drone drones[];
} Swarm;

static Controls fly_drone(void *context, const View *view)
{
    Drone *drone = context;
    if (drone->outsider == NULL) {
        return chaser_fly(&drone->chaser, view);
    }

    Controls controls = {0};
    Failure *failure = drone->failure;
    failure->has_happened =
        failure->has_happened || !outsider_fly(drone->outsider, view, &controls, failure->error);
    return controls;
}

static void note_correction(void *context, Correction correction)
{
    histogram_add(context, (double)correction.distance_m);
}

static Name numbered(const Name *name, int number)
{
    char ending[sizeof " -2147483648"];
    snprintf(ending, sizeof ending, " %d", number);
    return name_with_ending(name, ending);
}

static bool launch(Swarm *swarm, const SwarmSetup *setup, Error *error)
{
    Rng seeds = {setup->seed};
    while (swarm->count < setup->count) {
        const ConnectionSetup connection = {
            .address = setup->server.text,
            .name = setup->count == 1 ? setup->name : numbered(&setup->name, swarm->count + 1),
            .password = setup->password,
            .aircraft = setup->aircraft,
            .team = setup->team,
            .depot = setup->depot,
            .on_correction = note_correction,
            .context = &swarm->correction_m,
        };
        const Drone drone = {
            .connection = connection_open(&connection, clock_now_s()),
            .chaser = chaser_create(FLAWS_NONE, rng_next(&seeds)),
            .failure = &swarm->failure,
            .state = SESSION_JOINING,
        };
        if (drone.connection == NULL) {
            return error_set(error, "out of memory");
        }
        swarm->drones[swarm->count++] = drone;
    }
    return true;
}

static bool start_outsiders(Swarm *swarm, const char *command, Error *error)
{
    for (int i = 0; i < swarm->count && command != NULL; i++) {
        swarm->drones[i].outsider = outsider_start(command, OUTSIDER_REAL_TIME, error);
        if (swarm->drones[i].outsider == NULL) {
            return false;
        }
    }
    return true;
}

static void log_loss(Swarm *swarm, const char *reason)
{
    if (strcmp(reason, swarm->last_loss.text) != 0) {
        error_set(&swarm->last_loss, "%s", reason);
        log_error("%s", reason);
    }
}

static void update(Swarm *swarm, Drone *drone)
{
    const double now_s = clock_now_s();
    connection_update(drone->connection, (Pilot){drone, fly_drone}, now_s);
    drone->state = connection_state(drone->connection);

    if (drone->state == SESSION_ENDED) {
        log_loss(swarm, connection_end_reason(drone->connection));
    } else if (drone->state == SESSION_PLAYING) {
        if (!drone->joined) {
            drone->joined = true;
            drone->joined_s = now_s;
            drone->snapshots_at_joining =
                session_totals(connection_session(drone->connection)).snapshots;
        }
        drone->last_playing_s = now_s;

        const bool is_rejoining = connection_is_rejoining(drone->connection);
        drone->rejoins += drone->is_rejoining && !is_rejoining;
        drone->is_rejoining = is_rejoining;
    }
}

static int count_in(const Swarm *swarm, SessionState state)
{
    int count = 0;
    for (int i = 0; i < swarm->count; i++) {
        count += swarm->drones[i].state == state;
    }
    return count;
}

static void fly_one_tick(Swarm *swarm, Pacer *pacer)
{
    clock_sleep_until(pacer->due_s);
    for (int i = 0; i < swarm->count; i++) {
        if (swarm->drones[i].state != SESSION_ENDED) {
            update(swarm, &swarm->drones[i]);
        }
    }
    pacer_advance(pacer, clock_now_s());
}

static bool must_stop(const Swarm *swarm)
{
    return stop_requested() || swarm->failure.has_happened;
}

static void fly(Swarm *swarm, double seconds)
{
    const double began_s = clock_now_s();
    Pacer pacer = {.period_s = 1.0 / TICKS_PER_S, .due_s = began_s};
    while (count_in(swarm, SESSION_JOINING) > 0 && !must_stop(swarm)) {
        fly_one_tick(swarm, &pacer);
    }

    const double settled_s = clock_now_s();
    const int playing = count_in(swarm, SESSION_PLAYING);
    if (playing > 0) {
        log_info("%d of %d joined in %.2f s", playing, swarm->count, settled_s - began_s);
    }

    Progress progress = {.doing = "flying"};
    while (count_in(swarm, SESSION_PLAYING) > 0 && clock_now_s() < settled_s + seconds &&
           !must_stop(swarm)) {
        fly_one_tick(swarm, &pacer);
        log_progress(&progress, (clock_now_s() - settled_s) / seconds);
    }
    log_progress_end(&progress);
}

static SwarmFigures add_up(const Swarm *swarm)
{
    SwarmFigures figures = {.correction_p99_m = histogram_percentile(&swarm->correction_m, 0.99)};
    double rate_sum = 0;
    for (int i = 0; i < swarm->count; i++) {
        const Drone *drone = &swarm->drones[i];
        if (!drone->joined) {
            continue;
        }

        const SessionTotals totals = session_totals(connection_session(drone->connection));
        figures.joined++;
        figures.dropped += drone->state == SESSION_ENDED || drone->is_rejoining;
        figures.rejoins += drone->rejoins;
        figures.rounds += totals.rounds;
        figures.hits += totals.hits;
        figures.kills += totals.kills;
        figures.deaths += totals.deaths;

        const double connected_s = drone->last_playing_s - drone->joined_s;
        if (connected_s > 0) {
            rate_sum += (totals.snapshots - drone->snapshots_at_joining) / connected_s;
        }
    }
    figures.snapshots_per_s = figures.joined == 0 ? 0 : rate_sum / figures.joined;
    return figures;
}

bool swarm_fly(const SwarmSetup *setup, SwarmFigures *figures, Error *error)
{
    Swarm *swarm = calloc(1, sizeof *swarm + (size_t)setup->count * sizeof(Drone));
    if (swarm == NULL) {
        return error_set(error, "out of memory");
    }
    swarm->failure.error = error;

    const bool launched =
        launch(swarm, setup, error) && start_outsiders(swarm, setup->command, error);
    if (launched) {
        fly(swarm, setup->seconds);
        *figures = add_up(swarm);
    }

    for (int i = 0; i < swarm->count; i++) {
        connection_take_leave(swarm->drones[i].connection, clock_now_s());
    }
    for (int i = 0; i < swarm->count; i++) {
        connection_close(swarm->drones[i].connection);
    }

    /* Only once all have taken leave, as a pilot may be slow to finish. */
    for (int i = 0; i < swarm->count; i++) {
        outsider_stop(swarm->drones[i].outsider);
    }
    const bool is_well = launched && !swarm->failure.has_happened;
    free(swarm);
    return is_well;
}
