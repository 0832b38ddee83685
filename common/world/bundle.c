#include "common/world/bundle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FNV_OFFSET_BASIS UINT64_C(0xCBF29CE484222325)
#define FNV_PRIME UINT64_C(0x100000001B3)

const char *const ASSET_FOLDERS[ASSET_KIND_COUNT] = {
    [ASSET_AIRCRAFT] = "aircraft",
    [ASSET_MAP] = "maps",
    [ASSET_WEAPON] = "weapons",
};

const Name WEAPON_IDS[WEAPON_COUNT] = {
    [WEAPON_CANNON] = {"cannon"},
    [WEAPON_FLARE] = {"flare"},
    [WEAPON_MISSILE] = {"missile"},
};

AssetTitle asset_title(const AssetLabel *label)
{
    AssetTitle title;
    snprintf(title.text, sizeof title.text, "%s/%s" ASSET_SUFFIX, ASSET_FOLDERS[label->kind],
             label->id.text);
    return title;
}

uint64_t asset_hash(const char *bytes, size_t size)
{
    uint64_t hash = FNV_OFFSET_BASIS;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ (unsigned char)bytes[i]) * FNV_PRIME;
    }
    return hash;
}

int asset_compare(const AssetLabel *a, const AssetLabel *b)
{
    return a->kind == b->kind ? strcmp(a->id.text, b->id.text) : (int)a->kind - (int)b->kind;
}

const Asset *bundle_find(const Bundle *bundle, const AssetLabel *label)
{
    for (int i = 0; i < bundle->count; i++) {
        const AssetLabel *held = &bundle->assets[i].label;
        if (asset_compare(held, label) == 0 && held->size == label->size &&
            held->hash == label->hash) {
            return &bundle->assets[i];
        }
    }
    return NULL;
}

size_t bundle_size(const Bundle *bundle)
{
    size_t size = 0;
    for (int i = 0; i < bundle->count; i++) {
        size += bundle->assets[i].label.size;
    }
    return size;
}

void bundle_free(Bundle *bundle)
{
    for (int i = 0; i < bundle->count; i++) {
        free(bundle->assets[i].bytes);
    }
    bundle->count = 0;
}
