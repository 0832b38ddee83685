#include "server/app/strain.h"

#include "common/world/limits.h"

/* Of a tick's time. A step of thrift saves about half, so a step back from below the second cannot
 * pass the first. */
#define HARD_SHARE 0.75
#define BUSY_SHARE 0.33

enum {
    SPELL_TICKS = TICKS_PER_S / 2,

    /* More than one slow job makes late, such as a new terrain. */
    HARD_TICKS_BORNE = SPELL_TICKS / 2,
    BUSY_TICKS_IGNORED = SPELL_TICKS / 5,
    EASY_SPELLS_AWAITED = 6,
};

Thrift strain_follow(Strain *strain, double taken_s)
{
    strain->hard_ticks += taken_s * TICKS_PER_S > HARD_SHARE;
    strain->busy_ticks += taken_s * TICKS_PER_S > BUSY_SHARE;
    if (++strain->ticks < SPELL_TICKS) {
        return strain->thrift;
    }

    Strain next = {.thrift = strain->thrift};
    if (strain->hard_ticks > HARD_TICKS_BORNE && strain->thrift < THRIFT_UTMOST) {
        next.thrift++;
    } else if (strain->busy_ticks <= BUSY_TICKS_IGNORED && strain->thrift > THRIFT_NONE) {
        next.easy_spells = (strain->easy_spells + 1) % EASY_SPELLS_AWAITED;
        next.thrift -= next.easy_spells == 0;
    }
    *strain = next;
    return strain->thrift;
}
