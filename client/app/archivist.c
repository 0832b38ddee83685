#include "client/app/archivist.h"

#include <string.h>
#include <time.h>

#include "client/menu/screens.h"
#include "common/sys/clock.h"
#include "common/sys/log.h"

/* For the server to write out what it had in hand as the match was paused. */
#define SAVE_PATIENCE_S 3.0

enum {
    /* From a pause, a replay opens on what has just happened. */
    RECENT_TICKS = 15 * TICKS_PER_S,
};

Archivist archivist_create(Studio *studio, Venue venue)
{
    return (Archivist){.studio = studio, .venue = venue};
}

static void trim(const Studio *studio)
{
    shelf_trim(studio->recordings.text, (uint64_t)studio->preferences.recordings_mb * BYTES_PER_MB);
}

void archivist_close(Archivist *archivist)
{
    download_abandon(&archivist->download, "the player left");
}

static void report(Archivist *archivist, const char *title, const char *opening, const Error *cause)
{
    Error trouble;
    error_set(&trouble, "%s: %s", opening, cause->text);
    log_error("%s", trouble.text);
    if (menu_screen(&archivist->studio->menu) != SCREEN_NONE) {
        menu_report(&archivist->studio->menu, title, &trouble);
    }
}

static void report_fetch(Archivist *archivist, const Error *cause)
{
    report(archivist, "NO REPLAY", "The recording could not be fetched", cause);
}

static bool are_same(const ChatText *a, const ChatText *b)
{
    return strcmp(a->text, b->text) == 0;
}

/* A host who watched the match in play would see through every cloud and hill. */
static void look_at_news(Archivist *archivist, const Scene *scene)
{
    const ReelNews *reels = &scene->society.reels;
    const bool has_current = reels->current.text[0] != '\0';
    const bool is_current = archivist->venue != VENUE_JOINED && has_current;
    const ChatText *subject = is_current ? &reels->current : &reels->finished;

    Take *take = &archivist->take;
    take->is_kept = take->is_kept && are_same(subject, &archivist->subject);
    archivist->subject = *subject;

    const bool is_over = scene->match.phase == PHASE_RESULTS;
    take->can_keep = subject->text[0] != '\0' && archivist->studio->recordings.text[0] != '\0';
    take->can_watch = take->can_keep && (archivist->venue == VENUE_SOLO || !is_current || is_over);
    take->is_earlier =
        !is_current && (!is_over || (has_current && !are_same(subject, &reels->current)));
    take->is_saved = take->is_saved && scene->match.is_paused;
}

/* A server offers a recording later than its debrief, and replaces it whether or not a debrief
 * follows. One that comes after the results is of the match before. */
static void look_at_debrief(Archivist *archivist, const Scene *scene)
{
    const ReelNews *reels = &scene->society.reels;
    if (archivist->debrief_count != scene->counsel.debrief_count) {
        const bool is_prompt =
            archivist->venue == VENUE_SOLO || scene->match.phase == PHASE_RESULTS;
        const bool is_current = is_prompt && reels->current.text[0] != '\0';
        archivist->debriefed = is_current ? reels->current : reels->finished;
        archivist->debrief_count = scene->counsel.debrief_count;
    }
    archivist->take.is_debriefed = are_same(&archivist->debriefed, &archivist->subject);
}

static void fetch(Archivist *archivist, Session *session, const Scene *scene)
{
    Download *download = &archivist->download;
    const Phrase words = phrase_of("online-%s", MODE_NAMES[scene->match.mode]);
    Error error;
    if (!download_begin(download, archivist->studio->recordings.text, time(NULL), words.text,
                        scene->society.reels.finished_bytes, &error)) {
        report_fetch(archivist, &error);
        return;
    }
    archivist->fetched = archivist->subject;
    archivist->take.is_coming = true;
    session_fetch_reel(session, download_sink(download));
}

/* Only a server of the player's own names a file here. */
static bool locate(Archivist *archivist, Session *session, const Scene *scene, Order wish,
                   Path *path)
{
    if (!archivist->take.can_keep) {
        return false;
    }
    if (archivist->venue != VENUE_JOINED) {
        Error ignored;
        return path_join(path, archivist->studio->recordings.text, archivist->subject.text,
                         &ignored);
    }
    if (archivist->download.is_whole && are_same(&archivist->fetched, &archivist->subject)) {
        *path = archivist->download.path;
        return true;
    }

    archivist->wish = wish;
    if (!archivist->take.is_coming) {
        fetch(archivist, session, scene);
    }
    return false;
}

