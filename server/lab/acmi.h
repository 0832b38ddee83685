/* Writes a recording as Tacview's ACMI 2.2. */
#ifndef SERVER_LAB_ACMI_H
#define SERVER_LAB_ACMI_H

#include <stdio.h>

#include "proto/record/recording.h"

/* As far as the recording is sound. False when memory runs out; ferror tells of the file. */
bool acmi_write(FILE *file, Recording *recording);

#endif
