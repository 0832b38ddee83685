#include "server/lab/curve.h"

#include <stdlib.h>

#include "common/sys/files.h"
#include "server/learn/confidence.h"

enum {
    WIDTH = 640,
    HEIGHT = 340,
    LEFT = 56,
    RIGHT = WIDTH - 20,
    TOP = 44,
    BOTTOM = HEIGHT - 50,
    LOWEST_PERCENT = 30,
    PERCENT_STEP = 10,
    LABELS_ACROSS = 8,
};

static double x_of(int generation, int count)
{
    return LEFT + (double)(RIGHT - LEFT) * generation / (count > 1 ? count - 1 : 1);
}

static double y_of(double share)
{
    const double height = fmax(100 * share - LOWEST_PERCENT, 0) / (100 - LOWEST_PERCENT);
    return BOTTOM - (BOTTOM - TOP) * height;
}

static Share share_of(const Upbringing *generation)
{
    const int decided = (int)(generation->wins + generation->losses);
    return decided == 0 ? (Share){0.5, 0, 1} : confidence_share((int)generation->wins, decided);
}

static void draw_axes(FILE *svg, int count)
{
    for (int percent = LOWEST_PERCENT; percent <= 100; percent += PERCENT_STEP) {
        const double y = y_of(percent / 100.0);
        fprintf(svg, "<path d='M%d %.1fH%d' stroke='%s'/>\n", LEFT, y, RIGHT,
                percent == 50 ? "#888" : "#ddd");
        fprintf(svg, "<text x='%d' y='%.1f' text-anchor='end'>%d%%</text>\n", LEFT - 8, y + 4,
                percent);
    }
    for (int i = 0; i < count; i += 1 + count / LABELS_ACROSS) {
        fprintf(svg, "<text x='%.1f' y='%d' text-anchor='middle'>%d</text>\n", x_of(i, count),
                BOTTOM + 18, i + 1);
    }
    fprintf(svg, "<text x='%d' y='%d' text-anchor='middle'>generation</text>\n", (LEFT + RIGHT) / 2,
            BOTTOM + 38);
    fprintf(svg, "<text x='%d' y='24' font-size='14'>%s</text>\n", LEFT,
            "Decided duels won against ace@none, with the 95% interval");
}

static void draw_shares(FILE *svg, const Upbringing *generations, int count)
{
    fputs("<polygon fill='#1b7f5c' fill-opacity='0.15' points='", svg);
    for (int i = 0; i < count; i++) {
        fprintf(svg, "%.1f,%.1f ", x_of(i, count), y_of(share_of(&generations[i]).high));
    }
    for (int i = count - 1; i >= 0; i--) {
        fprintf(svg, "%.1f,%.1f ", x_of(i, count), y_of(share_of(&generations[i]).low));
    }
    fputs("'/>\n<polyline fill='none' stroke='#1b7f5c' stroke-width='2' points='", svg);
    for (int i = 0; i < count; i++) {
        fprintf(svg, "%.1f,%.1f ", x_of(i, count), y_of(share_of(&generations[i]).counted));
    }
    fputs("'/>\n", svg);
}

bool curve_write(const char *path, const Upbringing *generations, int count, Error *error)
{
    char *text = NULL;
    size_t size = 0;
    FILE *svg = open_memstream(&text, &size);
    if (svg == NULL) {
        return error_set(error, "out of memory");
    }

    fprintf(svg,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-size='12' "
            "font-family='sans-serif'>\n<rect width='%d' height='%d' fill='white'/>\n",
            WIDTH, HEIGHT, WIDTH, HEIGHT);
    draw_axes(svg, count);
    draw_shares(svg, generations, count);
    fputs("</svg>\n", svg);

    const bool is_written =
        (fclose(svg) == 0 || error_set(error, "out of memory")) && file_replace(path, text, error);
    free(text);
    return is_written;
}
