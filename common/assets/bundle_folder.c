#include "common/assets/bundle_folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/files.h"

static bool read_asset(const char *folder, AssetKind kind, const Name *id, Bundle *bundle,
                       Error *error)
{
    AssetLabel label = {.kind = kind, .id = *id};
    Path path;
    FileText text;
    if (!path_join(&path, folder, asset_title(&label).text, error) ||
        !file_read(path.text, ASSET_BYTES_MAX, &text, error)) {
        return false;
    }

    label.size = (uint32_t)text.size;
    label.hash = asset_hash(text.bytes, text.size);
    bundle->assets[bundle->count++] = (Asset){label, text.bytes};
    return bundle_size(bundle) <= BUNDLE_BYTES_MAX ||
           error_set(error,
                     "with %s the aircraft, maps and weapons pass their limit of %d bytes in all",
                     path.text, BUNDLE_BYTES_MAX);
}

static bool read_all_of_kind(const char *folder, AssetKind kind, int most, Bundle *bundle,
                             Error *error)
{
    Path inner;
    FileList files;
    if (!path_join(&inner, folder, ASSET_FOLDERS[kind], error) ||
        !folder_list(inner.text, ASSET_SUFFIX, &files, error)) {
        return false;
    }
    if (files.count < 1 || files.count > most) {
        return error_set(error, "%s holds %d " ASSET_SUFFIX " files; it must hold 1 to %d",
                         inner.text, files.count, most);
    }

    for (int i = 0; i < files.count; i++) {
        const char *name = files.names[i];
        char stem[FILE_NAME_BYTES_MAX + 1];
        snprintf(stem, sizeof stem, "%.*s", (int)(strlen(name) - strlen(ASSET_SUFFIX)), name);
        Name id;
        if (!name_set(&id, stem)) {
            return error_set(error, "%s/%s: the name before " ASSET_SUFFIX " must be " NAME_RULE,
                             inner.text, name);
        }
        if (!read_asset(folder, kind, &id, bundle, error)) {
            return false;
        }
    }
    return true;
}

static int compare_assets(const void *a, const void *b)
{
    return asset_compare(&((const Asset *)a)->label, &((const Asset *)b)->label);
}

bool bundle_folder_read(const char *folder, Bundle *bundle, Error *error)
{
    bundle->count = 0;
    bool complete = read_all_of_kind(folder, ASSET_AIRCRAFT, AIRCRAFT_MAX, bundle, error) &&
                    read_all_of_kind(folder, ASSET_MAP, MAPS_MAX, bundle, error);
    for (int i = 0; i < WEAPON_COUNT && complete; i++) {
        complete = read_asset(folder, ASSET_WEAPON, &WEAPON_IDS[i], bundle, error);
    }
    if (!complete) {
        bundle_free(bundle);
        return false;
    }

    qsort(bundle->assets, (size_t)bundle->count, sizeof(Asset), compare_assets);
    return true;
}
