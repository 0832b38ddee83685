#include "client/ui/notices.h"

#include <stdarg.h>
#include <stdio.h>
#include <utf8proc.h>

#include "client/scene/hazards.h"
#include "client/ui/blackboard.h"
#include "client/ui/objectives.h"
#include "client/ui/theme.h"

#define SILENCE_TOLD_S 0.7F
#define KILL_TOLD_S 2.2F
#define BOUNDARY_TOLD_S 4.0F /* before the jet crosses it */
#define HEADLINE_TOLD_S 3.0F

enum {
    NAME_COLUMNS_MAX = 16,
};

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

/* So that a long name leaves room for the rest of its sentence. */
static Name shortened(Name name)
{
    const utf8proc_uint8_t *text = (const utf8proc_uint8_t *)name.text;
    int bytes = 0;
    int columns = 0;
    while (text[bytes] != '\0') {
        utf8proc_int32_t letter = 0;
        const utf8proc_ssize_t size = utf8proc_iterate(text + bytes, -1, &letter);
        columns += utf8proc_charwidth(letter);
        if (size <= 0 || columns > NAME_COLUMNS_MAX) {
            Name start = {0};
            snprintf(start.text, sizeof start.text, "%.*s…", bytes, name.text);
            return start;
        }
        bytes += (int)size;
    }
    return name;
}

static Notice danger(const View *view)
{
    const FlightState *flight = &view->self.flight;
    const Obstacle obstacle = hazards_obstacle(view);
    if (obstacle == OBSTACLE_LAND) {
        return notice_of(COLOUR_FOE, "PULL UP", "Land ahead");
    }
    if (obstacle == OBSTACLE_SEA) {
        return notice_of(COLOUR_FOE, "PULL UP", "The sea is close");
    }

    if (arena_margin_m(&view->arena, flight->position_m) < 0) {
        const float grace_s = ARENA_GRACE_S - view->self.outside_s;
        return grace_s > 0 ? notice_of(COLOUR_CAUTION, "RETURN TO THE ARENA", "Damage in %d s",
                                       whole_s(grace_s))
                           : notice_of(COLOUR_FOE, "RETURN TO THE ARENA", "You are taking damage");
    }

    if (hazards_is_stalling(view)) {
        return notice_of(COLOUR_CAUTION, "STALL", "Add power and let the nose drop");
    }

    const vec3s soon_m = vec3_along(flight->position_m, flight->velocity_mps, BOUNDARY_TOLD_S);
    if (arena_margin_m(&view->arena, soon_m) < 0) {
        return notice_of(COLOUR_CAUTION, "BOUNDARY AHEAD", "Turn back");
    }
    return NO_NOTICE;
}

static Notice fate(const Scene *scene, SeatId watched)
{
    static const char *const TITLES[DEATH_CAUSE_COUNT] = {
        [DEATH_GUNS] = "SHOT DOWN",         [DEATH_CRASH] = "CRASHED",
        [DEATH_BOUNDARY] = "OUT OF BOUNDS", [DEATH_MISSILE] = "HIT BY A MISSILE",
        [DEATH_COLLISION] = "COLLIDED",
    };

    if (watched != NO_SEAT) {
        return notice_of(COLOUR_INK, "WATCHING", "%s  ·  Fire to switch",
                         shortened(scene_name(scene, watched)).text);
    }
    if (scene->view.self.status == JET_ABSENT) {
        return notice_of(COLOUR_INK, "STAND BY", "You fly as soon as there is a jet for you");
    }

    char outlook[NOTICE_BYTES_MAX / 2] = "Out of this match";
    if (!scene_own_standing(scene).eliminated) {
        snprintf(outlook, sizeof outlook, "Back in %d s", whole_s(scene->respawn_in_s));
    }

    const FeedEntry *death = scene_demise(scene);
    const char *title = death == NULL ? "DESTROYED" : TITLES[death->kill.cause];
    if (death == NULL || death->kill.killer == NO_SEAT) {
        return notice_of(COLOUR_FOE, title, "%s", outlook);
    }
    return notice_of(COLOUR_FOE, title, "by %s  ·  %s", shortened(death->killer).text, outlook);
}

