/* A training's learning curve. */
#ifndef SERVER_LAB_CURVE_H
#define SERVER_LAB_CURVE_H

#include "server/files/experience_file.h"

/* As SVG, from the upbringing of each generation so far. There is at least one. */
bool curve_write(const char *path, const Upbringing *generations, int count, Error *error);

#endif
