#include "server/fleet/sidecar.h"

#include <stdlib.h>

#include "common/sys/clock.h"
#include "common/sys/worker.h"
#include "server/fleet/agones.h"
#include "server/fleet/duties.h"

#define PORT_VARIABLE "AGONES_SDK_HTTP_PORT"
#define REST_S 0.1

/* Spares somebody who is joining just as the last person leaves. */
#define EMPTY_S 3.0

static const struct {
    const char *path;
    const char *success;
} CALLS[DUTY_COUNT] = {
    [DUTY_HEALTH] = {"/health", "Agones is told that the server is healthy"},
    [DUTY_ADDRESS] = {"/gameserver", "Agones gives the public address"},
    [DUTY_READY] = {"/ready", "Agones is told that the server is ready"},
    [DUTY_ALLOCATE] = {"/allocate", "Agones is told that the server is allocated"},
    [DUTY_SHUTDOWN] = {"/shutdown", "Agones is told to shut the empty server down"},
};

typedef enum Outcome {
    OUTCOME_NONE,
    OUTCOME_SUCCESS,
    OUTCOME_FAILURE,
} Outcome;

typedef struct News {
    Letter letter;
    Error line;
} News;

struct Sidecar {
    Worker *worker;
    double occupied_s; /* when somebody was last on */

    /* The main loop writes these. */
    _Atomic Tenure tenure;
    atomic_uint beats;
    atomic_bool is_closing;

    /* The thread writes these. */
    Agones *agones;
    Duties duties;
    Outcome logged[DUTY_COUNT];
    Address address;
    atomic_bool has_address; /* publishes it */
};

static bool call(Sidecar *sidecar, Duty duty, Error *error)
{
    if (duty != DUTY_ADDRESS) {
        return agones_post(sidecar->agones, CALLS[duty].path, error);
    }
    sidecar->has_address = agones_find_address(sidecar->agones, &sidecar->address, error);
    return sidecar->has_address;
}

/* An error may quote the reply. */
static void make_printable(char *text)
{
    for (; *text != '\0'; text++) {
        if (*text < ' ' || *text > '~') {
            *text = '?';
        }
    }
}

/* Only a change is news, so retries do not fill the log. */
static void tell(Sidecar *sidecar, Worker *worker, Duty duty, Outcome outcome, const Error *error)
{
    News *news = outcome == sidecar->logged[duty] ? NULL : malloc(sizeof *news);
    if (news == NULL) {
        return;
    }
    sidecar->logged[duty] = outcome;

    if (outcome == OUTCOME_FAILURE) {
        error_set(&news->line, "Agones fails on %s, and will be asked again: %s", CALLS[duty].path,
                  error->text);
    } else if (duty == DUTY_ADDRESS) {
        error_set(&news->line, "%s %s", CALLS[duty].success, address_text(&sidecar->address).text);
    } else {
        error_set(&news->line, "%s", CALLS[duty].success);
    }
    make_printable(news->line.text);
    worker_hand_back(worker, &news->letter);
}

static void work(void *context, Worker *worker, Letter *letter)
{
    (void)letter;
    Sidecar *sidecar = context;
    while (!sidecar->is_closing) {
        const Vitals vitals = {sidecar->tenure, sidecar->beats};
        Duty duty = DUTY_HEALTH;
        if (!duties_next(&sidecar->duties, vitals, clock_now_s(), &duty)) {
            return;
        }

        Error error;
        const bool has_succeeded = call(sidecar, duty, &error);
        duties_record(&sidecar->duties, duty, has_succeeded, vitals, clock_now_s());
        tell(sidecar, worker, duty, has_succeeded ? OUTCOME_SUCCESS : OUTCOME_FAILURE, &error);
    }
}

static Sidecar *start(uint16_t port)
{
    Sidecar *sidecar = calloc(1, sizeof *sidecar);
    if (sidecar == NULL) {
        return NULL;
    }

    sidecar->agones = agones_open(port, &sidecar->is_closing);
    sidecar->worker = sidecar->agones == NULL ? NULL : worker_start(work, sidecar, REST_S);
    if (sidecar->worker == NULL) {
        agones_close(sidecar->agones);
        free(sidecar);
        return NULL;
    }
    return sidecar;
}

bool sidecar_open(Sidecar **sidecar, Error *error)
{
    *sidecar = NULL;
    const char *text = getenv(PORT_VARIABLE);
    if (text == NULL || text[0] == '\0') {
        return true;
    }

    char *end = NULL;
    const long port = strtol(text, &end, 10);
    if (*end != '\0' || port < 1 || port > PORT_MAX) {
        return error_set(error, "%s is \"%s\"; it must be a port from 1 to %d", PORT_VARIABLE, text,
                         PORT_MAX);
    }
    *sidecar = start((uint16_t)port);
    return *sidecar != NULL || error_set(error, "out of memory or threads");
}

void sidecar_report(Sidecar *sidecar, int people)
{
    if (sidecar == NULL) {
        return;
    }
    sidecar->beats++;

    const Tenure tenure = sidecar->tenure;
    if (people > 0 && tenure != TENURE_RETIRED) {
        sidecar->tenure = TENURE_OCCUPIED;
        sidecar->occupied_s = clock_now_s();
    } else if (tenure == TENURE_STARTING) {
        sidecar->tenure = TENURE_WAITING;
    } else if (tenure == TENURE_OCCUPIED && clock_now_s() >= sidecar->occupied_s + EMPTY_S) {
        sidecar->tenure = TENURE_RETIRED;
    }
}

bool sidecar_address(Sidecar *sidecar, Address *address)
{
    if (sidecar == NULL || !sidecar->has_address) {
        return false;
    }
    *address = sidecar->address;
    return true;
}

bool sidecar_has_retired(Sidecar *sidecar)
{
    return sidecar != NULL && sidecar->tenure == TENURE_RETIRED;
}

bool sidecar_next_news(Sidecar *sidecar, Error *line)
{
    News *news = sidecar == NULL ? NULL : (News *)worker_collect(sidecar->worker);
    if (news == NULL) {
        return false;
    }
    *line = news->line;
    free(news);
    return true;
}

void sidecar_close(Sidecar *sidecar)
{
    if (sidecar == NULL) {
        return;
    }
    sidecar->is_closing = true;
    worker_finish(sidecar->worker);

    Error unread;
    while (sidecar_next_news(sidecar, &unread)) {
    }
    worker_destroy(sidecar->worker);
    agones_close(sidecar->agones);
    free(sidecar);
}
