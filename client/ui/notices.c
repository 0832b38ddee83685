#include "client/ui/notices.h"

#include <stdarg.h>
#include <stdio.h>

#define SILENCE_TOLD_S 0.7F
#define KILL_TOLD_S 2.2F
#define BOUNDARY_TOLD_S 4.0F /* before the jet crosses it */
#define SEA_TOLD_S 5.0F
#define STALL_AUTHORITY 0.6F

#define NO_NOTICE ((Notice){0})

Notice notice_of(Colour colour, const char *title, const char *detail_format, ...)
{
    Notice notice = {.colour = colour};
    snprintf(notice.title, sizeof notice.title, "%s", title);

    va_list arguments;
    va_start(arguments, detail_format);
    vsnprintf(notice.detail, sizeof notice.detail, detail_format, arguments);
    va_end(arguments);
    return notice;
}

static double whole_s(float seconds)
{
    return (double)ceilf(greater(seconds, 0));
}

static Notice danger(const View *view)
{
    const FlightState *flight = &view->self.flight;
    if (flight->position_m.z + flight->velocity_mps.z * SEA_TOLD_S < 0) {
        return notice_of(COLOUR_FOE, "PULL UP", "The sea is close");
    }

    if (arena_margin_m(&view->arena, flight->position_m) < 0) {
        const float grace_s = ARENA_GRACE_S - view->self.outside_s;
        return grace_s > 0 ? notice_of(COLOUR_CAUTION, "RETURN TO THE ARENA", "Damage in %.0f s",
                                       whole_s(grace_s))
                           : notice_of(COLOUR_FOE, "RETURN TO THE ARENA", "You are taking damage");
    }

    if (flight_read(flight, view_airframe(view)).authority < STALL_AUTHORITY) {
        return notice_of(COLOUR_CAUTION, "STALL", "Add power and let the nose drop");
    }

    const vec3s soon_m = vec3_along(flight->position_m, flight->velocity_mps, BOUNDARY_TOLD_S);
    if (arena_margin_m(&view->arena, soon_m) < 0) {
        return notice_of(COLOUR_CAUTION, "BOUNDARY AHEAD", "Turn back");
    }
    return NO_NOTICE;
}

static const FeedEntry *own_death(const Scene *scene)
{
    for (int i = 0; i < scene->feed_count; i++) {
        if (scene->feed[i].kill.victim == scene->view.seat) {
            return &scene->feed[i];
        }
    }
    return NULL;
}

static Notice fate(const Scene *scene, SeatId watched)
{
    static const char *const TITLES[DEATH_CAUSE_COUNT] = {
        [DEATH_GUNS] = "SHOT DOWN",
        [DEATH_CRASH] = "CRASHED",
        [DEATH_BOUNDARY] = "OUT OF BOUNDS",
        [DEATH_MISSILE] = "SHOT DOWN",
        [DEATH_COLLISION] = "COLLIDED",
    };

    if (watched != NO_SEAT) {
        return notice_of(COLOUR_INK, "WATCHING", "%s  ·  fire to switch",
                         scene->standings[watched].name.text);
    }
    if (scene->view.self.status == JET_ABSENT) {
        return notice_of(COLOUR_INK, "STAND BY", "You fly as soon as there is a jet for you");
    }

    char outlook[NOTICE_BYTES_MAX / 2] = "You fly again in the next match";
    if (!scene->standings[scene->view.seat].eliminated) {
        snprintf(outlook, sizeof outlook, "Back in %.0f s", whole_s(scene->respawn_in_s));
    }

    const FeedEntry *death = own_death(scene);
    const char *title = death == NULL ? "DESTROYED" : TITLES[death->kill.cause];
    if (death == NULL || death->kill.killer == NO_SEAT) {
        return notice_of(COLOUR_FOE, title, "%s", outlook);
    }
    return notice_of(COLOUR_FOE, title, "by %s  ·  %s", death->killer.text, outlook);
}

static Notice results(const Scene *scene)
{
    const SeatId winner = scene->match.winner;
    const double next_s = whole_s(scene->phase_left_s);
    if (winner == NO_SEAT) {
        return notice_of(COLOUR_INK, "DRAW", "Next match in %.0f s", next_s);
    }
    if (winner == scene->view.seat) {
        return notice_of(COLOUR_OWN, "VICTORY", "Next match in %.0f s", next_s);
    }
    return notice_of(COLOUR_INK, "MATCH OVER", "%s wins  ·  Next match in %.0f s",
                     scene->standings[winner].name.text, next_s);
}

static Notice fresh_kill(const Scene *scene)
{
    for (int i = 0; i < scene->feed_count && scene->feed[i].age_s < KILL_TOLD_S; i++) {
        if (scene->feed[i].kill.killer == scene->view.seat) {
            return notice_of(COLOUR_OWN, "KILL", "%s", scene->feed[i].victim.text);
        }
    }
    return NO_NOTICE;
}

Notice notices_choose(const Scene *scene, SeatId watched)
{
    if (scene->network.silence_s > SILENCE_TOLD_S) {
        return notice_of(COLOUR_CAUTION, "CONNECTION TROUBLE", "The server has gone quiet");
    }
    if (scene->match.phase == PHASE_RESULTS) {
        return results(scene);
    }
    if (scene->view.self.status != JET_FLYING) {
        return fate(scene, watched);
    }

    const Notice warning = danger(&scene->view);
    if (warning.title[0] != '\0') {
        return warning;
    }
    if (scene->match.phase == PHASE_WARM_UP) {
        return notice_of(COLOUR_INK, "WARM-UP", "Guns are live in %.0f s",
                         whole_s(scene->phase_left_s));
    }
    return fresh_kill(scene);
}
