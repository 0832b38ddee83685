/* Which call the sidecar is owed next. Touches no socket or clock. */
#ifndef SERVER_FLEET_DUTIES_H
#define SERVER_FLEET_DUTIES_H

#include <stdbool.h>

typedef enum Duty {
    DUTY_HEALTH,
    DUTY_ADDRESS,
    DUTY_READY,
    DUTY_ALLOCATE,
    DUTY_SHUTDOWN,
    DUTY_COUNT,
} Duty;

/* A server goes through these in order, and never back. */
typedef enum Tenure {
    TENURE_STARTING,
    TENURE_WAITING,
    TENURE_OCCUPIED,
    TENURE_RETIRED,
} Tenure;

/* What the main loop last said. */
typedef struct Vitals {
    Tenure tenure;
    unsigned beats; /* how often it has spoken */
} Vitals;

/* Begins zeroed. */
typedef struct Duties {
    bool is_done[DUTY_COUNT];
    double due_s[DUTY_COUNT];
    unsigned beats_vouched_for;
} Duties;

/* Health, or else the one that has waited longest. False when none is due. */
bool duties_next(const Duties *duties, Vitals vitals, double now_s, Duty *duty);

/* `now_s` is when the call ended. One that failed falls due again. */
void duties_record(Duties *duties, Duty duty, bool has_succeeded, Vitals vitals, double now_s);

#endif
