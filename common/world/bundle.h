/* The texts from which a catalog is parsed, so that a server can hand them to its clients. */
#ifndef COMMON_WORLD_BUNDLE_H
#define COMMON_WORLD_BUNDLE_H

#include <stddef.h>

#include "common/world/catalog.h"

/* The numbers are on the wire. */
typedef enum AssetKind {
    ASSET_AIRCRAFT,
    ASSET_MAP,
    ASSET_WEAPON,
    ASSET_KIND_COUNT,
} AssetKind;

/* Where each kind lies in an assets folder. */
extern const char *const ASSET_FOLDERS[ASSET_KIND_COUNT];

typedef enum WeaponId {
    WEAPON_CANNON,
    WEAPON_FLARE,
    WEAPON_MISSILE,
    WEAPON_COUNT,
} WeaponId;

/* A bundle has these weapons and no others. */
extern const Name WEAPON_IDS[WEAPON_COUNT];

#define ASSET_SUFFIX ".json"

enum {
    ASSET_BYTES_MAX = 256 * 1024,
    BUNDLE_ASSETS_MAX = AIRCRAFT_MAX + MAPS_MAX + WEAPON_COUNT,
    BUNDLE_BYTES_MAX = 1024 * 1024,
};

/* Enough to tell whether two programs have the same file. */
typedef struct AssetLabel {
    AssetKind kind;
    Name id; /* the file's name without its suffix */
    uint32_t size;
    uint64_t hash;
} AssetLabel;

typedef struct Asset {
    AssetLabel label;
    char *bytes; /* owned by the bundle */
} Asset;

typedef struct Bundle {
    int count;
    Asset assets[BUNDLE_ASSETS_MAX]; /* in the order of asset_compare */
} Bundle;

typedef struct AssetTitle {
    char text[sizeof "aircraft/" ASSET_SUFFIX + NAME_BYTES_MAX];
} AssetTitle;

/* Such as "maps/open.json". For a label that a server sent, it serves only in messages. */
AssetTitle asset_title(const AssetLabel *label);

/* FNV-1a. It tells edits apart; it is no signature. */
uint64_t asset_hash(const char *bytes, size_t size);

/* By kind, then by id. */
int asset_compare(const AssetLabel *a, const AssetLabel *b);

/* The asset that matches the whole label, or NULL. */
const Asset *bundle_find(const Bundle *bundle, const AssetLabel *label);

size_t bundle_size(const Bundle *bundle);

/* Leaves it empty. */
void bundle_free(Bundle *bundle);

#endif
