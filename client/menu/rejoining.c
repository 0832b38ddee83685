/* The banner over a match whose connection is being made again. */
#include "client/menu/screens.h"

#define BANNER_WIDTH 520.0F
#define BANNER_HEIGHT 150.0F
#define BANNER_TOP 70.0F
#define TITLE_DROP 32.0F
#define DETAIL_DROP 66.0F

void rejoining_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    Canvas *canvas = kit->canvas;
    const vec2s top = vec2_of(screen_centre(canvas).x, BANNER_TOP);
    const vec2s corner = vec2_moved(top, -BANNER_WIDTH / 2, 0);
    canvas_panel(canvas, corner, vec2_of(BANNER_WIDTH, BANNER_HEIGHT), COLOUR_PANEL);
    canvas_text(canvas, vec2_moved(top, 0, TITLE_DROP),
                style_label(TYPE_LARGE, COLOUR_CAUTION, ALIGN_CENTRE), "CONNECTION LOST");
    canvas_text(
        canvas, vec2_moved(top, 0, DETAIL_DROP), style_label(TYPE_BODY, COLOUR_INK, ALIGN_CENTRE),
        scene_is_spectated(around->scene) ? "Rejoining, for up to a minute."
                                          : "Rejoining. A bot keeps your seat for a minute.");

    /* The first takes the press of a thumb that was still flying. */
    const Area bar = {vec2_moved(corner, SPACE_MARGIN, BANNER_HEIGHT - SPACE_MARGIN - KIT_ROW),
                      vec2_of(BANNER_WIDTH - 2 * SPACE_MARGIN, KIT_ROW)};
    kit_button_at(kit, area_part(bar, 0, 2), "Keep trying");
    if (kit_button_at(kit, area_part(bar, 1, 2), "Give up")) {
        menu->order = ORDER_LEAVE;
    }
}
