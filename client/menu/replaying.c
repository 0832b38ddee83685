/* The words for a recording, and the ways from other screens to a replay. */
#include <stdio.h>
#include <time.h>

#include "client/menu/planning.h"
#include "client/menu/screens.h"
#include "client/ui/deck.h"

#define PERCENT 100.0F

Phrase replaying_date(int64_t date_s)
{
    const time_t date = (time_t)date_s;
    const struct tm *local = localtime(&date);
    Phrase words = {"Undated"};
    if (local != NULL) {
        strftime(words.text, sizeof words.text, "%d %b %Y, %H:%M", local);
    }
    return words;
}

Phrase replaying_match(const RecordingLabel *label)
{
    return phrase_of("%s  ·  %s", MODE_WORDS[label->mode].title, label->map.text);
}

Phrase replaying_length(const RecordingLabel *label)
{
    return deck_clock(ticks_between(label->first_tick, label->last_tick));
}

Phrase replaying_size(uint64_t bytes)
{
    const double megabytes = (double)bytes / BYTES_PER_MB;
    return megabytes < 1 ? phrase_of("%.0f kB", ceil(megabytes * 1000))
                         : phrase_of("%.1f MB", megabytes);
}

static ReplaySpot spot_of(const char *path, SeatId seat, const TurningPoint *point)
{
    ReplaySpot spot = {.seat = seat, .has_turning_point = point != NULL};
    snprintf(spot.file.text, sizeof spot.file.text, "%s", path != NULL ? path : "");
    if (point != NULL) {
        spot.turning_point = *point;
        spot.tick = point->tick;
    }
    return spot;
}

void replay_open(Menu *menu, const char *path, SeatId seat, const TurningPoint *point)
{
    menu->spot = spot_of(path, seat, point);
    menu->spot.tick -= point != NULL ? LEAD_IN_TICKS : 0;
    menu->order = ORDER_WATCH;
}

void replay_fly_again(Menu *menu, const char *path, SeatId seat, const TurningPoint *point)
{
    menu->spot = spot_of(path, seat, point);
    menu->order = ORDER_FLY_AGAIN;
}

bool take_is_offered(const Surroundings *around)
{
    return around->take != NULL && around->take->can_keep;
}

static Phrase watch_label(const Take *take, bool is_brief)
{
    if (take->is_coming) {
        return phrase_of("Fetching %.0f%%", (double)(take->share * PERCENT));
    }
    if (take->is_earlier) {
        return phrase_of("%s", is_brief ? "Last replay" : "Watch the last match");
    }
    return phrase_of("%s", is_brief ? "Replay" : "Watch the replay");
}

void take_offer(Menu *menu, const Surroundings *around, Area watch, Area keep)
{
    Kit *kit = &menu->kit;
    const Take *take = around->take;
    const bool is_brief = watch.size.x < PAGE_WIDTH / 3;
    if (take->can_watch && kit_button_at(kit, watch, watch_label(take, is_brief).text)) {
        const SeatId seat = (SeatId)(take->is_earlier ? NO_SEAT : around->scene->view.seat);
        replay_open(menu, NULL, seat, NULL);
    }

    const char *offer = is_brief ? "Keep" : "Keep the recording";
    if (kit_button_at(kit, keep, take->is_kept ? "Kept" : offer)) {
        menu->order = ORDER_KEEP;
    }
}

void saved_match_link(Menu *menu, const Surroundings *around)
{
    const SavedMatch *saved = around->saved;
    if (saved == NULL || !saved_match_exists(saved)) {
        return;
    }
    const Phrase detail = phrase_of("%s  ·  %s", replaying_match(&saved->label).text,
                                    replaying_date(saved->label.date_s).text);
    if (kit_lead_button(&menu->kit, "Resume", detail.text)) {
        menu->spot = saved->spot;
        menu->order = ORDER_RESUME_SAVED;
    }
}
