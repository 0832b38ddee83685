#include "common/assets/assets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/assets/aircraft_file.h"
#include "common/assets/weapon_file.h"
#include "common/sys/files.h"

#define SUFFIX ".json"

typedef struct AssetFile {
    Path path;
    FileText text;
} AssetFile;

static bool read_asset(const char *folder, const char *name, AssetFile *file, Error *error)
{
    return path_join(&file->path, folder, name, error) &&
           file_read(file->path.text, JSON_BYTES_MAX, &file->text, error);
}

static JsonSource source_of(const AssetFile *file)
{
    return (JsonSource){
        .name = file->path.text, .bytes = file->text.bytes, .size = file->text.size};
}

static bool load_aircraft(const char *folder, const char *name, Aircraft *aircraft, Error *error)
{
    char stem[FILE_NAME_BYTES_MAX + 1];
    snprintf(stem, sizeof stem, "%.*s", (int)(strlen(name) - strlen(SUFFIX)), name);
    Name id;
    if (!name_set(&id, stem)) {
        return error_set(error, "%s/%s: the name before " SUFFIX " must be " NAME_RULE, folder,
                         name);
    }

    AssetFile file;
    if (!read_asset(folder, name, &file, error)) {
        return false;
    }
    const bool parsed = aircraft_file_parse(source_of(&file), &id, aircraft, error);
    file_text_free(&file.text);
    return parsed;
}

static int compare_ids(const void *a, const void *b)
{
    return strcmp(((const Aircraft *)a)->id.text, ((const Aircraft *)b)->id.text);
}

static bool load_all_aircraft(const char *assets, Catalog *catalog, Error *error)
{
    Path folder;
    Listing files;
    if (!path_join(&folder, assets, "aircraft", error) ||
        !folder_list(folder.text, SUFFIX, &files, error)) {
        return false;
    }
    if (files.count < 1 || files.count > AIRCRAFT_MAX) {
        return error_set(error, "%s holds %d " SUFFIX " files; it must hold 1 to %d", folder.text,
                         files.count, AIRCRAFT_MAX);
    }

    for (int i = 0; i < files.count; i++) {
        if (!load_aircraft(folder.text, files.names[i], &catalog->aircraft[i], error)) {
            return false;
        }
    }
    catalog->aircraft_count = (uint8_t)files.count;
    qsort(catalog->aircraft, catalog->aircraft_count, sizeof(Aircraft), compare_ids);
    return true;
}

static bool load_weapon(const char *assets, const char *name, FigureTable table, void *weapon,
                        Error *error)
{
    AssetFile file;
    if (!read_asset(assets, name, &file, error)) {
        return false;
    }
    const bool parsed = weapon_file_parse(source_of(&file), table, weapon, error);
    file_text_free(&file.text);
    return parsed;
}

bool assets_load_from(const char *folder, Catalog *catalog, Error *error)
{
    memset(catalog, 0, sizeof *catalog);
    return load_all_aircraft(folder, catalog, error) &&
           load_weapon(folder, "weapons/cannon.json", CANNON_FIGURES, &catalog->cannon, error) &&
           load_weapon(folder, "weapons/missile.json", MISSILE_FIGURES, &catalog->missile, error) &&
           load_weapon(folder, "weapons/flare.json", FLARE_FIGURES, &catalog->flare, error);
}

bool assets_load(Catalog *catalog, Error *error)
{
    Path folder;
    return folder_of_assets(&folder, error) && assets_load_from(folder.text, catalog, error);
}
