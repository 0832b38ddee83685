/* The commands of furball-lab. Each gets the words from its own name on, and yields the status. */
#ifndef SERVER_LAB_COMMANDS_H
#define SERVER_LAB_COMMANDS_H

int adaptive_command(int argc, char *const *argv);
int advice_command(int argc, char *const *argv);
int beginner_command(int argc, char *const *argv);
int compare_command(int argc, char *const *argv);
int debrief_command(int argc, char *const *argv);
int duel_command(int argc, char *const *argv);
int envelope_command(int argc, char *const *argv);
int experience_command(int argc, char *const *argv);
int export_command(int argc, char *const *argv);
int hints_command(int argc, char *const *argv);
int inspect_command(int argc, char *const *argv);
int lesson_command(int argc, char *const *argv);
int habits_command(int argc, char *const *argv);
int learn_command(int argc, char *const *argv);
int map_command(int argc, char *const *argv);
int match_command(int argc, char *const *argv);
int train_command(int argc, char *const *argv);
int tune_command(int argc, char *const *argv);

#endif
