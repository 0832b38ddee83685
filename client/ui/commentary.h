/* Puts a bot's thought into words. Draws nothing. */
#ifndef CLIENT_UI_COMMENTARY_H
#define CLIENT_UI_COMMENTARY_H

#include "client/scene/scene.h"
#include "client/ui/phrase.h"
#include "client/ui/units.h"

/* How ranges are told. */
typedef struct Viewer {
    vec3s from_m;
    Units units;
} Viewer;

/* The manoeuvres of one decision, compared. */
typedef struct Merits {
    Manoeuvre order[MANOEUVRE_COUNT]; /* the chosen one, then the rest by falling score */
    float grades[MANOEUVRE_COUNT]; /* by manoeuvre, from 0 for the worst score to 1 for the best */
} Merits;

/* Such as "shoot down Viper" or "go to the flag, 3.2 km". */
Phrase commentary_errand(const Scene *scene, const Errand *errand, Viewer viewer);
Phrase commentary_action(const Scene *scene, const Thought *thought, Viewer viewer);

/* Such as "guns of Viper", and "behind, left, above". */
Phrase commentary_threat(const Scene *scene, const Threat *threat);
Phrase commentary_quadrant(Sector sector);

/* Such as "in gun range, pointing at us". Empty for a threat that does not fly. */
Phrase commentary_stance(const Threat *threat);

/* Why it chose as it did, such as "It gives the best shot". */
/* The deciding evaluator, and how the manoeuvre has fared before. */
Phrase commentary_grounds(const Weighing *weighing);

const char *commentary_reason(const Weighing *weighing);

Merits commentary_merits(const Weighing *weighing);

#endif
