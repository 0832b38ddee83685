/* Servers that the player may want again. */
#ifndef CLIENT_SETTINGS_BOOKMARKS_H
#define CLIENT_SETTINGS_BOOKMARKS_H

#include "common/sys/json.h"
#include "common/world/name.h"
#include "common/world/publicity.h"

enum {
    FAVOURITES_MAX = 48,
    RECENT_SERVERS_MAX = 10,
    NO_BOOKMARK = -1,
};

typedef struct Bookmark {
    InviteText destination;
    Name name; /* as it last called itself, or empty */
} Bookmark;

typedef struct Bookmarks {
    int count;
    Bookmark servers[FAVOURITES_MAX]; /* newest first */
} Bookmarks;

/* Takes what invite_parse takes, and leaves `bookmark` alone if that fails. */
bool bookmark_parse(const char *text, Bookmark *bookmark, Error *error);

bool bookmark_is_invite(const Bookmark *bookmark);

/* What to call it on the screen. An invite is never spelled out. */
const char *bookmark_title(const Bookmark *bookmark);

/* Invites go by their keys, as hosts in two homes may have one address. The rest go by address. */
int bookmarks_find(const Bookmarks *bookmarks, const Bookmark *sought);

/* Puts it first, in place of any that bookmarks_find finds. Past `max`, the oldest gives way. */
void bookmarks_put(Bookmarks *bookmarks, const Bookmark *bookmark, int max);

void bookmarks_remove(Bookmarks *bookmarks, const Bookmark *bookmark);

void bookmarks_read(Json list, int max, Bookmarks *bookmarks);
struct cJSON *bookmarks_write(const Bookmarks *bookmarks);

#endif
