/* Notices what a lesson may remark on. It knows no more than the pupil could see. */
#ifndef SERVER_SCHOOL_OCCASIONS_H
#define SERVER_SCHOOL_OCCASIONS_H

#include "server/school/attempt.h"

/* The index of the drill's first remark whose occasion holds, or `remark_count`. */
int occasion_find_remark(const Drill *drill, const Attempt *attempt, const View *view);

bool occasion_is_on_speed(SpeedBand band, const View *view);
bool occasion_is_on_tail(const View *view);

#endif
