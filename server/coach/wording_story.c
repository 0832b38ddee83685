/* What happened: where the danger was, what the pilot did about it, and how it ended. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "server/coach/wording.h"

#define AHEAD_COSINE 0.5F
#define HEAD_ON_COSINE 0.85F
#define STRAIGHT_G 2.5F
#define GENTLE_G 4.5F
#define OVERTAKING_MPS 70.0F
#define DIVE_SINE 0.17F
#define ROUNDED_TO_M 50.0F

/* Of the speed at which the bots like to turn. */
#define FAST_SHARE 1.3F
#define SLOW_SHARE 0.6F

void wording_add(ChatText *text, const char *format, ...)
{
    const size_t length = strlen(text->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text->text + length, sizeof text->text - length, format, arguments);
    va_end(arguments);
}

/* The turning point, as the story needs it. */
typedef struct Story {
    const Episode *episode;
    const Proposal *proposal;
    const Beat *then;
    const FlightState *jet;
    float speed_share;
    float load_g;
    int left_s;
} Story;

static int rounded_m(float length_m)
{
    return (int)(greater(roundf(length_m / ROUNDED_TO_M), 1) * ROUNDED_TO_M);
}

static float cosine_to(const FlightState *from, vec3s place_m)
{
    return glms_vec3_dot(vec3_unit(glms_vec3_sub(place_m, from->position_m)),
                         vec3_unit(from->velocity_mps));
}

/* Such as "600 m behind you, on your left". */
static void add_place(ChatText *text, const FlightState *jet, vec3s place_m)
{
    static const char *const ASIDE[BEND_COUNT] = {"", ", on your left", ", on your right",
                                                  ", and above", ", and below"};
    static const char *const ABEAM[BEND_COUNT] = {"away", "to your left", "to your right",
                                                  "above you", "below you"};

    const vec3s offset_m = glms_vec3_sub(place_m, jet->position_m);
    const Bend bend = bend_towards(jet->velocity_mps, offset_m);
    const float ahead = cosine_to(jet, place_m);
    wording_add(text, "%d m ", rounded_m(glms_vec3_norm(offset_m)));
    if (fabsf(ahead) < AHEAD_COSINE) {
        wording_add(text, "%s", ABEAM[bend]);
    } else {
        wording_add(text, "%s%s", ahead > 0 ? "ahead of you" : "behind you", ASIDE[bend]);
    }
}

static void add_foe(ChatText *text, const Story *story)
{
    wording_add(text, "%s was ", story->episode->foe.text);
    add_place(text, story->jet, story->then->situation.foe.flight.position_m);
}

static bool is_a_roll(Manoeuvre manoeuvre)
{
    return manoeuvre >= MANOEUVRE_BARREL_ROLL_LEFT && manoeuvre <= MANOEUVRE_JINK_RIGHT;
}

static const char *fault_under_fire(const Story *story)
{
    const FlightState *foe = &story->then->situation.foe.flight;
    if (cosine_to(story->jet, foe->position_m) > HEAD_ON_COSINE &&
        cosine_to(foe, story->jet->position_m) > HEAD_ON_COSINE) {
        return "You met head-on, where each has a shot at the other";
    }
    if (story->load_g < STRAIGHT_G) {
        return "You flew almost straight, which makes an easy target";
    }
    if (story->speed_share < SLOW_SHARE) {
        return "You were too slow to turn well";
    }
    if (story->load_g < GENTLE_G) {
        return "You turned too gently to get out of the way";
    }
    if (story->speed_share > FAST_SHARE) {
        return "You were too fast to turn tightly";
    }
    return is_a_roll(story->proposal->flown)
               ? "You rolled and dodged, but stayed in front of the guns"
               : "You turned hard, but in a way that let the guns follow";
}

static void tell_of_guns(ChatText *text, const Story *story)
{
    add_foe(text, story);
    wording_add(text, ". %s, and you were shot down %d s later.", fault_under_fire(story),
                story->left_s);
}

