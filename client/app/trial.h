/* The first start's trial of the machine, which picks the quality. */
#ifndef CLIENT_APP_TRIAL_H
#define CLIENT_APP_TRIAL_H

#include "client/app/studio.h"

/* Sets the studio's quality to the highest that it draws fast enough. Shows nothing. */
bool trial_pick_quality(Studio *studio, Error *error);

#endif
