/* Serves the dashboard over HTTP, from a thread of its own. It can change nothing. */
#ifndef SERVER_WEB_WEB_H
#define SERVER_WEB_WEB_H

#include "server/web/dashboard.h"

/* With no newer pulse than this, the server is unhealthy. */
#define PULSE_PATIENCE_S 5.0

typedef struct Web Web;

Web *web_open(Endpoint endpoint, const Pulse *pulse, Error *error);

/* These three take NULL for no web. */
void web_close(Web *web);
void web_show_pulse(Web *web, const Pulse *pulse);
void web_show_leaders(Web *web, const Leaders *leaders);

#endif