/* False if the order must wait for a download, or has failed. */
static bool complete_spot(Archivist *archivist, Session *session, const Scene *scene, Order order)
{
    ReplaySpot *spot = &archivist->studio->menu.spot;
    if (spot->file.text[0] != '\0') {
        return true;
    }
    if (!locate(archivist, session, scene, order, &spot->file)) {
        return false;
    }

    RecordingLabel label;
    Error ignored; /* the replay tells why */
    const bool is_under_way = archivist->venue == VENUE_SOLO && scene->match.phase != PHASE_RESULTS;
    if (is_under_way && !spot->has_turning_point &&
        recording_peek(spot->file.text, &label, &ignored)) {
        spot->tick = label.last_tick - RECENT_TICKS;
    }
    return true;
}

static void toggle_keep(Archivist *archivist, Session *session, const Scene *scene)
{
    Path path;
    if (!locate(archivist, session, scene, ORDER_KEEP, &path)) {
        return;
    }

    Error error;
    const char *name = strrchr(path.text, '/') + 1;
    if (shelf_keep(archivist->studio->recordings.text, name, !archivist->take.is_kept, &error)) {
        archivist->take.is_kept = !archivist->take.is_kept;
    } else {
        report(archivist, "NOT KEPT", "The recording could not be marked", &error);
    }
}

static void begin_saving(Archivist *archivist)
{
    if (archivist->studio->preferences.records || archivist->take.can_keep) {
        archivist->saving_until_s = clock_now_s() + SAVE_PATIENCE_S;
        archivist->take.is_saving = true;
        return;
    }
    report(archivist, "NOT SAVED", "The match cannot be saved",
           &(Error){"it is not being recorded. Settings can turn that on for the next one."});
}

Order archivist_obey(Archivist *archivist, Session *session, const Surroundings *around,
                     Order order)
{
    Menu *menu = &archivist->studio->menu;
    if (order == ORDER_KEEP) {
        toggle_keep(archivist, session, around->scene);
        return ORDER_NONE;
    }
    if (order == ORDER_SAVE) {
        begin_saving(archivist);
        return ORDER_NONE;
    }

    const bool needs_spot = order == ORDER_WATCH || order == ORDER_FLY_AGAIN;
    if (needs_spot && !complete_spot(archivist, session, around->scene, order)) {
        return ORDER_NONE;
    }
    if (order == ORDER_FLY_AGAIN && around->venue == VENUE_HOSTED &&
        menu_screen(menu) != SCREEN_PARTING) {
        parting_ask(menu, around, order);
        return ORDER_NONE;
    }
    return order;
}

static void try_to_save(Archivist *archivist, const Scene *scene)
{
    Studio *studio = archivist->studio;
    Take *take = &archivist->take;
    Error error;
    take->is_saved = saved_match_write(&studio->saved, studio->recordings.text, scene, &error);
    take->is_kept = take->is_kept || take->is_saved;
    take->is_saving = !take->is_saved && clock_now_s() < archivist->saving_until_s;
    if (!take->is_saved && !take->is_saving) {
        report(archivist, "NOT SAVED", "The match cannot be saved", &error);
    }
    menu_stir(&studio->menu);
}

/* Whoever has gone back to the fight meanwhile is not taken out of it. */
static Order follow_download(Archivist *archivist, const Session *session)
{
    Download *download = &archivist->download;
    Menu *menu = &archivist->studio->menu;
    if (session_reel_state(session, &archivist->take.share) == REEL_LOST) {
        download_abandon(download, "the server no longer has it, or the connection broke");
    }
    if (download->file != NULL) {
        return ORDER_NONE;
    }

    archivist->take.is_coming = false;
    if (!download->is_whole) {
        report_fetch(archivist, &download->fault);
        return ORDER_NONE;
    }
    trim(archivist->studio);
    const bool is_awaited = archivist->wish == ORDER_KEEP || menu_screen(menu) != SCREEN_NONE;
    return is_awaited && are_same(&archivist->fetched, &archivist->subject) ? archivist->wish
                                                                            : ORDER_NONE;
}

Order archivist_update(Archivist *archivist, Session *session, const Scene *scene)
{
    look_at_news(archivist, scene);
    look_at_debrief(archivist, scene);
    if (archivist->take.is_saving) {
        try_to_save(archivist, scene);
    }
    return archivist->take.is_coming ? follow_download(archivist, session) : ORDER_NONE;
}
