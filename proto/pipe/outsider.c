#include "proto/pipe/outsider.h"

#include <stdlib.h>
#include <string.h>

#include "common/pilot/autopilot.h"
#include "common/sys/clock.h"
#include "common/sys/coprocess.h"
#include "proto/pipe/answer.h"
#include "proto/pipe/view_line.h"

#define NAME_PREFIX "exec:"

#define FIRST_PATIENCE_S 10.0
#define PATIENCE_S 5.0
#define EXIT_PATIENCE_S 1.0

enum {
    TICKS_PER_VIEW = 3,
    LINE_BYTES_MAX = 4096,
    QUOTED_BYTES_MAX = 200,
};

struct Outsider {
    const char *command;
    OutsiderPace pace;
    Coprocess program;
    bool has_failed;
    uint64_t tick; /* since it was first flown */

    uint64_t views; /* so far; the last is also the number of the line that answers it */
    uint64_t view_tick;
    char *view; /* NULL once answered */
    size_t view_size;
    size_t view_sent;
    double deadline_s;

    char heard[LINE_BYTES_MAX + 1];
    size_t heard_size;

    Answer answer;
    uint64_t answered_tick; /* of the view that it answers */
    AimTracker tracker;
};

const char *outsider_command(const char *pilot_name)
{
    if (strncmp(pilot_name, NAME_PREFIX, strlen(NAME_PREFIX)) != 0) {
        return NULL;
    }
    const char *command = pilot_name + strlen(NAME_PREFIX);
    return command[strspn(command, " \t")] == '\0' ? NULL : command;
}

