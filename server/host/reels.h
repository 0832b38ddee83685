/* A host's part in recording: it gives out its moments, and passes recordings on to its people. */
#ifndef SERVER_HOST_REELS_H
#define SERVER_HOST_REELS_H

#include "common/world/moment.h"
#include "common/world/reel.h"
#include "server/host/host.h"

/* That of the tick which host_tick has just played, once. NULL if it played none, or in the lobby.
 * Valid until the next call that changes the host. */
const Moment *host_take_moment(Host *host);

/* Tells everybody, now and as they come. The host itself says whether the match is practice. */
void host_set_reels(Host *host, const ReelNews *news);

/* People take turns, and each has one order at a time. Answer each with host_deliver_reel, where
 * no bytes mean that the recording is gone. */
bool host_next_reel_order(Host *host, ReelOrder *order);
void host_deliver_reel(Host *host, ReelOrder order, const uint8_t *bytes, size_t size);

#endif
