#include "proto/wire/owner_command.h"

#include "common/world/catalog.h"
#include "proto/wire/society.h"

static void wire_rules(Wire *wire, Rules *rules)
{
    rules->mode = wire_choice(wire, rules->mode, MODE_COUNT);
    wire_u8(wire, &rules->map, 0, MAPS_MAX - 1);
    wire_u16(wire, &rules->fill, 0, SEATS_MAX);
    rules->skill = wire_choice(wire, rules->skill, SKILL_ID_COUNT);
}

void wire_owner_command(Wire *wire, OwnerCommand *command)
{
    wire_bytes(wire, command->secret.bytes, SECRET_BYTES);
    command->kind = wire_byte_choice(wire, command->kind, OWNER_COMMAND_COUNT);
    if (command->kind == OWNER_SET_RULES) {
        wire_rules(wire, &command->rules);
    } else if (command->kind == OWNER_SET_OPENNESS) {
        wire_openness(wire, &command->openness);
    }
}
