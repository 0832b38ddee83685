/* The page for Prometheus. */
#include <inttypes.h>

#include "server/web/dashboard.h"

const double TICK_BUCKET_LIMITS_S[TICK_BUCKETS] = {0.0001, 0.00025, 0.0005, 0.001,
                                                   0.002,  0.004,   0.008,  0.016};

typedef struct Metric {
    const char *name;
    const char *help;
    double value;
} Metric;

void tick_times_add(TickTimes *times, double took_s, bool is_late)
{
    times->count++;
    times->late += is_late;
    times->sum_s += took_s;
    for (int i = 0; i < TICK_BUCKETS; i++) {
        times->within[i] += took_s <= TICK_BUCKET_LIMITS_S[i];
    }
}

static void print_head(FILE *page, const char *name, const char *type, const char *help)
{
    fprintf(page, "# HELP furball_%s %s\n# TYPE furball_%s %s\n", name, help, name, type);
}

static void print_all(FILE *page, const char *type, const Metric *metrics, size_t count)
{
    for (const Metric *metric = metrics; metric < metrics + count; metric++) {
        print_head(page, metric->name, type, metric->help);
        fprintf(page, "furball_%s %.15g\n", metric->name, metric->value);
    }
}

/* A Name holds no line break, which would need escaping too. */
static void print_label(FILE *page, const char *before, const Name *value)
{
    fprintf(page, "%s=\"", before);
    for (const char *letter = value->text; *letter != '\0'; letter++) {
        fprintf(page, "%s%c", *letter == '"' || *letter == '\\' ? "\\" : "", *letter);
    }
    fputc('"', page);
}

static void print_info(FILE *page, const ServerStatus *status)
{
    print_head(page, "info", "gauge", "The server's name, and what it is playing.");
    print_label(page, "furball_info{name", &status->name);
    print_label(page, ",mode", &status->mode);
    print_label(page, ",map", &status->map);
    fputs("} 1\n", page);
}

static void print_gauges(FILE *page, const Pulse *pulse)
{
    const Metric gauges[] = {
        {"start_time_seconds", "When it started, since 1970.", (double)pulse->started_date_s},
        {"asleep", "1 while it runs no ticks.", pulse->is_asleep},
        {"slots", "Seats in the match.", pulse->status.slots},
        {"humans", "Seats that people fly.", pulse->status.humans},
        {"bots", "Seats that bots fly.", pulse->status.bots},
        {"spectators", "People with no seat.", pulse->spectators},
        {"unsaved_changes", "Results and bans that the disk has refused.", pulse->unsaved},
    };
    print_all(page, "gauge", gauges, sizeof gauges / sizeof gauges[0]);
}

static void print_counters(FILE *page, const Pulse *pulse)
{
    const HostTotals *totals = &pulse->totals;
    const Traffic *traffic = &pulse->traffic;
    const Metric counters[] = {
        {"joins_total", "People admitted, rejoins included.", (double)totals->joins},
        {"refusals_total", "People refused by ban, password or address.", (double)pulse->refusals},
        {"matches_total", "Matches played to their end.", (double)totals->matches},
        {"kills_total", "Deaths that a pilot earned.", (double)totals->kills},
        {"inputs_total", "Inputs that were due.", (double)totals->inputs},
        {"late_inputs_total", "Inputs missing at their tick.", (double)totals->late_inputs},
        {"late_ticks_total", "Ticks done after the next was due.", (double)pulse->ticks.late},
        {"thrifty_ticks_total", "Ticks in which bots thought less.", (double)totals->thrifty_ticks},
        {"received_bytes_total", "UDP payload received.", (double)traffic->bytes_received},
        {"sent_bytes_total", "UDP payload sent.", (double)traffic->bytes_sent},
        {"refused_datagrams_total", "Junk, and datagrams over a limit.",
         (double)traffic->datagrams_refused},
        {"forged_packets_total", "Packets altered or replayed.", (double)traffic->packets_forged},
    };
    print_all(page, "counter", counters, sizeof counters / sizeof counters[0]);
}

static void print_ticks(FILE *page, const TickTimes *ticks)
{
    print_head(page, "tick_seconds", "histogram", "Wall time of a tick.");
    for (int i = 0; i < TICK_BUCKETS; i++) {
        fprintf(page, "furball_tick_seconds_bucket{le=\"%g\"} %" PRIu64 "\n",
                TICK_BUCKET_LIMITS_S[i], ticks->within[i]);
    }
    fprintf(page, "furball_tick_seconds_bucket{le=\"+Inf\"} %" PRIu64 "\n", ticks->count);
    fprintf(page, "furball_tick_seconds_sum %.15g\n", ticks->sum_s);
    fprintf(page, "furball_tick_seconds_count %" PRIu64 "\n", ticks->count);
}

void dashboard_print_metrics(FILE *page, const Pulse *pulse)
{
    print_info(page, &pulse->status);
    print_gauges(page, pulse);
    print_counters(page, pulse);
    print_ticks(page, &pulse->ticks);
}
