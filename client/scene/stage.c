#include "client/scene/stage.h"

#include <string.h>

#define LONG_AGO_S 1000.0F
#define FEED_LIFE_S 8.0F
#define FEED_READING_S 5.0F
#define INSIGHT_LIFE_S 1.0
#define DEMISE_EARLY_S 1.0F /* news of a kill can overtake the snapshot that shows the wreck */
#define GROUNDED_WITHIN_M 2.0F

/* After a longer pause, the rounds that it hid are not made up. */
#define CATCH_UP_MAX_S 0.2F

void stage_start(Stage *stage, double now_s)
{
    stage->scene.time_s = now_s;
    stage->scene.since_hit_scored_s = LONG_AGO_S;
    stage->scene.since_hit_taken_s = LONG_AGO_S;
    stage->scene.headline.age_s = LONG_AGO_S;
    stage->scene.insight.seat = NO_SEAT;
    stage->scene.match = (MatchStatus){.winner = NO_SEAT, .duellists = {NO_SEAT, NO_SEAT}};
}

static void fade_ghosts(Scene *scene, float elapsed_s)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        Ghost *ghost = &scene->ghosts[seat];
        if (ghost->presence > 0) {
            Contact *jet = &ghost->contact;
            jet->position_m = vec3_along(jet->position_m, jet->velocity_mps, elapsed_s);
            ghost->presence = greater(ghost->presence - elapsed_s / GHOST_LIFE_S, 0);
        }
    }
}

void stage_advance(Stage *stage, double now_s, const Cannon *cannon)
{
    Scene *scene = &stage->scene;
    const float elapsed_s = (float)(now_s - scene->time_s);
    scene->time_s = now_s;
    scene->since_hit_scored_s += elapsed_s;
    scene->since_hit_taken_s += elapsed_s;
    scene->headline.age_s += elapsed_s;
    scene->demise.age_s += elapsed_s;
    effects_advance(&scene->effects, cannon, scene->view.terrain, elapsed_s);
    fade_ghosts(scene, elapsed_s);

    if (scene->view.self.status == JET_FLYING && scene->demise.age_s > DEMISE_EARLY_S) {
        scene->demise = (FeedEntry){0};
    }
    if (now_s - scene->insight.heard_s > INSIGHT_LIFE_S) {
        scene->insight.seat = NO_SEAT;
    }

    for (int i = 0; i < scene->feed_count; i++) {
        scene->feed[i].age_s += elapsed_s;
    }
    while (scene->feed_count > 0 && scene->feed[scene->feed_count - 1].age_s > FEED_LIFE_S) {
        scene->feed_count--;
    }
}

static bool is_same_flight(const Actor *actor, const Contact *jet)
{
    return actor->jet.status == JET_FLYING && actor->jet.life == jet->life;
}

static bool is_freshly_hit(const Actor *actor, const Contact *jet)
{
    return is_same_flight(actor, jet) && actor->jet.hits_taken != jet->hits_taken;
}

static BurstKind end_of_jet(const Terrain *terrain, vec3s wreck_m)
{
    const float ground_m = terrain_height_m(terrain, wreck_m.x, wreck_m.y);
    if (wreck_m.z > ground_m + GROUNDED_WITHIN_M) {
        return BURST_EXPLOSION;
    }
    return ground_m > 0 ? BURST_CRASH : BURST_SPLASH;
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
        effects_fire(&scene->effects, jet->foe, &shooter, cannon, age_s);
        actor->next_round_s += 1 / cannon->rounds_per_s;
    }
}

static void show_jet(Scene *scene, Actor *actor, const Contact *jet, float elapsed_s)
{
    const bool was_flying = is_same_flight(actor, jet);
    if (was_flying && jet->status == JET_WRECKED) {
        const BurstKind end = end_of_jet(scene->view.terrain, jet->position_m);
        effects_burst(&scene->effects, end, jet->position_m, jet->velocity_mps);
        if (end == BURST_EXPLOSION) {
            effects_wreck(&scene->effects, jet);
        }
    } else if (is_freshly_hit(actor, jet)) {
        effects_burst(&scene->effects, BURST_HIT, jet->position_m, jet->velocity_mps);
    }
    if (was_flying && jet->flares_dropped != actor->jet.flares_dropped) {
        effects_burst(&scene->effects, BURST_FLARE, jet->position_m, jet->velocity_mps);
    }

    show_gunfire(scene, actor, jet, elapsed_s);
    actor->jet = *jet;
    scene->ghosts[jet->seat].presence = 0;
}

static void lose_sight(Scene *scene, Actor *actor)
{
    const SeatId seat = actor->jet.seat;
    if (actor->jet.status == JET_FLYING && scene->standings[seat].occupant != OCCUPANT_NONE) {
        scene->ghosts[seat] = (Ghost){actor->jet, 1};
    }
    actor->jet.status = JET_ABSENT;
}

