/* What furball-server does besides serving. Each takes the arguments from its own name on, and
 * returns the exit status. */
#ifndef SERVER_APP_SUBCOMMANDS_H
#define SERVER_APP_SUBCOMMANDS_H

int status_command(int argc, char *const *argv);
int admin_command(int argc, char *const *argv);
int restore_command(int argc, char *const *argv);
int directory_command(int argc, char *const *argv);
int list_command(int argc, char *const *argv);
int study_command(int argc, char *const *argv);

#endif
