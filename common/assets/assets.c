#include "common/assets/assets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/assets/aircraft_file.h"
#include "common/assets/map_file.h"
#include "common/assets/weapon_file.h"
#include "common/sys/files.h"

#define SUFFIX ".json"

typedef struct AssetFile {
    Path path;
    FileText text;
} AssetFile;

typedef bool (*AddEntry)(JsonSource source, const Name *id, Catalog *catalog, Error *error);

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

static bool add_aircraft(JsonSource source, const Name *id, Catalog *catalog, Error *error)
{
    return aircraft_file_parse(source, id, &catalog->aircraft[catalog->aircraft_count++], error);
}

static bool add_map(JsonSource source, const Name *id, Catalog *catalog, Error *error)
{
    return map_file_parse(source, id, &catalog->maps[catalog->map_count++], error);
}

static bool load_entry(const char *folder, const char *name, AddEntry add, Catalog *catalog,
                       Error *error)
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
    const bool added = add(source_of(&file), &id, catalog, error);
    file_text_free(&file.text);
    return added;
}

static bool load_folder(const char *assets, const char *name, int most, AddEntry add,
                        Catalog *catalog, Error *error)
{
    Path folder;
    Listing files;
    if (!path_join(&folder, assets, name, error) ||
        !folder_list(folder.text, SUFFIX, &files, error)) {
        return false;
    }
    if (files.count < 1 || files.count > most) {
        return error_set(error, "%s holds %d " SUFFIX " files; it must hold 1 to %d", folder.text,
                         files.count, most);
    }

    for (int i = 0; i < files.count; i++) {
        if (!load_entry(folder.text, files.names[i], add, catalog, error)) {
            return false;
        }
    }
    return true;
}

/* Aircraft and maps both begin with their id. */
static int compare_ids(const void *a, const void *b)
{
    return strcmp(((const Name *)a)->text, ((const Name *)b)->text);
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
    if (!load_folder(folder, "aircraft", AIRCRAFT_MAX, add_aircraft, catalog, error) ||
        !load_folder(folder, "maps", MAPS_MAX, add_map, catalog, error)) {
        return false;
    }
    qsort(catalog->aircraft, catalog->aircraft_count, sizeof(Aircraft), compare_ids);
    qsort(catalog->maps, catalog->map_count, sizeof(Map), compare_ids);

    return load_weapon(folder, "weapons/cannon.json", CANNON_FIGURES, &catalog->cannon, error) &&
           load_weapon(folder, "weapons/missile.json", MISSILE_FIGURES, &catalog->missile, error) &&
           load_weapon(folder, "weapons/flare.json", FLARE_FIGURES, &catalog->flare, error);
}

bool assets_load(Catalog *catalog, Error *error)
{
    Path folder;
    return folder_of_assets(&folder, error) && assets_load_from(folder.text, catalog, error);
}
