/* What is easy on the machine: knowing when it runs on battery, and working only when it idles. */
#ifndef COMMON_SYS_POWER_H
#define COMMON_SYS_POWER_H

#include "common/sys/error.h"

/* Names a folder to read in place of /sys/class/power_supply. */
#define POWER_SUPPLIES_VARIABLE "FURBALL_POWER_SUPPLIES"

/* False where nothing tells. Some firmware takes a tenth of a second to answer. */
bool power_is_from_battery(void);

/* From now on this process gets a core or the disk only when no other wants it, and is the first
 * to be ended when memory runs out. Call it before any thread is started. */
bool power_yield_to_all(Error *error);

#endif
