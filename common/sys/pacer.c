#include "common/sys/pacer.h"

bool pacer_advance(Pacer *pacer, double now_s)
{
    pacer->due_s += pacer->period_s;
    const double behind_s = now_s - pacer->due_s;
    if (behind_s > PACER_CATCH_UP_S) {
        pacer->due_s = now_s + pacer->period_s;
    }
    return behind_s > 0;
}
