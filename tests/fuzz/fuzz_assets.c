/* Each kind of file under assets/. One that is accepted must also be fit to play with. */
#include <stdlib.h>

#include "client/render/loft.h"
#include "common/assets/aircraft_file.h"
#include "common/assets/map_file.h"
#include "common/assets/weapon_file.h"
#include "server/files/academy_files.h"
#include "server/files/lesson_file.h"
#include "server/school/tutor.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/invariants.h"
#include "tests/support/matches.h"

typedef enum Verb {
    VERB_AIRCRAFT,
    VERB_MAP,
    VERB_CANNON,
    VERB_MISSILE,
    VERB_FLARE,
    VERB_SKILL,
    VERB_DOCTRINE,
    VERB_LESSON,
    VERB_COUNT,
} Verb;

typedef struct Trial {
    Catalog catalog;
    Academy academy;
    Lesson lesson;
    Tutor tutor;
    Match match;
} Trial;

static bool parse(Verb verb, JsonSource source, Trial *trial)
{
    Catalog *catalog = &trial->catalog;
    const Name id = {"open"};
    Error error;
    switch (verb) {
    case VERB_AIRCRAFT:
        return aircraft_file_parse(source, &(Name){"f16"}, &catalog->aircraft[0], &error);
    case VERB_MAP:
        return map_file_parse(source, &id, &catalog->maps[catalog_find_map(catalog, id.text)],
                              &error);
    case VERB_CANNON:
        return weapon_file_parse(source, CANNON_FIGURES, &catalog->cannon, &error);
    case VERB_MISSILE:
        return weapon_file_parse(source, MISSILE_FIGURES, &catalog->missile, &error);
    case VERB_FLARE:
        return weapon_file_parse(source, FLARE_FIGURES, &catalog->flare, &error);
    case VERB_SKILL:
        return skill_file_parse(source, &trial->academy.skills[SKILL_ROOKIE], &error);
    case VERB_DOCTRINE:
        return doctrine_file_parse(source, &trial->academy.doctrine, &error);
    default:
        return lesson_file_parse(source, id, catalog, &trial->lesson, &error);
    }
}

static void play(Trial *trial, bool is_lesson)
{
    Match *match = &trial->match;
    MatchSettings settings = settings_for(MODE_DUEL, 2, 2);
    settings.skill = SKILL_ROOKIE;
    if (is_lesson) {
        settings = tutor_match_settings(settings);
    }
    match_start(match, &settings, &trial->academy, &trial->catalog);
    if (is_lesson) {
        tutor_start(&trial->tutor, &trial->lesson, match, &trial->catalog);
    }
    seats_join(match, &(Name){"Stand-in"}, (Choice){0}, &trial->catalog);

    const Controls all_out = {STICK_MAX, STICK_MAX, 0, THROTTLE_MAX, true, true, true};
    for (int tick = 0; tick < TICKS_PER_S; tick++) {
        Order orders[SEATS_MAX] = {{all_out, 0}, {all_out, 0}};
        match->world.weapons_hot = true;
        if (is_lesson) {
            tutor_tick(&trial->tutor, match, orders, &trial->catalog);
        } else {
            match_tick(match, orders, &trial->catalog);
        }
        assert_world_is_sound(&match->world);
    }
}

void fuzz_play(Script *script)
{
    Step step;
    if (!script_next(script, &step)) {
        return;
    }

    Trial *trial = calloc(1, sizeof *trial);
    trial->catalog = *fuzz_catalog();
    trial->academy = *test_academy();
    const Verb verb = step.verb % VERB_COUNT;
    if (parse(verb, step_json(step), trial)) {
        Mesh mesh;
        assert_true(loft_mesh(&mesh, &trial->catalog.aircraft[0].shape, DETAIL_COARSE));
        loft_free(&mesh);
        play(trial, verb == VERB_LESSON);
    }
    free(trial);
}

static void sow_folder(Verb verb, const char *folder)
{
    static FileList files;
    assert_true(folder_list(folder, ".json", &files, &(Error){0}));
    for (int i = 0; i < files.count; i++) {
        Path path;
        assert_true(path_join(&path, folder, files.names[i], &(Error){0}));
        sow_file(verb, path.text);
    }
}

void fuzz_sow(void)
{
    sow_folder(VERB_AIRCRAFT, TEST_ASSETS "/aircraft");
    sow_folder(VERB_MAP, TEST_ASSETS "/maps");
    sow_folder(VERB_SKILL, TEST_ASSETS "/bots/skills");
    sow_folder(VERB_LESSON, TEST_ASSETS "/lessons");
    sow_file(VERB_CANNON, TEST_ASSETS "/weapons/cannon.json");
    sow_file(VERB_MISSILE, TEST_ASSETS "/weapons/missile.json");
    sow_file(VERB_FLARE, TEST_ASSETS "/weapons/flare.json");
    sow_file(VERB_DOCTRINE, TEST_ASSETS "/bots/doctrine.json");
}
