#include "server/coach/chart.h"

static ChartBin joined(ChartBin a, ChartBin b)
{
    return (ChartBin){a.count + b.count, a.energy_m + b.energy_m, a.advantage + b.advantage};
}

static void halve(Chart *chart)
{
    for (int i = 0; i < CHART_BINS; i++) {
        const ChartBin bin = chart->bins[i];
        chart->bins[i] = (ChartBin){0};
        chart->bins[i / 2] = joined(chart->bins[i / 2], bin);
    }
    chart->halvings++;
}

void chart_add(Chart *chart, uint32_t beat, Footing footing)
{
    while (beat >> chart->halvings >= CHART_BINS) {
        halve(chart);
    }
    ChartBin *bin = &chart->bins[beat >> chart->halvings];
    *bin = joined(*bin, (ChartBin){1, footing.energy_m, footing.advantage});
}

void chart_plot(const Chart *chart, uint32_t beat_count, PlotPoint plot[PLOT_POINTS])
{
    for (uint64_t point = 0; point < PLOT_POINTS; point++) {
        const uint64_t first = point * beat_count / PLOT_POINTS >> chart->halvings;
        const uint64_t next = (point + 1) * beat_count / PLOT_POINTS >> chart->halvings;

        /* In a short match, several points share a bin. */
        ChartBin sum = {0};
        for (uint64_t bin = first; bin < CHART_BINS && (bin == first || bin < next); bin++) {
            sum = joined(sum, chart->bins[bin]);
        }
        const float count = greater((float)sum.count, 1);
        plot[point] = (PlotPoint){sum.count > 0, sum.energy_m / count, sum.advantage / count};
    }
}
