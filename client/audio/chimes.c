#include "client/audio/chimes.h"

enum {
    PHASE_MAKER,
    DRILL_MAKER,
    RING_MAKER,
    HEADLINE_MAKER, /* plus its kind */
};

Chimes chimes_start(const Scene *scene)
{
    return (Chimes){scene->match.phase, -HUGE_VAL};
}

static void chime(Cues *cues, SoundId sound, uint32_t maker, float age_s)
{
    Cue cue = cue_of(sound, maker, 1);
    cue.age_s = age_s;
    cues_add(cues, cue);
}

/* A draw is only news, and so is everything to a spectator. */
static SoundId verdict(const Scene *scene, bool is_decided, bool is_won)
{
    if (!is_decided || scene_is_spectated(scene)) {
        return SOUND_NEWS;
    }
    return is_won ? SOUND_WON : SOUND_LOST;
}

static SoundId result_sound(const Scene *scene)
{
    const MatchStatus *match = &scene->match;
    if (scene_has_sides(scene)) {
        return verdict(scene, match->winning_team != TEAM_NONE,
                       match->winning_team == scene_own_standing(scene).team);
    }
    return verdict(scene, match->winner != NO_SEAT, match->winner == scene->view.seat);
}

static SoundId headline_sound(const Scene *scene)
{
    const Announcement *announcement = &scene->headline.announcement;
    return verdict(scene, announcement->kind == ANNOUNCE_FLAG_CAPTURED,
                   announcement->flag != scene_own_standing(scene).team);
}

static void cue_kills(Cues *cues, const Scene *scene)
{
    for (int i = 0; i < scene->feed_count; i++) {
        const Kill *kill = &scene->feed[i].kill;
        if (kill->killer == scene->view.seat &&
            teams_are_foes(scene_own_standing(scene).team, scene->standings[kill->victim].team)) {
            chime(cues, SOUND_KILL, (uint32_t)kill->victim, scene->feed[i].age_s);
        }
    }
}

static void cue_lesson(Cues *cues, const Scene *scene)
{
    const Tuition *tuition = &scene->tuition;
    const LessonStage stage = tuition->report.stage;
    const float age_s = (float)(scene->time_s - tuition->stage_began_s);
    if (stage == LESSON_DRILL) {
        chime(cues, SOUND_NEWS, DRILL_MAKER, age_s);
    } else if (stage == LESSON_DRILL_PASSED || stage == LESSON_DRILL_FAILED) {
        chime(cues, stage == LESSON_DRILL_PASSED ? SOUND_WON : SOUND_LOST, DRILL_MAKER, age_s);
    }
    if (tuition->ring_passed_s > 0) {
        chime(cues, SOUND_KILL, RING_MAKER, (float)(scene->time_s - tuition->ring_passed_s));
    }
}

void chimes_cue(Chimes *chimes, Cues *cues, const Scene *scene)
{
    if (scene->match.phase != chimes->phase) {
        *chimes = (Chimes){scene->match.phase, scene->time_s};
    }

    const float phase_age_s = (float)(scene->time_s - chimes->phase_began_s);
    if (tuition_is_on(&scene->tuition)) {
        cue_lesson(cues, scene);
    } else if (chimes->phase == PHASE_RESULTS) {
        chime(cues, result_sound(scene), PHASE_MAKER, phase_age_s);
    } else if (chimes->phase == PHASE_PLAY) {
        chime(cues, SOUND_NEWS, PHASE_MAKER, phase_age_s);
        chime(cues, headline_sound(scene), HEADLINE_MAKER + scene->headline.announcement.kind,
              scene->headline.age_s);
    }

    if (!scene_is_spectated(scene)) {
        cue_kills(cues, scene);
    }
}