static Notice outcome(const Scene *scene)
{
    const SeatId winner = scene->match.winner;
    const Team side = scene->match.winning_team;
    if (side != TEAM_NONE) {
        const char *verdict = side == scene_own_standing(scene).team ? "Victory" : "Defeat";
        return notice_of(side_ink(side), side == TEAM_RED ? "RED WINS" : "BLUE WINS", "%s",
                         scene_is_spectated(scene) ? "" : verdict);
    }
    if (winner == NO_SEAT) {
        return notice_of(COLOUR_INK, "DRAW", "Nobody wins");
    }
    if (winner == scene->view.seat) {
        return notice_of(COLOUR_OWN, "VICTORY", "You win");
    }
    return notice_of(COLOUR_INK, "MATCH OVER", "%s wins",
                     shortened(scene_name(scene, winner)).text);
}

/* A solo match waits for its pilot, so it has no countdown; nor has a replay. */
static Notice results(const Scene *scene)
{
    const Notice told = outcome(scene);
    const bool has_lobby = scene->match.has_lobby;
    if (scene_is_replayed(scene) || (scene->owns_server && !has_lobby)) {
        return told;
    }
    return notice_of(told.colour, told.title, "%s%s%s in %d s", told.detail,
                     told.detail[0] == '\0' ? "" : "  ·  ", has_lobby ? "Lobby" : "Next match",
                     whole_s(scene->phase_left_s));
}

static Notice fresh_kill(const Scene *scene)
{
    const SeatId own = scene->view.seat;
    for (int i = 0; i < scene->feed_count && scene->feed[i].age_s < KILL_TOLD_S; i++) {
        const Kill *kill = &scene->feed[i].kill;
        const char *victim = scene->feed[i].victim.text;
        if (kill->killer == own) {
            return teams_are_foes(scene->standings[own].team, scene->standings[kill->victim].team)
                       ? notice_of(COLOUR_OWN, "KILL", "%s", victim)
                       : notice_of(COLOUR_FOE, "FRIENDLY FIRE", "%s was on your side",
                                   shortened(scene->feed[i].victim).text);
        }
        if (kill->assistant == own) {
            return notice_of(COLOUR_OWN, "ASSIST", "%s", victim);
        }
    }
    return NO_NOTICE;
}

static Notice round_news(const Scene *scene)
{
    const SeatId winner = scene->headline.announcement.seat;
    if (winner == NO_SEAT) {
        return notice_of(COLOUR_INK, "ROUND DRAWN", "Both are down");
    }

    const int side = scene->match.duellists[1] == winner;
    const bool is_lost =
        !scene_is_spectated(scene) && scene->match.duellists[1 - side] == scene->view.seat;
    const bool is_won = winner == scene->view.seat;
    const Colour unless_won = is_lost ? COLOUR_FOE : COLOUR_INK;
    return notice_of(is_won ? COLOUR_OWN : unless_won, is_lost ? "ROUND LOST" : "ROUND WON",
                     "%s has %d to %d", shortened(scene->headline.name).text,
                     scene->match.side_scores[side], scene->match.side_scores[1 - side]);
}

