/* The commands that change what is played. They hold until the server starts again. */
#include "common/assets/match_flags.h"
#include "server/app/request.h"

/* Reads the operand as the flag of that name would be read. */
static bool read_as_flag(const Request *request, const char *flag, MatchSettings *settings,
                         Error *error)
{
    *settings = *host_match_settings(request->server->host);
    return match_flags_set(settings, flag, word_of_rest(request->rest).text, error) &&
           match_flags_check(settings, request->server->supplies.catalog, error);
}

static bool play_anew(Request *request, const MatchSettings *settings)
{
    Host *host = request->server->host;
    host_set_match_settings(host, settings, true);
    host_announce(host, "An administrator has started a new match.");

    const HostStatus status = host_status(host);
    return request_answer(request, "Now playing %s on %s, with %d bots.", MODE_NAMES[status.mode],
                          status.map, status.bots);
}

static bool change(Request *request, const char *flag)
{
    MatchSettings settings;
    Error error;
    return read_as_flag(request, flag, &settings, &error)
               ? play_anew(request, &settings)
               : request_refuse(request, "%s", error.text);
}

bool admin_map(Request *request)
{
    return change(request, "map");
}

bool admin_mode(Request *request)
{
    return change(request, "mode");
}

bool admin_bots(Request *request)
{
    MatchSettings settings;
    Error error;
    if (read_as_flag(request, "fill", &settings, &error)) {
        return play_anew(request, &settings);
    }
    if (read_as_flag(request, "skill", &settings, &error)) {
        host_set_skill(request->server->host, settings.skill);
        return request_answer(request, "The bots are now %s.", SKILL_NAMES[settings.skill]);
    }
    return request_refuse(request, "%s, or a number of seats from 0 to %d", error.text, SEATS_MAX);
}
