/* Gathers the plot of a match whose length is not known, in a fixed number of bins. When they run
 * out, each takes twice the time. */
#ifndef SERVER_COACH_CHART_H
#define SERVER_COACH_CHART_H

#include "common/world/debrief.h"
#include "server/coach/footing.h"

enum {
    CHART_BINS = 4 * PLOT_POINTS,
};

typedef struct ChartBin {
    int count;
    float energy_m; /* both are sums */
    float advantage;
} ChartBin;

/* Starts zeroed. */
typedef struct Chart {
    int halvings;
    ChartBin bins[CHART_BINS];
} Chart;

/* Beats count from 0. One that is never added is a beat in which the pilot did not fly. */
void chart_add(Chart *chart, uint32_t beat, Footing footing);

void chart_plot(const Chart *chart, uint32_t beat_count, PlotPoint plot[PLOT_POINTS]);

#endif
