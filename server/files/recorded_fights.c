#include "server/files/recorded_fights.h"

#include <stdlib.h>

#include "proto/record/recording.h"
#include "server/learn/observer.h"
#include "server/learn/study.h"

static bool observe(Recording *recording, Observation observation, Moment *moment)
{
    const RecordingLabel *label = recording_label(recording);
    Observer *observer = observer_create(observation, label->slots);
    if (observer == NULL) {
        return false;
    }
    for (Tick tick = label->first_tick;
         !diary_is_full(observation.diary) && recording_at(recording, tick, moment); tick++) {
        if (observer_awaits(tick, moment->kill_count)) {
            observer_follow(observer, moment);
        }
    }
    return observer_finish(observer);
}

bool recorded_fights_read(const char *path, const Doctrine *doctrine, Diary *diary, Error *error)
{
    Recording *recording = recording_open(path, error);
    if (recording == NULL) {
        return false;
    }

    const Observation observation = {recording_catalog(recording), recording_terrain(recording),
                                     doctrine, diary};
    Moment *moment = malloc(sizeof *moment);
    const bool is_read = moment != NULL && observe(recording, observation, moment);
    free(moment);
    recording_close(recording);
    return is_read || error_set(error, "out of memory");
}

bool recorded_fights_study(ExperienceFile *file, const Diary *diary, uint64_t seed, Error *error)
{
    Upbringing *upbringing = &file->upbringing;
    *upbringing = (Upbringing){upbringing->studies + 1,
                               .runs = upbringing->runs + (uint32_t)diary->run_count};
    return study(&file->experience, diary, seed, &upbringing->error) ||
           error_set(error, "out of memory");
}
