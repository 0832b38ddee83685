#include "common/assets/assets.h"

#include <string.h>

#include "common/assets/aircraft_file.h"
#include "common/assets/bundle_folder.h"
#include "common/assets/map_file.h"
#include "common/assets/weapon_file.h"
#include "common/sys/files.h"

static bool check_count(const Bundle *bundle, AssetKind kind, int most, Error *error)
{
    int count = 0;
    for (int i = 0; i < bundle->count; i++) {
        count += bundle->assets[i].label.kind == kind;
    }
    return (count >= 1 && count <= most) ||
           error_set(error, "%s holds %d files; it must hold 1 to %d", ASSET_FOLDERS[kind], count,
                     most);
}

static bool check_has_weapon(const Bundle *bundle, WeaponId weapon, Error *error)
{
    const AssetLabel wanted = {.kind = ASSET_WEAPON, .id = WEAPON_IDS[weapon]};
    for (int i = 0; i < bundle->count; i++) {
        if (asset_compare(&bundle->assets[i].label, &wanted) == 0) {
            return true;
        }
    }
    return error_set(error, "%s is missing", asset_title(&wanted).text);
}

static bool check_contents(const Bundle *bundle, Error *error)
{
    return check_count(bundle, ASSET_AIRCRAFT, AIRCRAFT_MAX, error) &&
           check_count(bundle, ASSET_MAP, MAPS_MAX, error) &&
           check_has_weapon(bundle, WEAPON_CANNON, error) &&
           check_has_weapon(bundle, WEAPON_FLARE, error) &&
           check_has_weapon(bundle, WEAPON_MISSILE, error);
}

static bool is_weapon(const Name *id, WeaponId weapon)
{
    return strcmp(id->text, WEAPON_IDS[weapon].text) == 0;
}

static bool parse_weapon(JsonSource source, const Name *id, Catalog *catalog, Error *error)
{
    if (is_weapon(id, WEAPON_CANNON)) {
        return weapon_file_parse(source, CANNON_FIGURES, &catalog->cannon, error);
    }
    if (is_weapon(id, WEAPON_FLARE)) {
        return weapon_file_parse(source, FLARE_FIGURES, &catalog->flare, error);
    }
    if (is_weapon(id, WEAPON_MISSILE)) {
        return weapon_file_parse(source, MISSILE_FIGURES, &catalog->missile, error);
    }
    return error_set(error, "%s is no weapon of this game", source.name);
}

static bool parse_asset(const Asset *asset, const char *name, Catalog *catalog, Error *error)
{
    const Name *id = &asset->label.id;
    const JsonSource source = {.name = name, .bytes = asset->bytes, .size = asset->label.size};
    switch (asset->label.kind) {
    case ASSET_AIRCRAFT:
        return aircraft_file_parse(source, id, &catalog->aircraft[catalog->aircraft_count++],
                                   error);
    case ASSET_MAP:
        return map_file_parse(source, id, &catalog->maps[catalog->map_count++], error);
    default:
        return parse_weapon(source, id, catalog, error);
    }
}

bool assets_parse(const Bundle *bundle, Catalog *catalog, Error *error)
{
    memset(catalog, 0, sizeof *catalog);
    bool parsed = check_contents(bundle, error);
    for (int i = 0; i < bundle->count && parsed; i++) {
        const Asset *asset = &bundle->assets[i];
        parsed = parse_asset(asset, asset_title(&asset->label).text, catalog, error);
    }
    return parsed;
}

static bool load(const char *folder, Catalog *catalog, Bundle *bundle, Error *error)
{
    if (!bundle_folder_read(folder, bundle, error)) {
        return false;
    }

    Error fault;
    if (!assets_parse(bundle, catalog, &fault)) {
        bundle_free(bundle);
        return error_set(error, "%s/%s", folder, fault.text);
    }
    return true;
}

bool assets_load_from(const char *folder, Catalog *catalog, Error *error)
{
    Bundle bundle;
    const bool loaded = load(folder, catalog, &bundle, error);
    bundle_free(&bundle);
    return loaded;
}

bool assets_load(Catalog *catalog, Error *error)
{
    Path folder;
    return folder_of_assets(&folder, error) && assets_load_from(folder.text, catalog, error);
}

bool assets_load_with_bundle(Catalog *catalog, Bundle *bundle, Error *error)
{
    Path folder;
    return folder_of_assets(&folder, error) && load(folder.text, catalog, bundle, error);
}
