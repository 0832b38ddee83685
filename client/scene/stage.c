#include "client/scene/stage.h"

#include <string.h>

#define LONG_AGO_S 1000.0F
#define FEED_LIFE_S 8.0F
#define SPLASH_HEIGHT_M 1.0F

/* After a longer pause, the rounds that it hid are not made up. */
#define CATCH_UP_MAX_S 0.2F

void stage_start(Stage *stage, double now_s)
{
    stage->scene.time_s = now_s;
    stage->scene.since_hit_scored_s = LONG_AGO_S;
    stage->scene.since_hit_taken_s = LONG_AGO_S;
    stage->scene.headline.age_s = LONG_AGO_S;
    stage->scene.match = (MatchStatus){.winner = NO_SEAT, .duellists = {NO_SEAT, NO_SEAT}};
}

void stage_advance(Stage *stage, double now_s, const Cannon *cannon)
{
    Scene *scene = &stage->scene;
    const float elapsed_s = (float)(now_s - scene->time_s);
    scene->time_s = now_s;
    scene->since_hit_scored_s += elapsed_s;
    scene->since_hit_taken_s += elapsed_s;
    scene->headline.age_s += elapsed_s;
    effects_advance(&scene->effects, cannon, elapsed_s);

    for (int i = 0; i < scene->feed_count; i++) {
        scene->feed[i].age_s += elapsed_s;
    }
    while (scene->feed_count > 0 && scene->feed[scene->feed_count - 1].age_s > FEED_LIFE_S) {
        scene->feed_count--;
    }
}

/* Returns whether the jet has just been hit. */
static bool show_damage(Effects *effects, Actor *actor, const Contact *jet)
{
    const bool was_flying = actor->status == JET_FLYING && actor->life == jet->life;
    const bool is_hit = was_flying && actor->hits_taken != jet->hits_taken;
    if (was_flying && jet->status == JET_WRECKED) {
        const bool is_wet = jet->position_m.z < SPLASH_HEIGHT_M;
        effects_burst(effects, is_wet ? BURST_SPLASH : BURST_EXPLOSION, jet->position_m,
                      jet->velocity_mps);
    } else if (is_hit) {
        effects_burst(effects, BURST_HIT, jet->position_m, jet->velocity_mps);
    }

    actor->status = jet->status;
    actor->life = jet->life;
    actor->hits_taken = jet->hits_taken;
    return is_hit;
}

static void show_gunfire(Scene *scene, Actor *actor, const Contact *jet, float elapsed_s)
{
    const Cannon *cannon = &scene->view.catalog->cannon;
    actor->next_round_s -= lesser(elapsed_s, CATCH_UP_MAX_S);
    if (!jet->firing) {
        actor->next_round_s = greater(actor->next_round_s, 0);
        return;
    }

    while (actor->next_round_s <= 0) {
        const float age_s = -actor->next_round_s;
        const FlightState shooter = {
            .attitude = jet->attitude,
            .position_m = vec3_along(jet->position_m, jet->velocity_mps, -age_s),
            .velocity_mps = jet->velocity_mps,
        };
        effects_fire(&scene->effects, jet->seat, &shooter, cannon, age_s);
        actor->next_round_s += 1 / cannon->rounds_per_s;
    }
}

static void react_to_self(Stage *stage, float elapsed_s)
{
    Scene *scene = &stage->scene;
    const OwnJet *self = &scene->view.self;
    const Contact jet = jet_contact(self, scene->view.seat);

    if (show_damage(&scene->effects, &stage->actors[jet.seat], &jet)) {
        scene->since_hit_taken_s = 0;
    }
    show_gunfire(scene, &stage->actors[jet.seat], &jet, elapsed_s);

    if (self->hits_scored != stage->hits_scored) {
        stage->hits_scored = self->hits_scored;
        scene->since_hit_scored_s = 0;
    }
}

void stage_react(Stage *stage, float elapsed_s)
{
    const View *view = &stage->scene.view;
    react_to_self(stage, elapsed_s);

    int next_contact = 0;
    for (SeatId seat = 0; seat < SEATS_MAX; seat++) {
        Actor *actor = &stage->actors[seat];
        if (next_contact < view->contact_count && view->contacts[next_contact].seat == seat) {
            const Contact *jet = &view->contacts[next_contact++];
            show_damage(&stage->scene.effects, actor, jet);
            show_gunfire(&stage->scene, actor, jet, elapsed_s);
        } else if (seat != view->seat) {
            actor->status = JET_ABSENT;
        }
    }
}

void stage_report_kill(Stage *stage, const Kill *kill)
{
    Scene *scene = &stage->scene;
    memmove(&scene->feed[1], &scene->feed[0], (KILL_FEED_MAX - 1) * sizeof scene->feed[0]);
    scene->feed_count += scene->feed_count < KILL_FEED_MAX;

    scene->feed[0] = (FeedEntry){.kill = *kill, .victim = scene->standings[kill->victim].name};
    if (kill->killer != NO_SEAT) {
        scene->feed[0].killer = scene->standings[kill->killer].name;
    }
}

void stage_announce(Stage *stage, const Announcement *announcement)
{
    Scene *scene = &stage->scene;
    scene->headline = (Headline){.announcement = *announcement};
    if (announcement->seat != NO_SEAT) {
        scene->headline.name = scene->standings[announcement->seat].name;
    }
}