Outsider *outsider_start(const char *command, OutsiderPace pace, Error *error)
{
    Outsider *outsider = malloc(sizeof *outsider);
    if (outsider == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    *outsider = (Outsider){.command = command,
                           .pace = pace,
                           .answer.controls = controls_quantise(0, 0, 0, THROTTLE_FULL_DRY)};
    if (!coprocess_start(&outsider->program, command, error)) {
        free(outsider);
        return NULL;
    }
    return outsider;
}

void outsider_stop(Outsider *outsider)
{
    if (outsider != NULL) {
        coprocess_stop(&outsider->program, outsider->has_failed ? 0 : EXIT_PATIENCE_S);
        free(outsider->view);
        free(outsider);
    }
}

static const char *line_end(const Outsider *outsider)
{
    return memchr(outsider->heard, '\n', outsider->heard_size);
}

/* Adds the line that is being heard, if there is one. Always false. */
static bool quote_line(const Outsider *outsider, Error *error)
{
    if (outsider->heard_size == 0) {
        return false;
    }
    const char *end = line_end(outsider);
    const size_t size = end != NULL ? (size_t)(end - outsider->heard) : outsider->heard_size;

    error_append(error, ". It wrote: '");
    for (size_t i = 0; i < size && i < QUOTED_BYTES_MAX; i++) {
        error_append(error, "%c", outsider->heard[i] != '\0' ? outsider->heard[i] : '?');
    }
    error_append(error, size > QUOTED_BYTES_MAX ? "...'" : "'");
    return false;
}

static bool explain_silence(Outsider *outsider, Error *error)
{
    const bool has_closed = outsider->program.output_has_ended;
    const int status = coprocess_exit_status(&outsider->program, has_closed ? EXIT_PATIENCE_S : 0);
    if (status != COPROCESS_STILL_RUNS) {
        error_set(error, "it exited with status %d before its input ended", status);
    } else if (has_closed) {
        error_set(error, "it closed its output before its input ended");
    } else {
        error_set(error, "it stalled: no answer in %g s; end each with a newline, and flush it",
                  outsider->views == 1 ? FIRST_PATIENCE_S : PATIENCE_S);
    }
    return quote_line(outsider, error);
}

static bool refuse_flood(const Outsider *outsider, Error *error)
{
    error_set(error, "it flooded: a view takes one line, and anything else belongs on standard "
                     "error");
    return quote_line(outsider, error);
}

static void listen(Outsider *outsider)
{
    outsider->heard_size +=
        coprocess_read(&outsider->program, outsider->heard + outsider->heard_size,
                       sizeof outsider->heard - outsider->heard_size);
}

/* Between an answer and the next view there must be nothing to hear. */
static bool check_quiet(Outsider *outsider, Error *error)
{
    listen(outsider);
    if (outsider->heard_size > 0) {
        return refuse_flood(outsider, error);
    }
    return !outsider->program.output_has_ended || explain_silence(outsider, error);
}

static bool ask(Outsider *outsider, const View *view, Error *error)
{
    outsider->view = view_line(view, (double)outsider->tick / TICKS_PER_S);
    if (outsider->view == NULL) {
        return error_set(error, "out of memory");
    }
    outsider->view_size = strlen(outsider->view) + 1;
    outsider->view[outsider->view_size - 1] = '\n';
    outsider->view_sent = 0;
    outsider->view_tick = outsider->tick;
    outsider->views++;
    outsider->deadline_s = clock_now_s() + (outsider->views == 1 ? FIRST_PATIENCE_S : PATIENCE_S);
    return true;
}

static bool take_answer(Outsider *outsider, Error *error)
{
    const size_t size = (size_t)(line_end(outsider) - outsider->heard);
    if (!answer_parse((JsonSource){"its answer", outsider->heard, size}, &outsider->answer,
                      error)) {
        return quote_line(outsider, error);
    }
    if (outsider->view_sent < outsider->view_size) {
        error_set(error, "it answered without reading the view");
        return quote_line(outsider, error);
    }
    free(outsider->view);
    outsider->view = NULL;

    const uint64_t ticks = outsider->view_tick - outsider->answered_tick;
    aim_tracker_follow(&outsider->tracker, outsider->answer.aim, greater((float)ticks, 1) * TICK_S);
    outsider->answered_tick = outsider->view_tick;

    outsider->heard_size -= size + 1;
    memmove(outsider->heard, outsider->heard + size + 1, outsider->heard_size);
    return outsider->heard_size == 0 || refuse_flood(outsider, error);
}

/* Sends what fits and reads what has come, without waiting. */
static bool converse(Outsider *outsider, Error *error)
{
    if (outsider->view_sent < outsider->view_size) {
        outsider->view_sent +=
            coprocess_write(&outsider->program, outsider->view + outsider->view_sent,
                            outsider->view_size - outsider->view_sent);
    }

    /* The clock comes first, so that our own delays are not held against the program. */
    const bool is_late = clock_now_s() > outsider->deadline_s;
    listen(outsider);
    if (line_end(outsider) != NULL) {
        return take_answer(outsider, error);
    }
    if (outsider->heard_size > LINE_BYTES_MAX) {
        error_set(error, "it flooded: an answer may have at most %d bytes", LINE_BYTES_MAX);
        return quote_line(outsider, error);
    }
    return !(is_late || outsider->program.output_has_ended) || explain_silence(outsider, error);
}

static bool consult(Outsider *outsider, const View *view, Error *error)
{
    bool is_well = outsider->view == NULL || converse(outsider, error);
    if (is_well && outsider->view == NULL && outsider->tick % TICKS_PER_VIEW == 0) {
        is_well = outsider->views == 0 || check_quiet(outsider, error);
        if (is_well && view->self.status == JET_FLYING) {
            is_well = ask(outsider, view, error) && converse(outsider, error);
        }
    }

    while (is_well && outsider->view != NULL && outsider->pace == OUTSIDER_WAITED_FOR) {
        coprocess_wait(&outsider->program, outsider->view_sent < outsider->view_size,
                       outsider->deadline_s - clock_now_s());
        is_well = converse(outsider, error);
    }
    return is_well;
}

static Controls controls_for(const Outsider *outsider, const View *view)
{
    Controls controls = outsider->answer.controls;
    if (outsider->answer.has_aim && view->self.status == JET_FLYING) {
        const Steering steering = {outsider->answer.aim, outsider->tracker.swing_radps, 0};
        const Controls stick = autopilot_follow(steering, &view->self.flight, view_airframe(view));
        controls.pitch = stick.pitch;
        controls.roll = stick.roll;
        controls.yaw = stick.yaw;
    }
    return controls;
}

bool outsider_fly(Outsider *outsider, const View *view, Controls *controls, Error *error)
{
    Error fault;
    outsider->has_failed = !consult(outsider, view, &fault);
    if (outsider->has_failed) {
        error_set(error, "pilot '" NAME_PREFIX "%.*s', line %ju: %s", QUOTED_BYTES_MAX,
                  outsider->command, (uintmax_t)outsider->views, fault.text);
        text_make_plain(error->text);
    }
    *controls = controls_for(outsider, view);
    outsider->tick++;
    return !outsider->has_failed;
}
