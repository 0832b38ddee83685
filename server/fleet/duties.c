#include "server/fleet/duties.h"

#define HEALTH_EVERY_S 1.0
#define RETRY_S 0.5

static bool is_owed(const Duties *duties, Duty duty, Vitals vitals)
{
    if (duty == DUTY_HEALTH) {
        return vitals.beats != duties->beats_vouched_for;
    }
    if (duties->is_done[duty]) {
        return false;
    }

    switch (duty) {
    case DUTY_READY:
        return vitals.tenure == TENURE_WAITING || vitals.tenure == TENURE_OCCUPIED;
    case DUTY_ALLOCATE:
        /* A later /ready would undo it. */
        return vitals.tenure == TENURE_OCCUPIED && duties->is_done[DUTY_READY];
    case DUTY_SHUTDOWN:
        return vitals.tenure == TENURE_RETIRED;
    default:
        return vitals.tenure != TENURE_RETIRED;
    }
}

bool duties_next(const Duties *duties, Vitals vitals, double now_s, Duty *duty)
{
    bool is_found = false;
    for (Duty each = 0; each < DUTY_COUNT; each++) {
        const double due_s = duties->due_s[each];
        if (!is_owed(duties, each, vitals) || due_s > now_s) {
            continue;
        }
        if (each == DUTY_HEALTH) {
            *duty = each;
            return true;
        }
        if (!is_found || due_s < duties->due_s[*duty]) {
            *duty = each;
            is_found = true;
        }
    }
    return is_found;
}

void duties_record(Duties *duties, Duty duty, bool has_succeeded, Vitals vitals, double now_s)
{
    duties->is_done[duty] = has_succeeded;
    duties->due_s[duty] = now_s + (duty == DUTY_HEALTH ? HEALTH_EVERY_S : RETRY_S);
    if (duty == DUTY_HEALTH) {
        duties->beats_vouched_for = vitals.beats;
    }
}
