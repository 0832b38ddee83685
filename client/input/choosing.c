#include "client/input/choosing.h"

Team choosing_side(const Scene *scene)
{
    const Team asked = scene->choice.team;
    return asked != TEAM_NONE ? asked : scene_own_standing(scene).team;
}

bool choosing_take_event(const Scene *scene, const SDL_Event *event, Action action, Choice *choice)
{
    const int aircraft_count = scene->view.catalog->aircraft_count;
    const int digit = action == NO_ACTION ? bindings_digit(event) : 0;

    *choice = scene->choice;
    if (scene_is_spectated(scene)) {
        return false;
    }
    if (digit > 0 && digit <= aircraft_count) {
        choice->aircraft = (uint8_t)(digit - 1);
    } else if (action == ACTION_NEXT_AIRCRAFT) {
        choice->aircraft = (uint8_t)((choice->aircraft + 1) % aircraft_count);
    } else if (action == ACTION_OTHER_SIDE && scene_has_sides(scene)) {
        choice->team = team_opposite(choosing_side(scene));
    } else {
        return false;
    }
    return true;
}
