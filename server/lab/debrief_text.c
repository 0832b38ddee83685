#include "server/lab/debrief_text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/flight/maths.h"

enum {
    POINTS_PER_COLUMN = 2,
    COLUMNS = PLOT_POINTS / POINTS_PER_COLUMN,
    ENERGY_ROWS = 5,
    ADVANTAGE_ROWS = 2, /* on each side of the axis */
    LABEL_WIDTH = 10,
    PROSE_INDENT = 11,
    PROSE_WIDTH = 68,
};

#define ENERGY_STEP_M 500.0F

typedef struct MatchTime {
    char text[sizeof "4294967295:59"];
} MatchTime;

static MatchTime time_of(Tick tick, Tick first_tick)
{
    const unsigned seconds = (tick - first_tick) / TICKS_PER_S;
    MatchTime time;
    snprintf(time.text, sizeof time.text, "%u:%02u", seconds / 60, seconds % 60);
    return time;
}

static double percent(float part, float whole)
{
    return whole > 0 ? 100 * (double)(part / whole) : 0;
}

/* The name comes last, where its letters' widths can spoil no column. */
static void print_table(const PilotDebrief *debriefs, int count)
{
    printf("seat  kills  deaths  rounds  accuracy  attacking  defending  pilot\n");
    for (const PilotDebrief *pilot = debriefs; pilot < debriefs + count; pilot++) {
        printf("%4d  %5d  %6d  %6u  ", pilot->seat, pilot->kills, pilot->deaths, pilot->rounds);
        if (pilot->rounds > 0) {
            printf("%7.0f%%", percent((float)pilot->hits, (float)pilot->rounds));
        } else {
            printf("%8s", "-");
        }
        printf("  %7.0f s  %7.0f s  %s\n", (double)pilot->attacking_s, (double)pilot->defending_s,
               pilot->name.text);
    }
}

static PlotPoint column_of(const PilotDebrief *debrief, int column)
{
    PlotPoint mean = {0};
    float count = 0;
    for (int i = 0; i < POINTS_PER_COLUMN; i++) {
        const PlotPoint *point = &debrief->plot[column * POINTS_PER_COLUMN + i];
        if (point->was_flying) {
            count++;
            mean = (PlotPoint){true, mix(mean.energy_m, point->energy_m, 1 / count),
                               mix(mean.advantage, point->advantage, 1 / count)};
        }
    }
    return mean;
}

static void print_plot_row(const char *label, char *marks)
{
    for (size_t end = strlen(marks); end > 0 && marks[end - 1] == ' '; end--) {
        marks[end - 1] = '\0';
    }
    printf("%*s |%s\n", LABEL_WIDTH, label, marks);
}

static void print_energy(const PlotPoint columns[COLUMNS])
{
    float lowest_m = INFINITY;
    float highest_m = 0;
    for (int i = 0; i < COLUMNS; i++) {
        if (columns[i].was_flying) {
            lowest_m = lesser(lowest_m, columns[i].energy_m);
            highest_m = greater(highest_m, columns[i].energy_m);
        }
    }
    const float bottom_m = floorf(lesser(lowest_m, highest_m) / ENERGY_STEP_M) * ENERGY_STEP_M;
    const float steps = ceilf((highest_m - bottom_m) / ENERGY_STEP_M / (ENERGY_ROWS - 1));
    const float row_m = greater(steps, 1) * ENERGY_STEP_M;

    printf("  Energy: your height, and the height that your speed could buy\n");
    for (int row = ENERGY_ROWS - 1; row >= 0; row--) {
        char marks[COLUMNS + 1] = {0};
        for (int i = 0; i < COLUMNS; i++) {
            const long level = lroundf((columns[i].energy_m - bottom_m) / row_m);
            marks[i] = columns[i].was_flying && level == row ? '*' : ' ';
        }
        Name label;
        snprintf(label.text, sizeof label.text, "%.0f m", (double)(bottom_m + (float)row * row_m));
        print_plot_row(label.text, marks);
    }
}

static char advantage_mark(PlotPoint point, int row)
{
    const long level = lroundf(point.advantage * (ADVANTAGE_ROWS + 1));
    if (row == 0) {
        return point.was_flying ? '-' : ' ';
    }
    return (row > 0 ? level >= row : level <= row) ? '#' : ' ';
}

static void print_advantage(const PlotPoint columns[COLUMNS])
{
    printf("  Advantage: on a foe's tail, or with one on yours\n");
    for (int row = ADVANTAGE_ROWS; row >= -ADVANTAGE_ROWS; row--) {
        char marks[COLUMNS + 1] = {0};
        for (int i = 0; i < COLUMNS; i++) {
            marks[i] = advantage_mark(columns[i], row);
        }
        const char *label = row > 0 ? "attack" : "defence";
        print_plot_row(row == ADVANTAGE_ROWS || row == -ADVANTAGE_ROWS ? label : "", marks);
    }
}

/* Each turning point's number stands at its time. */
static void print_axis(const PilotDebrief *debrief, Tick first_tick)
{
    char marks[COLUMNS + 1] = {0};
    memset(marks, '-', COLUMNS);
    const int64_t span = (int64_t)ticks_between(debrief->first_tick, debrief->last_tick) + 1;
    for (int i = 0; i < debrief->turning_point_count; i++) {
        const int64_t ticks = ticks_between(debrief->first_tick, debrief->turning_points[i].tick);
        if (ticks >= 0 && ticks < span) {
            marks[ticks * COLUMNS / span] = (char)('1' + i);
        }
    }
    printf("%*s +%s\n", LABEL_WIDTH, "", marks);
    printf("%*s  %-*s%*s\n", LABEL_WIDTH, "", COLUMNS / 2,
           time_of(debrief->first_tick, first_tick).text, COLUMNS / 2,
           time_of(debrief->last_tick, first_tick).text);
}

static void print_prose(const char *label, const char *text)
{
    for (; *text != '\0'; label = "") {
        size_t length = text_fit(text, PROSE_WIDTH);
        size_t blank = length;
        while (text[length] != '\0' && blank > 0 && text[blank] != ' ') {
            blank--;
        }
        length = blank > 0 ? blank : length;
        printf("%*s %.*s\n", PROSE_INDENT, label, (int)length, text);
        text += length + strspn(text + length, " ");
    }
}

static void print_pilot(const PilotDebrief *debrief, Tick first_tick)
{
    PlotPoint columns[COLUMNS];
    for (int i = 0; i < COLUMNS; i++) {
        columns[i] = column_of(debrief, i);
    }
    printf("\n%s\n", debrief->name.text);
    print_energy(columns);
    print_advantage(columns);
    print_axis(debrief, first_tick);

    for (int i = 0; i < debrief->turning_point_count; i++) {
        const TurningPoint *point = &debrief->turning_points[i];
        Name label;
        snprintf(label.text, sizeof label.text, "%d at %s", i + 1,
                 time_of(point->tick, first_tick).text);
        print_prose(label.text, point->what_happened.text);
        print_prose("Better:", point->what_was_better.text);
    }
    if (debrief->turning_point_count == 0) {
        printf("  The coach found no turning point.\n");
    }
}

void debrief_text_print(const PilotDebrief *debriefs, int count, Tick first_tick)
{
    print_table(debriefs, count);
    for (int i = 0; i < count; i++) {
        print_pilot(&debriefs[i], first_tick);
    }
}