/* Call it after the jets are shown, so that a warhead bursts on its victim as that is drawn. */
static void show_missile(Stage *stage, const MissileContact *missile)
{
    Prop *prop = &stage->actors[missile->shooter].missiles[missile->rail];
    const bool was_over = prop->has_ended && prop->serial == missile->serial;
    *prop = (Prop){missile->serial, missile->has_ended};
    if (!missile->has_ended || was_over) {
        return;
    }

    Effects *effects = &stage->scene.effects;
    const vec3s end_m = missile->motion.position_m;
    if (missile->target == NO_SEAT) {
        const bool is_wet = end_m.z < GROUNDED_WITHIN_M;
        effects_burst(effects, is_wet ? BURST_SPRAY : BURST_PUFF, end_m, glms_vec3_zero());
        return;
    }

    const Contact *victim = &stage->actors[missile->target].jet;
    if (victim->status == JET_ABSENT) {
        effects_burst(effects, BURST_WARHEAD, end_m, glms_vec3_zero());
    } else {
        effects_burst(effects, BURST_WARHEAD, victim->position_m, victim->velocity_mps);
    }
}

static void react_to_self(Stage *stage, float elapsed_s)
{
    Scene *scene = &stage->scene;
    const OwnJet *self = &scene->view.self;
    const Contact jet = jet_contact(self, scene->view.seat);

    if (is_freshly_hit(&stage->actors[jet.seat], &jet)) {
        scene->since_hit_taken_s = 0;
    }
    show_jet(scene, &stage->actors[jet.seat], &jet, elapsed_s);

    if (self->hits_scored != stage->hits_scored) {
        stage->hits_scored = self->hits_scored;
        scene->since_hit_scored_s = 0;
    }
}

void stage_react(Stage *stage, float elapsed_s)
{
    const View *view = &stage->scene.view;
    if (!scene_is_spectated(&stage->scene)) {
        react_to_self(stage, elapsed_s);
    }

    int next_contact = 0;
    for (SeatId seat = 0; seat < SEATS_MAX; seat++) {
        Actor *actor = &stage->actors[seat];
        if (next_contact < view->contact_count && view->contacts[next_contact].seat == seat) {
            show_jet(&stage->scene, actor, &view->contacts[next_contact++], elapsed_s);
        } else if (seat != view->seat) {
            lose_sight(&stage->scene, actor);
        }
    }

    for (int i = 0; i < view->missile_count; i++) {
        show_missile(stage, &view->missiles[i]);
    }
}

static bool concerns_pilot(const Scene *scene, const Kill *kill)
{
    const int seat = scene_is_replayed(scene) ? scene->replay.followed : scene->view.seat;
    return seat != NO_SEAT &&
           (kill->killer == seat || kill->victim == seat || kill->assistant == seat);
}

/* A line must stay long enough to be read, so a full feed passes over strangers' kills. For one of
 * the pilot's own, the oldest stranger's gives way. */
static bool make_room_in_feed(Scene *scene, const Kill *kill)
{
    int leaving = scene->feed_count;
    if (scene->feed_count < KILL_FEED_MAX) {
        scene->feed_count++;
    } else if (scene->feed[--leaving].age_s < FEED_READING_S) {
        if (!concerns_pilot(scene, kill)) {
            return false;
        }
        while (leaving > 0 && concerns_pilot(scene, &scene->feed[leaving].kill)) {
            leaving--;
        }
    }
    memmove(&scene->feed[1], &scene->feed[0], (size_t)leaving * sizeof scene->feed[0]);
    return true;
}

void stage_report_kill(Stage *stage, const Kill *kill)
{
    Scene *scene = &stage->scene;
    scene->ghosts[kill->victim].presence = 0;
    if (!make_room_in_feed(scene, kill)) {
        return;
    }

    scene->feed[0] = (FeedEntry){
        .kill = *kill,
        .victim = scene_name(scene, kill->victim),
        .killer = scene_name(scene, kill->killer),
        .assistant = scene_name(scene, kill->assistant),
    };
    if (kill->victim == scene->view.seat) {
        scene->demise = scene->feed[0];
    }
}

void stage_announce(Stage *stage, const Announcement *announcement)
{
    Scene *scene = &stage->scene;
    scene->headline =
        (Headline){.announcement = *announcement, .name = scene_name(scene, announcement->seat)};
}

void stage_report_thought(Stage *stage, SeatId seat, Tick tick, const Thought *thought,
                          double now_s)
{
    Insight *insight = &stage->scene.insight;
    if (insight->seat == NO_SEAT || ticks_between(insight->tick, tick) > 0) {
        insight->seat = seat;
        insight->tick = tick;
        insight->heard_s = now_s;
        insight->thought = *thought;
    }
}
