/* The status and the leaderboard, for other programs to show. */
#include <cJSON.h>
#include <inttypes.h>
#include <math.h>

#include "server/web/dashboard.h"

static bool print_and_delete(FILE *page, cJSON *object)
{
    char *line = cJSON_PrintUnformatted(object);
    const bool is_printed = line != NULL && fprintf(page, "%s\n", line) > 0;
    cJSON_free(line);
    cJSON_Delete(object);
    return is_printed;
}

bool dashboard_print_status(FILE *page, const Pulse *pulse)
{
    cJSON *object = cJSON_Parse(status_json(&pulse->status).text);
    cJSON_AddNumberToObject(object, "spectators", pulse->spectators);
    cJSON_AddStringToObject(object, "key", key_text(&pulse->key).text);
    return print_and_delete(page, object);
}

static cJSON *career_json(const Career *career)
{
    char tag[2 * sizeof career->tag + 1];
    snprintf(tag, sizeof tag, "%08" PRIx32, career->tag);

    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "rank", career->rank);
    cJSON_AddStringToObject(object, "name", career->name.text);
    cJSON_AddStringToObject(object, "tag", tag);
    cJSON_AddNumberToObject(object, "rating", round((double)career->rating.value));
    cJSON_AddNumberToObject(object, "deviation", round((double)career->rating.deviation));
    cJSON_AddNumberToObject(object, "matches", career->matches);
    cJSON_AddNumberToObject(object, "wins", career->wins);
    cJSON_AddNumberToObject(object, "kills", career->kills);
    cJSON_AddNumberToObject(object, "deaths", career->deaths);
    cJSON_AddNumberToObject(object, "accuracy",
                            round(1000 * (double)career_accuracy(career)) / 1000);
    cJSON_AddNumberToObject(object, "captures", career->captures);
    return object;
}

bool dashboard_print_leaders(FILE *page, const Leaders *leaders)
{
    cJSON *object = cJSON_CreateObject();
    cJSON *pilots = cJSON_AddArrayToObject(object, "pilots");
    for (int i = 0; i < leaders->count && pilots != NULL; i++) {
        cJSON_AddItemToArray(pilots, career_json(&leaders->careers[i]));
    }
    return print_and_delete(page, object);
}
