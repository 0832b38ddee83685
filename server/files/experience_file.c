#include "server/files/experience_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/assets/fields.h"
#include "common/sys/files.h"
#include "common/world/bundle.h"

#define WEIGHT_REACH 1000.0F

enum {
    EXPERIENCE_FORMAT = 1,
    WEIGHTS_PER_LINE = 8,
    COUNT_MAX = INT32_MAX / 2,
};

typedef struct Checksum {
    char text[sizeof(uint64_t) * 2 + 1];
} Checksum;

/* Of the numbers and not of the text, so an editor may change the line endings. */
static Checksum checksum_of(const Experience *experience)
{
    Checksum checksum;
    snprintf(checksum.text, sizeof checksum.text, "%016" PRIx64,
             asset_hash((const char *)experience, sizeof *experience));
    return checksum;
}

static uint32_t read_count(Json value)
{
    return (uint32_t)json_int(value, 0, COUNT_MAX);
}

static void read_upbringing(Json object, Upbringing *upbringing)
{
    upbringing->studies = read_count(json_member(&object, "studies"));
    upbringing->runs = read_count(json_member(&object, "runs"));
    upbringing->error = json_float(json_member(&object, "error"), 0, WEIGHT_REACH);
    upbringing->wins = read_count(json_member(&object, "wins"));
    upbringing->losses = read_count(json_member(&object, "losses"));
    json_end_object(&object);
}

static void read_log(Json sectors, Experience *experience)
{
    const int count = json_count(sectors, SECTOR_COUNT, SECTOR_COUNT);
    for (int sector = 0; sector < count; sector++) {
        Json line = json_item(sectors, sector);
        json_text(json_member(&line, "foe"));
        const Json successes = json_member(&line, "successes");
        const Json failures = json_member(&line, "failures");
        json_count(successes, MANOEUVRE_COUNT, MANOEUVRE_COUNT);
        json_count(failures, MANOEUVRE_COUNT, MANOEUVRE_COUNT);
        for (int i = 0; i < MANOEUVRE_COUNT; i++) {
            experience->log[sector][i] =
                (Fortune){read_count(json_item(successes, i)), read_count(json_item(failures, i))};
        }
        json_end_object(&line);
    }
}

static bool parse(JsonSource source, ExperienceFile *file, Error *error)
{
    Experience *experience = &file->experience;
    *file = (ExperienceFile){0};
    JsonDocument document;
    Json root = json_open(&document, source, error);
    fields_read_format(&root, EXPERIENCE_FORMAT);
    read_upbringing(json_member(&root, "upbringing"), &file->upbringing);
    experience->trust = json_float(json_member(&root, "trust"), 0, WEIGHT_MAX);

    json_count(json_member(&root, "manoeuvres"), MANOEUVRE_COUNT, MANOEUVRE_COUNT);
    read_log(json_member(&root, "log"), experience);
    const Json weights = json_member(&root, "appraisal");
    const int count = json_count(weights, APPRAISAL_WEIGHTS, APPRAISAL_WEIGHTS);
    for (int i = 0; i < count; i++) {
        experience->appraisal.weights[i] =
            json_float(json_item(weights, i), -WEIGHT_REACH, WEIGHT_REACH);
    }

    const bool is_sound =
        strcmp(json_text(json_member(&root, "checksum")), checksum_of(experience).text) == 0;
    json_end_object(&root);
    return json_close(&document) &&
           (is_sound ||
            error_set(error, "%s is damaged: its numbers do not match its checksum", source.name));
}

bool experience_file_read(const char *path, ExperienceFile *file, Error *error)
{
    FileText text;
    if (!file_read(path, JSON_BYTES_MAX, &text, error)) {
        return false;
    }
    const bool is_parsed = parse((JsonSource){path, text.bytes, text.size}, file, error);
    file_text_free(&text);
    return is_parsed;
}

static void print_log_line(FILE *stream, int sector, const Fortune *fortunes)
{
    fprintf(stream, "    {\"foe\": \"%s\",\n     \"successes\": [",
            sector_text(sector_at(sector)).text);
    for (int i = 0; i < MANOEUVRE_COUNT; i++) {
        fprintf(stream, "%s%" PRIu32, i == 0 ? "" : ", ", fortunes[i].successes);
    }
    fputs("],\n     \"failures\": [", stream);
    for (int i = 0; i < MANOEUVRE_COUNT; i++) {
        fprintf(stream, "%s%" PRIu32, i == 0 ? "" : ", ", fortunes[i].failures);
    }
    fprintf(stream, "]}%s\n", sector + 1 < SECTOR_COUNT ? "," : "");
}

static void print(FILE *stream, const ExperienceFile *file)
{
    const Experience *experience = &file->experience;
    const Upbringing *upbringing = &file->upbringing;
    fprintf(stream, "{\n  \"format\": %d,\n  \"checksum\": \"%s\",\n", EXPERIENCE_FORMAT,
            checksum_of(experience).text);
    fprintf(stream,
            "  \"upbringing\": {\"studies\": %" PRIu32 ", \"runs\": %" PRIu32
            ", \"error\": %.4f, \"wins\": %" PRIu32 ", \"losses\": %" PRIu32 "},\n",
            upbringing->studies, upbringing->runs, (double)upbringing->error, upbringing->wins,
            upbringing->losses);
    fprintf(stream, "  \"trust\": %.9g,\n  \"manoeuvres\": [", (double)experience->trust);
    for (int i = 0; i < MANOEUVRE_COUNT; i++) {
        fprintf(stream, "%s\"%s\"", i == 0 ? "" : ", ", MANOEUVRE_NAMES[i]);
    }

    fputs("],\n  \"log\": [\n", stream);
    for (int sector = 0; sector < SECTOR_COUNT; sector++) {
        print_log_line(stream, sector, experience->log[sector]);
    }
    fputs("  ],\n  \"appraisal\": [", stream);
    for (int i = 0; i < APPRAISAL_WEIGHTS; i++) {
        fprintf(stream, "%s%s%.9g", i == 0 ? "" : ",", i % WEIGHTS_PER_LINE == 0 ? "\n    " : " ",
                (double)experience->appraisal.weights[i]);
    }
    fputs("\n  ]\n}\n", stream);
}

bool experience_file_write(const char *path, const ExperienceFile *file, Error *error)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (stream == NULL) {
        return error_set(error, "out of memory");
    }
    print(stream, file);

    /* What could not be read back must not replace what can. */
    ExperienceFile read;
    const bool is_written = (fclose(stream) == 0 || error_set(error, "out of memory")) &&
                            parse((JsonSource){path, text, size}, &read, error) &&
                            file_replace(path, text, error);
    free(text);
    return is_written;
}
