#include "server/host/owner.h"

#include "server/match/lobby.h"

void owner_obey(Match *match, const OwnerCommand *command, bool is_alone, const Catalog *catalog)
{
    const bool is_in_lobby = match->status.phase == PHASE_LOBBY;
    switch (command->kind) {
    case OWNER_PAUSE:
        match->status.is_paused = is_alone && !is_in_lobby;
        break;
    case OWNER_RESUME:
        match->status.is_paused = false;
        break;
    case OWNER_RESTART:
        if (!is_in_lobby) {
            match->status.is_paused = false;
            match_restart(match, catalog);
        }
        break;
    case OWNER_START:
        if (is_in_lobby) {
            match_restart(match, catalog);
        }
        break;
    case OWNER_RETURN_TO_LOBBY:
        if (match->settings.has_lobby && !is_in_lobby) {
            match_open_next(match, catalog);
        }
        break;
    case OWNER_SET_RULES:
        lobby_set_rules(match, command->rules, catalog);
        break;
    case OWNER_CLAIM:
    case OWNER_SET_OPENNESS: /* these are the host's business */
    case OWNER_REWIND:
    case OWNER_COMMAND_COUNT:
        break;
    }
}
