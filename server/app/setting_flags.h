/* The table of a server's settings, which serves the command line and the config file alike. */
#ifndef SERVER_APP_SETTING_FLAGS_H
#define SERVER_APP_SETTING_FLAGS_H

#include "server/app/options.h"

/* Stands for --http-bind while it is not given. No machine can listen there. */
#define IP_NOT_GIVEN UINT32_MAX

/* Gives the settings their defaults, and adds the flags that change them. */
void setting_flags_add(Command *command, ServerOptions *options);

/* Those that the directory has too. */
Flag flag_ip(const char *name, uint32_t *target, const char *help);
Flag flag_log_format(LogFormat *target);

#endif