static Notice flag_news(const Scene *scene)
{
    static const struct {
        const char *ours;
        const char *theirs;
        bool helps_its_side;
    } NEWS[ANNOUNCEMENT_KIND_COUNT] = {
        [ANNOUNCE_FLAG_TAKEN] = {"OUR FLAG IS TAKEN", "WE HAVE THEIR FLAG", false},
        [ANNOUNCE_FLAG_DROPPED] = {"OUR FLAG IS DROPPED", "THEIR FLAG IS DROPPED", true},
        [ANNOUNCE_FLAG_RETURNED] = {"OUR FLAG IS HOME", "THEIR FLAG IS HOME", true},
        [ANNOUNCE_FLAG_CAPTURED] = {"THEY SCORE", "WE SCORE", false},
    };

    const Announcement *news = &scene->headline.announcement;
    const bool is_ours = news->flag == scene_own_standing(scene).team;
    const Colour colour = is_ours == NEWS[news->kind].helps_its_side ? COLOUR_OWN : COLOUR_FOE;
    return notice_of(colour, is_ours ? NEWS[news->kind].ours : NEWS[news->kind].theirs, "%s",
                     news->seat == NO_SEAT ? "Its time ran out" : scene->headline.name.text);
}

/* What there is to tell a pilot who is flying and in no danger. */
static Notice news(const Scene *scene)
{
    const Headline *headline = &scene->headline;
    if (headline->age_s < HEADLINE_TOLD_S && headline->announcement.seat != scene->view.seat) {
        return flag_news(scene);
    }

    const TeamFlag *carried = objectives_carried(&scene->view);
    if (carried != NULL) {
        return notice_of(COLOUR_CAUTION, "YOU HAVE THE FLAG", "Fly through your base within %d s",
                         whole_s(carried->returns_in_s));
    }
    return headline->age_s < HEADLINE_TOLD_S ? flag_news(scene) : fresh_kill(scene);
}

static Notice neutral_flag_news(const Headline *headline)
{
    static const char *const FATES[ANNOUNCEMENT_KIND_COUNT] = {
        [ANNOUNCE_FLAG_TAKEN] = "TAKEN",
        [ANNOUNCE_FLAG_DROPPED] = "DROPPED",
        [ANNOUNCE_FLAG_RETURNED] = "HOME",
        [ANNOUNCE_FLAG_CAPTURED] = "CAPTURED",
    };

    const Announcement *news = &headline->announcement;
    Notice notice = notice_of(side_ink(news->flag), "", "%s",
                              news->seat == NO_SEAT ? "Its time ran out" : headline->name.text);
    snprintf(notice.title, sizeof notice.title, "%s FLAG %s", side_title(news->flag),
             FATES[news->kind]);
    return notice;
}

static Notice warm_up(const Scene *scene)
{
    return notice_of(COLOUR_INK, "WARM-UP", "Weapons are live in %d s",
                     whole_s(scene->phase_left_s));
}

static Notice spectator_news(const Scene *scene, SeatId watched)
{
    if (watched == NO_SEAT) {
        return notice_of(COLOUR_INK, "NOBODY IS FLYING", "You follow the first jet that appears");
    }
    if (scene->match.phase == PHASE_WARM_UP) {
        return warm_up(scene);
    }
    return scene->headline.age_s < HEADLINE_TOLD_S ? neutral_flag_news(&scene->headline)
                                                   : NO_NOTICE;
}

Notice notices_choose(const Scene *scene, SeatId watched)
{
    if (scene->network.silence_s > SILENCE_TOLD_S) {
        return notice_of(COLOUR_CAUTION, "CONNECTION TROUBLE", "The server has gone quiet");
    }
    if (tuition_is_on(&scene->tuition) && scene->tuition.report.stage != LESSON_DRILL) {
        return blackboard_notice(&scene->tuition.report);
    }
    if (scene->match.phase == PHASE_RESULTS) {
        return results(scene);
    }
    if (scene->headline.age_s < HEADLINE_TOLD_S &&
        scene->headline.announcement.kind == ANNOUNCE_ROUND_ENDED) {
        return round_news(scene);
    }
    if (scene_is_spectated(scene)) {
        return spectator_news(scene, watched);
    }
    if (scene->view.self.status != JET_FLYING) {
        return fate(scene, watched);
    }

    const Notice warning = danger(&scene->view);
    if (warning.title[0] != '\0') {
        return warning;
    }
    if (scene->match.phase == PHASE_WARM_UP) {
        return warm_up(scene);
    }
    return news(scene);
}
