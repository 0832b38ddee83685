/* What a study is told: by a server's settings, or by the flags of `furball-server study`. */
#ifndef SERVER_APP_CURRICULUM_H
#define SERVER_APP_CURRICULUM_H

#include "common/sys/files.h"
#include "common/sys/flags.h"

/* Each line that a study prints begins with one of these, and a blank. */
#define STUDY_BEGUN "studying"
#define STUDY_TRIED "trial"
#define STUDY_WAITS "waiting"
#define STUDY_TROUBLE "trouble"

typedef struct Curriculum {
    Path experience; /* a file, "none", or empty for the shipped one */
    int new_minutes_min;
    int trial_fights;
    bool yields; /* to every other process */
} Curriculum;

/* Gives it its defaults, and adds the flags that change it. */
void curriculum_flags_add(Command *command, Curriculum *curriculum);

#endif
