#include "server/host/ledger.h"

#include "server/match/adaptation.h"
#include "server/match/score.h"

enum {
    /* A match counts for those who sat through a quarter of it, so nobody drops in for a win. */
    SHARE_TO_SIT_THROUGH = 4,
};

void ledger_open_account(Ledger *ledger, const Match *match, SeatId seat, const PublicKey *key)
{
    const OwnJet *jet = &match->world.jets[seat].own;
    ledger->accounts[seat] = (Account){
        .is_open = true,
        .key = *key,
        .entry = NO_ENTRY,
        .rounds_fired = jet->rounds_fired,
        .hits_scored = jet->hits_scored,
    };
}

void ledger_close_account(Ledger *ledger, SeatId seat)
{
    ledger->accounts[seat].is_open = false;
}

/* The count of the entries, for a key that has none. */
static int index_of(const Record *record, const PublicKey *key)
{
    int index = 0;
    while (index < record->entry_count && !keys_match(&record->entries[index].key, key)) {
        index++;
    }
    return index;
}

Entry *ledger_entry_of(Ledger *ledger, const PublicKey *key)
{
    const int index = index_of(&ledger->record, key);
    return index < ledger->record.entry_count ? &ledger->record.entries[index] : NULL;
}

static int enrol(Record *record, const PublicKey *key, const Name *name)
{
    const int index = index_of(record, key);
    if (index == record->entry_count) {
        record->entries[record->entry_count++] = (Entry){.key = *key};
    }
    record->entries[index].name = *name;
    return index;
}

static int entry_in(const Ledger *ledger, SeatId seat)
{
    const bool is_open = seat != NO_SEAT && ledger->accounts[seat].is_open;
    return is_open ? ledger->accounts[seat].entry : NO_ENTRY;
}

static void note_seat(Ledger *ledger, const Match *match, SeatId seat)
{
    Account *account = &ledger->accounts[seat];
    if (match->is_practice) {
        const PublicKey key = account->key;
        ledger_open_account(ledger, match, seat, &key);
        return;
    }
    if (account->entry == NO_ENTRY) {
        account->entry = enrol(&ledger->record, &account->key, &match->seats[seat].standing.name);
    }

    const OwnJet *jet = &match->world.jets[seat].own;
    Entry *entry = &ledger->record.entries[account->entry];
    entry->ticks_seated++;
    entry->habits = match->habits[seat];
    entry->rounds += (uint16_t)(jet->rounds_fired - account->rounds_fired);
    entry->hits += (uint16_t)(jet->hits_scored - account->hits_scored);
    account->rounds_fired = jet->rounds_fired;
    account->hits_scored = jet->hits_scored;
}

static void note_kill(Ledger *ledger, const Match *match, const Kill *kill)
{
    Record *record = &ledger->record;
    const int loser = entry_in(ledger, kill->victim);
    const int winner = entry_in(ledger, kill->killer);
    if (loser != NO_ENTRY) {
        record->entries[loser].deaths++;
    }
    if (winner == loser || !score_is_earned(match, kill->killer, kill->victim)) {
        return;
    }

    /* A person with no account is a second game of somebody's key, and no fair opponent. */
    const SeatId own = (SeatId)(winner == NO_ENTRY ? kill->victim : kill->killer);
    const SeatId other = (SeatId)(winner == NO_ENTRY ? kill->killer : kill->victim);
    const bool is_bot = match->seats[other].standing.occupant == OCCUPANT_BOT;
    if ((winner == NO_ENTRY || loser == NO_ENTRY) && !is_bot) {
        return;
    }
    if (winner != NO_ENTRY) {
        record->entries[winner].kills++;
    }
    const Level level = adaptation_level_against(match, other, own);
    record->bouts[record->bout_count++] = (Bout){(int16_t)winner, (int16_t)loser, level};
}

void ledger_note_tick(Ledger *ledger, const Match *match)
{
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        if (ledger->accounts[seat].is_open) {
            note_seat(ledger, match, seat);
        }
    }
    if (match->is_practice) {
        return;
    }

    for (int i = 0; i < match->world.kill_count; i++) {
        note_kill(ledger, match, &match->world.kills[i]);
    }
    for (int i = 0; i < match->announcement_count; i++) {
        const int entry = entry_in(ledger, match->announcements[i].seat);
        if (match->announcements[i].kind == ANNOUNCE_FLAG_CAPTURED && entry != NO_ENTRY) {
            ledger->record.entries[entry].captures++;
        }
    }
}

bool ledger_is_full(const Ledger *ledger)
{
    return ledger->record.entry_count > ENTRIES_MAX - SEATS_MAX ||
           ledger->record.bout_count > BOUTS_MAX - SEATS_MAX;
}

static Name winner_of(const Match *match)
{
    Name winner = {0};
    if (match->status.winning_team != TEAM_NONE) {
        name_set(&winner, TEAM_NAMES[match->status.winning_team]);
    } else if (match->status.winner != NO_SEAT) {
        winner = match->seats[match->status.winner].standing.name;
    }
    return winner;
}

void ledger_note_result(Ledger *ledger, const Match *match, int32_t ticks, const Catalog *catalog)
{
    const MatchStatus *status = &match->status;
    Record *record = &ledger->record;
    record->has_result = !match->is_practice;
    record->result = (Result){
        .mode = status->mode,
        .map = catalog->maps[status->terrain.map].id,
        .winner = winner_of(match),
        .seconds = ticks / TICKS_PER_S,
    };

    const bool had_rivals = match->settings.slots - match_count(match, OCCUPANT_NONE) > 1;
    for (SeatId seat = 0; seat < match->settings.slots && had_rivals; seat++) {
        if (entry_in(ledger, seat) == NO_ENTRY) {
            continue;
        }
        const Team team = match->seats[seat].standing.team;
        Entry *entry = &record->entries[entry_in(ledger, seat)];
        entry->has_finished = (int32_t)entry->ticks_seated >= ticks / SHARE_TO_SIT_THROUGH;
        entry->has_won =
            entry->has_finished &&
            (status->winner == seat || (team != TEAM_NONE && team == status->winning_team));
    }
}

bool ledger_turn_page(Ledger *ledger, Record *page)
{
    Record *written = &ledger->record;
    if (!written->has_result && written->entry_count == 0) {
        return false;
    }

    record_copy(page, written);
    written->has_result = false;
    written->entry_count = 0;
    written->bout_count = 0;

    for (SeatId seat = 0; seat < SEATS_MAX; seat++) {
        ledger->accounts[seat].entry = NO_ENTRY;
    }
    return true;
}