static const char *fault_in_attack(const Story *story)
{
    const FlightState *foe = &story->then->situation.foe.flight;
    const vec3s sight = vec3_unit(glms_vec3_sub(foe->position_m, story->jet->position_m));
    const float closing_mps =
        glms_vec3_dot(glms_vec3_sub(story->jet->velocity_mps, foe->velocity_mps), sight);
    const Manoeuvre better = story->proposal->remedy.legs[0];

    if (better == MANOEUVRE_SADDLE && closing_mps > OVERTAKING_MPS) {
        return "You closed in too fast to hold your aim";
    }
    if (episode_rounds(story->episode, story->proposal->beat, LEG_BEATS) == 0) {
        return better == story->proposal->flown ? "A shot was there and you did not fire"
                                                : "You did not bring your guns to bear";
    }
    return story->load_g < GENTLE_G ? "You turned too gently to keep your guns on"
                                    : "Your turn took your guns off the target";
}

static void tell_of_chance(ChatText *text, const Story *story)
{
    add_foe(text, story);
    wording_add(text, ". %s, and your foe got away.", fault_in_attack(story));
}

static void tell_of_missile(ChatText *text, const Story *story)
{
    const Episode *episode = story->episode;
    const bool flared = episode_flared(episode, story->proposal->beat);
    const char *turn = story->load_g < STRAIGHT_G ? "flew almost straight"
                       : story->load_g < GENTLE_G ? "turned only gently"
                                                  : "turned hard";
    const char *flares = flared                    ? "your flares did not fool it"
                         : story->then->flares > 0 ? "dropped no flare"
                                                   : "had no flares left";

    wording_add(text, "A missile%s%s was ", episode->foe.text[0] != '\0' ? " from " : "",
                episode->foe.text);
    add_place(text, story->jet, story->then->missile.missile.motion.position_m);
    wording_add(text, ". You %s and %s. It hit you %d s later.", turn, flares, story->left_s);
}

static void tell_of_ground(ChatText *text, const Story *story, const Terrain *terrain)
{
    const vec3s at_m = story->jet->position_m;
    const vec3s end_m = story->episode->end_m;
    const bool hit_land = terrain_height_m(terrain, end_m.x, end_m.y) > 0;
    const float climb = vec3_unit(story->jet->velocity_mps).z;

    wording_add(text, "You were %d m above the %s",
                rounded_m(at_m.z - terrain_height_m(terrain, at_m.x, at_m.y)),
                hit_land ? "ground" : "sea");
    if (climb < -DIVE_SINE) {
        wording_add(text, ", diving at %ld degrees",
                    lroundf(asinf(lesser(-climb, 1)) / RADIANS_PER_DEGREE));
    } else if (end_m.z > at_m.z) {
        wording_add(text, ", with higher land ahead");
    }
    wording_add(text, ". You did not pull up in time, and crashed %d s later.", story->left_s);
}

static void tell_of_boundary(ChatText *text, const Story *story)
{
    const float margin_m = arena_margin_m(&story->then->situation.arena, story->jet->position_m);
    wording_add(text,
                "You were %d m %s the edge of the arena. You stayed outside for too long, and your "
                "jet was destroyed %d s later.",
                rounded_m(fabsf(margin_m)), margin_m > 0 ? "from" : "beyond", story->left_s);
}

static void tell_of_collision(ChatText *text, const Story *story)
{
    add_foe(text, story);
    wording_add(text, ". Neither of you gave way, and you collided %d s later.", story->left_s);
}

ChatText wording_what_happened(const Episode *episode, const Proposal *proposal,
                               const CoachKit *kit)
{
    const Beat *then = &episode->beats[proposal->beat];
    const FlightState *jet = &then->situation.self.flight;
    const Story story = {
        .episode = episode,
        .proposal = proposal,
        .then = then,
        .jet = jet,
        .speed_share = glms_vec3_norm(jet->velocity_mps) / kit->academy->doctrine.best_speed_mps,
        .load_g = episode_load_g(episode, proposal->beat, LEG_BEATS),
        .left_s = (int)greater(roundf(episode_seconds_left(episode, proposal->beat)), 1),
    };

    ChatText text = {0};
    switch (episode->mishap) {
    case MISHAP_GUNS:
        tell_of_guns(&text, &story);
        break;
    case MISHAP_MISSILE:
        tell_of_missile(&text, &story);
        break;
    case MISHAP_GROUND:
        tell_of_ground(&text, &story, kit->terrain);
        break;
    case MISHAP_BOUNDARY:
        tell_of_boundary(&text, &story);
        break;
    case MISHAP_COLLISION:
        tell_of_collision(&text, &story);
        break;
    default:
        tell_of_chance(&text, &story);
        break;
    }
    return chat_text_of(text.text);
}
