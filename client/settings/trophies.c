#include "client/settings/trophies.h"

#include <cJSON.h>
#include <string.h>

/* The count, where there is none. */
static int find(const Trophies *trophies, const Name *lesson)
{
    int place = 0;
    while (place < trophies->count && strcmp(trophies->won[place].lesson.text, lesson->text) != 0) {
        place++;
    }
    return place;
}

Medal trophies_medal(const Trophies *trophies, const Name *lesson)
{
    const int place = find(trophies, lesson);
    return place < trophies->count ? trophies->won[place].medal : MEDAL_NONE;
}

bool trophies_award(Trophies *trophies, const Name *lesson, Medal medal)
{
    if (medal <= trophies_medal(trophies, lesson)) {
        return false;
    }

    int place = find(trophies, lesson);
    if (place == LESSONS_MAX) {
        place--;
        memmove(trophies->won, trophies->won + 1, (size_t)place * sizeof(Trophy));
    } else if (place == trophies->count) {
        trophies->count++;
    }
    trophies->won[place] = (Trophy){*lesson, medal};
    return true;
}

void trophies_read(Json list, Trophies *trophies)
{
    const int count = json_count(list, 0, LESSONS_MAX);
    for (int i = 0; i < count; i++) {
        Json object = json_item(list, i);
        const Json id = json_member(&object, "lesson");
        Name lesson = {0};
        if (!name_set(&lesson, json_text(id))) {
            json_refuse(id, NAME_RULE);
        }
        trophies_award(trophies, &lesson,
                       (Medal)json_choice(json_member(&object, "medal"), MEDAL_NAMES, MEDAL_COUNT));
        json_end_object(&object);
    }
}

cJSON *trophies_write(const Trophies *trophies)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < trophies->count; i++) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "lesson", trophies->won[i].lesson.text);
        cJSON_AddStringToObject(object, "medal", MEDAL_NAMES[trophies->won[i].medal]);
        cJSON_AddItemToArray(list, object);
    }
    return list;
}
