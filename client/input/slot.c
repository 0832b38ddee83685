#include "client/input/slot.h"

const Title *slot_title(Slot slot)
{
    return slot.is_axis ? &AXIS_TITLES[slot.index] : &ACTION_TITLES[slot.index];
}

Source slot_source(const Bindings *bindings, Slot slot)
{
    return slot.is_axis ? bindings->axes[slot.index][slot.family].source
                        : bindings->actions[slot.index][slot.family];
}

static void put(Bindings *bindings, Slot slot, Source source)
{
    if (!slot.is_axis) {
        bindings->actions[slot.index][slot.family] = source;
        return;
    }

    AxisBinding *binding = &bindings->axes[slot.index][slot.family];
    if (source.way != 0) {
        binding->tuning.inverted = source.way < 0;
    }
    binding->source = source;
    binding->source.way = 0;
}

void slot_clear(Bindings *bindings, Slot slot)
{
    put(bindings, slot, (Source){0});
}

static bool overlap(const Devices *devices, Source a, Source b)
{
    return a.kind != SOURCE_NONE && a.kind == b.kind && a.code == b.code &&
           (a.way == b.way || a.way == 0 || b.way == 0) &&
           devices_are_one(devices, a.device, b.device);
}

bool slot_find_rival(const Bindings *bindings, const Devices *devices, Slot slot, Source source,
                     Slot *rival)
{
    source.way = slot.is_axis ? 0 : source.way;
    for (int i = 0; i < ACTION_COUNT + AXIS_COUNT; i++) {
        const bool is_axis = i >= ACTION_COUNT;
        *rival = (Slot){is_axis, is_axis ? i - ACTION_COUNT : i, slot.family};

        const bool is_itself = rival->is_axis == slot.is_axis && rival->index == slot.index;
        if (!is_itself && overlap(devices, source, slot_source(bindings, *rival))) {
            return true;
        }
    }
    return false;
}

void slot_bind(Bindings *bindings, const Devices *devices, Slot slot, Source source)
{
    for (Slot rival; slot_find_rival(bindings, devices, slot, source, &rival);) {
        slot_clear(bindings, rival);
    }
    put(bindings, slot, source);
}

bool slot_can_swap(const Bindings *bindings, Slot slot, Slot rival)
{
    const Source offered = slot_source(bindings, slot);
    return slot.is_axis == rival.is_axis && offered.kind != SOURCE_NONE &&
           !source_is_reserved(offered);
}

void slot_swap(Bindings *bindings, const Devices *devices, Slot slot, Source source, Slot rival)
{
    const Source given_up = slot_source(bindings, slot);
    slot_bind(bindings, devices, slot, source);
    slot_bind(bindings, devices, rival, given_up);
}
