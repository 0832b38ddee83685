/* The message in which a pupil is told how the lesson stands. */
#ifndef PROTO_WIRE_SCHOOLING_H
#define PROTO_WIRE_SCHOOLING_H

#include "common/world/training.h"
#include "proto/wire/wire.h"

void wire_lesson_report(Wire *wire, LessonReport *report);

#endif
