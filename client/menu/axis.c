/* One axis: what it is bound to, its tuning, and a graph of both that moves with the hand. */
#include "client/menu/screens.h"

#define GRAPH_HEIGHT 180.0F
#define GRAPH_INSET 12.0F
#define GRAPH_OPACITY 0.07F
#define CROSS_OPACITY 0.3F
#define HAND_RADIUS 7.0F

enum {
    GRAPH_STEPS = 100,
};

void axis_open(Menu *menu, const Surroundings *around, Slot slot)
{
    menu->rebinding.slot = slot;
    menu_open(menu, SCREEN_AXIS);
    if (slot_source(&around->preferences->bindings, slot).kind == SOURCE_NONE) {
        binding_open(menu, around, slot);
    }
}

/* Both run from -1 to 1. */
static vec2s graph_point(Area graph, float travel, float asked)
{
    const vec2s half = glms_vec2_scale(graph.size, 0.5F);
    return vec2_moved(graph.corner, half.x + travel * (half.x - GRAPH_INSET),
                      half.y - asked * (half.y - GRAPH_INSET));
}

static void draw_graph(Kit *kit, const Devices *devices, const AxisBinding *binding, Axis axis)
{
    Canvas *canvas = kit->canvas;
    const Area graph = {kit->next.corner, vec2_of(kit->next.size.x, GRAPH_HEIGHT)};
    const Colour faint = colour_faded(COLOUR_INK, CROSS_OPACITY);
    canvas_panel(canvas, graph.corner, graph.size, colour_faded(COLOUR_INK, GRAPH_OPACITY));
    canvas_line(canvas, graph_point(graph, -1, 0), graph_point(graph, 1, 0), STROKE_FINE, faint);
    canvas_line(canvas, graph_point(graph, 0, -1), graph_point(graph, 0, 1), STROKE_FINE, faint);

    vec2s curve[GRAPH_STEPS + 1];
    for (int i = 0; i <= GRAPH_STEPS; i++) {
        const float travel = mix(-1, 1, (float)i / GRAPH_STEPS);
        curve[i] = graph_point(graph, travel, tuning_apply(binding->tuning, axis, travel));
    }
    canvas_path(canvas, curve, GRAPH_STEPS + 1, STROKE_BOLD, COLOUR_INK);

    float reading = 0;
    if (devices_read_axis(devices, binding->source, &reading)) {
        const float travel = axis_travel(axis, binding->source, reading);
        canvas_disc(canvas, graph_point(graph, travel, tuning_apply(binding->tuning, axis, travel)),
                    HAND_RADIUS, COLOUR_OWN);
    }

    kit->next.corner.y += GRAPH_HEIGHT + KIT_PADDING;
    canvas_print(canvas, kit->next.corner, style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT),
                 "Across: your hand. Up: %s.", AXIS_TITLES[axis].positive);
}

void axis_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const Slot slot = menu->rebinding.slot;
    AxisBinding *binding = &around->preferences->bindings.axes[slot.index][slot.family];
    const Source source = binding->source;

    const char *any = slot.family == FAMILY_GAMEPAD ? "Gamepad" : "Stick, throttle or pedals";
    kit_page(kit, slot_title(slot)->label,
             source.kind == SOURCE_JOY_AXIS ? devices_name_of(around->devices, source.device)
                                            : any);

    if (kit_link(kit, "Bound to",
                 source.kind == SOURCE_NONE ? "Nothing" : source_label(source).text)) {
        binding_open(menu, around, slot);
    }
    kit_toggle(kit, "Inverted", &binding->tuning.inverted);
    kit_slider(kit, "Dead zone", &binding->tuning.dead_zone, DEAD_ZONE_SCALE);
    kit_explain(kit, slot.index == AXIS_THROTTLE
                         ? "Raise it if the lever cannot reach idle or full power."
                         : "Raise it if the jet or the view drifts by itself.");
    kit_slider(kit, "Curve", &binding->tuning.curve, CURVE_SCALE);
    kit_explain(kit, "More makes small moves finer.");
    kit_slider(kit, "Sensitivity", &binding->tuning.sensitivity, SENSITIVITY_SCALE);
    kit_explain(kit, "More reaches the limit with less travel.");

    kit_space(kit);
    draw_graph(kit, around->devices, binding, (Axis)slot.index);
    kit_space(kit);
    kit_show_explanation(kit);

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Done")) {
        menu_back(menu);
    }
}
