#include "server/files/academy_files.h"

#include <strings.h>

#include "common/assets/fields.h"
#include "common/sys/files.h"
#include "server/files/experience_file.h"

enum {
    SKILL_FORMAT = 1,
    DOCTRINE_FORMAT = 1,
};

bool skill_file_parse(JsonSource source, Skill *skill, Error *error)
{
    JsonDocument document;
    Json root = json_open(&document, source, error);
    fields_read_format(&root, SKILL_FORMAT);
    fields_read_figures(&root, SKILL_FIGURES, skill);
    json_end_object(&root);
    return json_close(&document);
}

bool doctrine_file_parse(JsonSource source, Doctrine *doctrine, Error *error)
{
    JsonDocument document;
    Json root = json_open(&document, source, error);
    fields_read_format(&root, DOCTRINE_FORMAT);

    Json weights = json_member(&root, "weights");
    for (int i = 0; i < EVALUATOR_COUNT; i++) {
        doctrine->weights[i] = json_float(json_member(&weights, EVALUATOR_KEYS[i]), 0, WEIGHT_MAX);
    }
    json_end_object(&weights);

    fields_read_figures(&root, DOCTRINE_FIGURES, doctrine);
    json_end_object(&root);
    return json_close(&document);
}

void doctrine_file_print(FILE *stream, const Doctrine *doctrine)
{
    fprintf(stream, "{\n  \"format\": %d,\n  \"weights\": {", DOCTRINE_FORMAT);
    for (int i = 0; i < EVALUATOR_COUNT; i++) {
        fprintf(stream, "%s\n    \"%s\": %.4g", i > 0 ? "," : "", EVALUATOR_KEYS[i],
                (double)doctrine->weights[i]);
    }
    fprintf(stream, "\n  }");

    for (size_t i = 0; i < DOCTRINE_FIGURES.count; i++) {
        const Figure *figure = &DOCTRINE_FIGURES.figures[i];
        const float *value = (const float *)((const char *)doctrine + figure->offset);
        fprintf(stream, ",\n  \"%s\": %.4g", figure->key, (double)*value);
    }
    fprintf(stream, "\n}\n");
}

static bool read_asset(const char *assets, const char *name, Path *path, FileText *text,
                       Error *error)
{
    return path_join(path, assets, name, error) &&
           file_read(path->text, JSON_BYTES_MAX, text, error);
}

static bool load_skill(const char *assets, const char *id, Skill *skill, Error *error)
{
    char name[FILE_NAME_BYTES_MAX + 1];
    snprintf(name, sizeof name, "bots/skills/%s.json", id);

    Path path;
    FileText text;
    if (!read_asset(assets, name, &path, &text, error)) {
        return false;
    }
    const bool parsed =
        skill_file_parse((JsonSource){path.text, text.bytes, text.size}, skill, error);
    file_text_free(&text);
    return parsed;
}

static bool load_doctrine(const char *assets, Doctrine *doctrine, Error *error)
{
    Path path;
    FileText text;
    if (!read_asset(assets, "bots/doctrine.json", &path, &text, error)) {
        return false;
    }
    const bool parsed =
        doctrine_file_parse((JsonSource){path.text, text.bytes, text.size}, doctrine, error);
    file_text_free(&text);
    return parsed;
}

bool academy_load_from(const char *assets, Academy *academy, Error *error)
{
    for (SkillId id = 0; id < SKILL_LEVELS; id++) {
        if (!load_skill(assets, SKILL_NAMES[id], &academy->skills[id], error)) {
            return false;
        }
    }
    if (!load_skill(assets, LEVEL_LOWEST_NAME, &academy->lowest_skill, error) ||
        !load_doctrine(assets, &academy->doctrine, error)) {
        return false;
    }

    /* Bots fly well enough without, and somebody has to make the first. */
    Path path;
    ExperienceFile file = {0};
    const bool is_well = path_join(&path, assets, "bots/experience.json", error) &&
                         (!file_exists(path.text) || experience_file_read(path.text, &file, error));
    academy->experience = file.experience;
    return is_well;
}

bool academy_load(Academy *academy, Error *error)
{
    Path folder;
    return folder_of_assets(&folder, error) && academy_load_from(folder.text, academy, error);
}

bool experience_load(const char *name, Experience *experience, Error *error)
{
    ExperienceFile file = {0};
    if (strcasecmp(name, "none") != 0 && !experience_file_read(name, &file, error)) {
        return false;
    }
    *experience = file.experience;
    return true;
}
