#include "client/settings/bookmarks.h"

#include <cJSON.h>
#include <string.h>

#include "proto/meeting/invite.h"

bool bookmark_parse(const char *text, Bookmark *bookmark, Error *error)
{
    Invite invite;
    if (!invite_parse(text, &invite, error)) {
        return false;
    }
    *bookmark = (Bookmark){.destination = invite_text(&invite)};
    text_make_plain(bookmark->destination.text);
    return true;
}

static bool invite_of(const Bookmark *bookmark, Invite *invite)
{
    return invite_parse(bookmark->destination.text, invite, &(Error){0});
}

bool bookmark_is_invite(const Bookmark *bookmark)
{
    Invite invite;
    return invite_of(bookmark, &invite) && invite.has_fingerprint;
}

const char *bookmark_title(const Bookmark *bookmark)
{
    if (bookmark->name.text[0] != '\0') {
        return bookmark->name.text;
    }
    return bookmark_is_invite(bookmark) ? "A match by invite" : bookmark->destination.text;
}

static bool is_same_server(const Invite *a, const Invite *b)
{
    if (a->has_fingerprint && b->has_fingerprint) {
        return fingerprints_match(&a->fingerprint, &b->fingerprint);
    }
    return addresses_match(&a->server, &b->server) && addresses_match(&a->lan, &b->lan);
}

int bookmarks_find(const Bookmarks *bookmarks, const Bookmark *sought)
{
    Invite wanted;
    if (!invite_of(sought, &wanted)) {
        return NO_BOOKMARK;
    }
    for (int i = 0; i < bookmarks->count; i++) {
        Invite kept;
        if (invite_of(&bookmarks->servers[i], &kept) && is_same_server(&kept, &wanted)) {
            return i;
        }
    }
    return NO_BOOKMARK;
}

void bookmarks_remove(Bookmarks *bookmarks, const Bookmark *bookmark)
{
    for (int place = bookmarks_find(bookmarks, bookmark); place != NO_BOOKMARK;
         place = bookmarks_find(bookmarks, bookmark)) {
        Bookmark *gap = &bookmarks->servers[place];
        bookmarks->count--;
        memmove(gap, gap + 1, (size_t)(bookmarks->count - place) * sizeof *gap);
    }
}

void bookmarks_put(Bookmarks *bookmarks, const Bookmark *bookmark, int max)
{
    bookmarks_remove(bookmarks, bookmark);
    bookmarks->count += bookmarks->count < max;

    Bookmark *first = bookmarks->servers;
    memmove(first + 1, first, (size_t)(bookmarks->count - 1) * sizeof *first);
    *first = *bookmark;
}

static void read_destination(Json value, Bookmark *bookmark)
{
    Error fault;
    if (!bookmark_parse(json_text(value), bookmark, &fault)) {
        json_refuse(value, "an invite or an address, but %s", fault.text);
    }
}

static void read_bookmark(Json item, Bookmark *bookmark)
{
    if (!cJSON_IsObject(item.node)) {
        read_destination(item, bookmark);
        return;
    }

    read_destination(json_member(&item, "address"), bookmark);
    if (json_has(&item, "name")) {
        const Json name = json_member(&item, "name");
        if (json_text(name)[0] != '\0' && !name_set(&bookmark->name, json_text(name))) {
            json_refuse(name, NAME_RULE);
        }
    }
    json_end_object(&item);
}

void bookmarks_read(Json list, int max, Bookmarks *bookmarks)
{
    bookmarks->count = json_count(list, 0, max);
    for (int i = 0; i < bookmarks->count; i++) {
        read_bookmark(json_item(list, i), &bookmarks->servers[i]);
    }
}

cJSON *bookmarks_write(const Bookmarks *bookmarks)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < bookmarks->count; i++) {
        cJSON *item = cJSON_CreateObject();
        cJSON_AddStringToObject(item, "name", bookmarks->servers[i].name.text);
        cJSON_AddStringToObject(item, "address", bookmarks->servers[i].destination.text);
        cJSON_AddItemToArray(list, item);
    }
    return list;
}
