#include "client/app/logbook.h"

#include "common/sys/report.h"

static float heading_rad(const OwnJet *jet)
{
    return atan2f(jet->flight.velocity_mps.y, jet->flight.velocity_mps.x);
}

void logbook_add_frame(Logbook *logbook, const OwnJet *jet, double length_s)
{
    logbook->seconds += length_s;
    histogram_add(&logbook->frames_ms, length_s * 1000);

    const OwnJet *before = &logbook->last_seen;
    if (jet->status == JET_FLYING && before->status == JET_FLYING && jet->life == before->life) {
        const float turn_rad = remainderf(heading_rad(before) - heading_rad(jet), 2 * GLM_PIf);
        logbook->turned_right_rad += (double)turn_rad;
    }
    logbook->last_seen = *jet;
}

void logbook_print(const Logbook *logbook, bool as_json)
{
    const double frames = (double)logbook->frames_ms.count;
    const ReportRow rows[] = {
        {"fps_mean", logbook->seconds > 0 ? frames / logbook->seconds : 0, 1},
        {"frame_p99_ms", histogram_percentile(&logbook->frames_ms, 0.99), 1},
        {"turned_right_deg", logbook->turned_right_rad / (double)RADIANS_PER_DEGREE, 0},
        {"rounds", logbook->totals.rounds, 0},
        {"hits", logbook->totals.hits, 0},
        {"kills", logbook->totals.kills, 0},
        {"deaths", logbook->totals.deaths, 0},
    };
    report_print(rows, sizeof rows / sizeof rows[0], as_json);
}
