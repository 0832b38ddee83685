#include "client/menu/emblem.h"
#include "client/menu/screens.h"
#include "common/sys/clock.h"

#define EMBLEM_RADIUS 64.0F
#define EMBLEM_LAP_S 2.0

bool joining_wait(Kit *kit, const char *title, const char *subtitle)
{
    kit_page(kit, title, subtitle);
    const float laps = (float)fmod(clock_now_s() / EMBLEM_LAP_S, 1);
    emblem_draw(kit->canvas, vec2_of(PAGE_WIDTH / 2, screen_centre(kit->canvas).y), EMBLEM_RADIUS,
                2 * GLM_PIf * laps);

    kit_skip_to_foot(kit, 1);
    return kit_button(kit, "Cancel");
}

void joining_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const bool cancels = around->venue == VENUE_JOINED
                             ? joining_wait(kit, "JOINING", bookmark_title(around->server))
                             : joining_wait(kit, "STARTING", "Setting up the match");
    if (cancels) {
        menu->order = ORDER_LEAVE;
    }
}
