#include "tests/support/bundles.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/assets/bundle_folder.h"
#include "tests/support/testing.h"

Bundle bundle_shipped(void)
{
    Bundle bundle;
    Error error;
    assert_true(bundle_folder_read(TEST_ASSETS, &bundle, &error));
    return bundle;
}

Depot depot_shipped(void)
{
    Depot depot = {0};
    Bundle bundle = bundle_shipped();
    Error error;
    assert_non_null(depot_adopt(&depot, &bundle, &error));
    return depot;
}

Asset *bundle_asset(Bundle *bundle, const char *title)
{
    int at = 0;
    while (at < bundle->count && strcmp(asset_title(&bundle->assets[at].label).text, title) != 0) {
        at++;
    }
    assert_true(at < bundle->count);
    return &bundle->assets[at];
}

void bundle_add_copy(Bundle *bundle, const char *title, const char *id)
{
    Asset copy = *bundle_asset(bundle, title);
    assert_true(name_set(&copy.label.id, id));
    copy.bytes = strdup(copy.bytes);

    int at = bundle->count++;
    for (; at > 0 && asset_compare(&bundle->assets[at - 1].label, &copy.label) > 0; at--) {
        bundle->assets[at] = bundle->assets[at - 1];
    }
    bundle->assets[at] = copy;
}

void bundle_remove(Bundle *bundle, const char *title)
{
    Asset *asset = bundle_asset(bundle, title);
    free(asset->bytes);
    const Asset *last = &bundle->assets[--bundle->count];
    memmove(asset, asset + 1, (size_t)(last - asset) * sizeof *asset);
}

static void replace_text(Asset *asset, char *text)
{
    free(asset->bytes);
    asset->bytes = text;
    asset->label.size = (uint32_t)strlen(text);
    asset->label.hash = asset_hash(text, asset->label.size);
}

void bundle_edit(Bundle *bundle, const char *title, const char *key, const char *line)
{
    Asset *asset = bundle_asset(bundle, title);
    const char *at = strstr(asset->bytes, key);
    assert_non_null(at);

    const size_t capacity = asset->label.size + strlen(line) + 1;
    char *text = malloc(capacity);
    snprintf(text, capacity, "%.*s%s%s", (int)(at - asset->bytes), asset->bytes, line,
             strchr(at, '\n'));
    replace_text(asset, text);
}

void bundle_pad(Bundle *bundle, const char *title, size_t size)
{
    Asset *asset = bundle_asset(bundle, title);
    char *text = malloc(size + 1);
    snprintf(text, size + 1, "%-*s", (int)size, asset->bytes);
    replace_text(asset, text);
}
