#include "tests/support/debriefs.h"

#include <stdio.h>
#include <string.h>

static TurningPoint turning_point(int number)
{
    TurningPoint point = {.tick = (Tick)number * 60 * TICKS_PER_S};
    if (number < TURNING_POINTS_MAX) {
        point.foe = (Name){"Skua"};
    }
    snprintf(point.what_happened.text, sizeof point.what_happened.text, "Mistake %d", number);
    snprintf(point.what_was_better.text, sizeof point.what_was_better.text, "Remedy %d", number);

    for (int i = 0; i < TURN_PATH_POINTS; i++) {
        const float step = (float)i;
        point.flown_m[i] = vec3_of(140 * lesser(step, 12), -700, 3000);
        point.better_m[i] = vec3_of(700 * sinf(step / 5), -700 * cosf(step / 5), 3000 - 30 * step);
        point.foe_m[i] = vec3_of(160 * step - 600, -900, 3400 - 25 * step);
    }
    return point;
}

PilotDebrief debrief_of_a_match(void)
{
    PilotDebrief debrief = {
        .name = {"Tern"},
        .last_tick = 300 * TICKS_PER_S,
        .kills = 4,
        .deaths = 3,
        .rounds = 400,
        .hits = 52,
        .flying_s = 280,
        .attacking_s = 70,
        .defending_s = 112,
        .turning_point_count = TURNING_POINTS_MAX,
    };
    for (int i = 0; i < PLOT_POINTS; i++) {
        debrief.plot[i] =
            (PlotPoint){i % 40 != 30, 6000 - 50 * (float)(i % 40), sinf((float)i / 7)};
    }
    for (int i = 0; i < TURNING_POINTS_MAX; i++) {
        debrief.turning_points[i] = turning_point(i + 1);
    }
    return debrief;
}

static ChatText longest_of(const Name *name)
{
    ChatText words;
    const size_t length = strlen(name->text);
    size_t size = 0;
    for (; size + length <= CHAT_BYTES_MAX; size += length) {
        memcpy(words.text + size, name->text, length);
    }
    memset(words.text + size, 'W', CHAT_BYTES_MAX - size);
    words.text[CHAT_BYTES_MAX] = '\0';
    return words;
}

void debrief_exaggerate(PilotDebrief *debrief, const Name *name)
{
    debrief->name = *name;
    debrief->last_tick = INT32_MAX;
    debrief->kills = debrief->deaths = UINT16_MAX;
    debrief->rounds = debrief->hits = UINT32_MAX;
    debrief->flying_s = debrief->attacking_s = debrief->defending_s = 1e6F;
    debrief->plot[0].energy_m = UINT16_MAX;
    for (int i = 0; i < TURNING_POINTS_MAX; i++) {
        TurningPoint *point = &debrief->turning_points[i];
        point->foe = *name;
        point->what_happened = point->what_was_better = longest_of(name);
        point->foe_m[i] = vec3_of(WORLD_REACH_M, -WORLD_REACH_M, WORLD_REACH_M);
    }
}
