#include "server/store/bans.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

const Ban *bans_find(const Bans *bans, const char *target, double now_s)
{
    for (const Ban *ban = bans->list; ban < bans->list + bans->count; ban++) {
        if (ban->until_s > now_s && strcmp(ban->target.text, target) == 0) {
            return ban;
        }
    }
    return NULL;
}

static void keep_the_others(Bans *bans, const char *target, double now_s)
{
    int kept = 0;
    for (int i = 0; i < bans->count; i++) {
        if (bans->list[i].until_s > now_s && strcmp(bans->list[i].target.text, target) != 0) {
            bans->list[kept++] = bans->list[i];
        }
    }
    bans->count = kept;
}

bool bans_add(Bans *bans, const Ban *ban, double now_s)
{
    keep_the_others(bans, ban->target.text, now_s);
    if (bans->count == BANS_MAX) {
        return false;
    }
    bans->list[bans->count++] = *ban;
    return true;
}

void bans_lift(Bans *bans, const char *target)
{
    keep_the_others(bans, target, 0);
}

bool bans_load(sqlite3 *database, Bans *bans, Error *error)
{
    Query query = query_start(database, "SELECT target, reason FROM bans ORDER BY rowid LIMIT ?");
    query_bind_int(&query, BANS_MAX);

    for (bans->count = 0; query_step(&query); bans->count++) {
        Ban *ban = &bans->list[bans->count];
        snprintf(ban->target.text, sizeof ban->target.text, "%s", query_text(&query));
        text_make_plain(ban->target.text);
        ban->reason = chat_text_of(query_text(&query));
        ban->until_s = HUGE_VAL;
    }
    return query_end(&query, error);
}

bool bans_store(sqlite3 *database, const Ban *ban, Error *error)
{
    Query query = query_start(database, "REPLACE INTO bans (target, reason) VALUES (?, ?)");
    query_bind_text(&query, ban->target.text);
    query_bind_text(&query, ban->reason.text);
    return query_end(&query, error);
}

bool bans_erase(sqlite3 *database, const Ban *ban, Error *error)
{
    Query query = query_start(database, "DELETE FROM bans WHERE target = ?");
    query_bind_text(&query, ban->target.text);
    return query_end(&query, error);
}
