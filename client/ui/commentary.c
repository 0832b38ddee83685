#include "client/ui/commentary.h"

static const char *const REASONS[EVALUATOR_COUNT] = {
    [EVALUATOR_NOSE_ANGLE] = "It brings the nose onto the foe",
    [EVALUATOR_FOE_ANGLE] = "It keeps the foe's nose away",
    [EVALUATOR_TAIL] = "It works round to the foe's tail",
    [EVALUATOR_GUN_SOLUTION] = "It gives the best shot",
    [EVALUATOR_EXPOSURE] = "It spoils the foe's shot",
    [EVALUATOR_RANGE] = "It ends at a good range",
    [EVALUATOR_ENERGY] = "It keeps speed and height",
    [EVALUATOR_SPEED] = "It holds the speed that turns best",
    [EVALUATOR_GROUND] = "It stays clear of the ground",
    [EVALUATOR_BOUNDARY] = "It stays inside the arena",
    [EVALUATOR_THIRD_PARTIES] = "It keeps away from another foe",
};

static Phrase deed(const Scene *scene, const char *verb, const Subject *subject, Viewer viewer)
{
    if (subject->seat != NO_SEAT) {
        return phrase_of("%s %s", verb, scene_name(scene, subject->seat).text);
    }
    if (subject->has_place) {
        const float range_m = glms_vec3_distance(subject->place_m, viewer.from_m);
        return phrase_of("%s, %s", verb, units_range(viewer.units, range_m).text);
    }
    return phrase_of("%s", verb);
}

/* A bot leaves its queue alone while it reacts, so that may name a jet that has since fallen. */
Phrase commentary_errand(const Scene *scene, const Errand *errand, Viewer viewer)
{
    const Contact *jet = view_contact(&scene->view, errand->subject.seat);
    if (jet != NULL && jet->status == JET_WRECKED) {
        return phrase_of("over: %s is down", scene_name(scene, jet->seat).text);
    }
    return deed(scene, STRATEGY_NAMES[errand->strategy], &errand->subject, viewer);
}

Phrase commentary_action(const Scene *scene, const Thought *thought, Viewer viewer)
{
    Subject subject = thought->subject;
    if (subject.has_place) {
        subject.seat = NO_SEAT;
    }
    return deed(scene, BOT_ACTION_NAMES[thought->action], &subject, viewer);
}

Phrase commentary_threat(const Scene *scene, const Threat *threat)
{
    const char *kind = THREAT_NAMES[threat->kind];
    if (threat->seat == NO_SEAT) {
        return phrase_of("%s", kind);
    }
    return phrase_of("%s %s %s", kind, threat->kind == THREAT_COLLISION ? "with" : "of",
                     scene_name(scene, threat->seat).text);
}

Phrase commentary_quadrant(Sector sector)
{
    return phrase_of("%s, %s, %s", sector.is_behind ? "behind" : "ahead",
                     sector.is_right ? "right" : "left", sector.is_below ? "below" : "above");
}

Phrase commentary_stance(const Threat *threat)
{
    if (threat->seat == NO_SEAT) {
        return (Phrase){0};
    }
    return phrase_of("%s, %s", RANGE_BAND_NAMES[threat->sector.range],
                     POINTING_NAMES[threat->sector.pointing]);
}

const char *commentary_reason(const Weighing *weighing)
{
    if (weighing->is_blunder) {
        return "A blunder: it missed a better way";
    }
    return weighing->is_by_experience ? "It leads to where fights are won"
                                      : REASONS[weighing->decisive];
}

Phrase commentary_grounds(const Weighing *weighing)
{
    const char *decider =
        weighing->is_by_experience ? "experience" : EVALUATOR_KEYS[weighing->decisive];
    const double successes = weighing->fortune.successes;
    const double tries = successes + weighing->fortune.failures;
    return tries == 0 ? phrase_of("deciding evaluator: %s", decider)
                      : phrase_of("%s; here %.0f%% of %.0f went well", decider,
                                  100 * successes / tries, tries);
}

static bool goes_before(const Weighing *weighing, Manoeuvre a, Manoeuvre b)
{
    return b != weighing->chosen &&
           (a == weighing->chosen || weighing->paths[a].score > weighing->paths[b].score);
}

Merits commentary_merits(const Weighing *weighing)
{
    Merits merits;
    float worst = INFINITY;
    float best = -INFINITY;
    for (Manoeuvre manoeuvre = 0; manoeuvre < MANOEUVRE_COUNT; manoeuvre++) {
        int place = (int)manoeuvre;
        for (; place > 0 && goes_before(weighing, manoeuvre, merits.order[place - 1]); place--) {
            merits.order[place] = merits.order[place - 1];
        }
        merits.order[place] = manoeuvre;
        worst = lesser(worst, weighing->paths[manoeuvre].score);
        best = greater(best, weighing->paths[manoeuvre].score);
    }

    for (Manoeuvre manoeuvre = 0; manoeuvre < MANOEUVRE_COUNT; manoeuvre++) {
        const float score = weighing->paths[manoeuvre].score;
        merits.grades[manoeuvre] = best > worst ? ramp(score, worst, best) : 1;
    }
    return merits;
}
