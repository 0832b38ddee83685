#include "tests/support/crowds.h"

#include <string.h>

#include "tests/support/flying.h"
#include "tests/support/layouts.h"
#include "tests/support/scenes.h"

enum {
    JETS_IN_SIGHT = 24,
};

static void seat_everyone(Scene *scene)
{
    Rng rng = {1};
    for (SeatId seat = 1; seat < SEATS_MAX; seat++) {
        const vec3s offset_m = glms_vec3_scale(random_direction(&rng), 1200);
        Contact *jet = scene_add_foe(scene, seat, glms_vec3_add(offset_m, vec3_of(1000, 0, 0)));
        scene->view.contact_count -= seat > JETS_IN_SIGHT;
        jet->foe = !scene_has_sides(scene) || seat % 2 == 1;
    }

    for (int seat = 0; seat < SEATS_MAX; seat++) {
        Standing *standing = &scene->standings[seat];
        standing->occupant = seat % 3 == 0 ? OCCUPANT_PERSON : OCCUPANT_BOT;
        standing->level = (Level)(seat % SKILL_LEVELS);
        standing->team = scene_has_sides(scene) ? team_of_side(seat % 2) : TEAM_NONE;
        standing->aircraft = (uint8_t)(seat % test_catalog()->aircraft_count);
        standing->kills = (uint16_t)(seat == 0 ? 0 : 1 + 100 / seat);
        standing->deaths = (uint16_t)(seat % 13);
        standing->ping_ms = 120;
        standing->queue_place = (uint16_t)(scene->match.mode == MODE_DUEL && seat > 1 ? seat : 0);
        standing->eliminated = scene->match.mode == MODE_ELIMINATION && seat > 10;
    }
}

static void fill_feed(Scene *scene)
{
    scene->feed_count = KILL_FEED_MAX;
    for (int i = 0; i < KILL_FEED_MAX; i++) {
        const Kill kill = {1, 2, (DeathCause)(i % DEATH_CAUSE_COUNT), i % 2 == 0 ? 3 : NO_SEAT};
        scene->feed[i] = (FeedEntry){kill, {"Foe 1"}, {"Foe 2"}, {"Foe 3"}, 0};
    }
    scene->demise = (FeedEntry){{0, 1, DEATH_MISSILE, NO_SEAT}, {"Me"}, {"Foe 1"}, {""}, 0};
}

static void drop_flags(View *view)
{
    view->flag_count = SIDES;
    for (int side = 0; side < SIDES; side++) {
        const vec3s place_m = vec3_of(2000, 900 * (float)side, 2500);
        const TeamFlag flag = {.team = team_of_side(side),
                               .state = TEAM_FLAG_DROPPED,
                               .carrier = NO_SEAT,
                               .position_m = place_m,
                               .returns_in_s = 30};
        view->flags[side] = (FlagSighting){flag, NO_BEARING, place_m};
    }
}

void crowd_fill(Scene *scene, ModeId mode)
{
    *scene = scene_in_play();
    scene->server_name = (Name){"Furball"};
    scene->match.mode = mode;
    scene->match.score_limit = 20;
    scene->match.friendly_fire = true;
    scene->match.duellists[1] = 1;
    scene->match.terrain.arena_half_width_m = 9000;
    scene->phase_left_s = 600;
    scene->controls.throttle = THROTTLE_MAX;
    seat_everyone(scene);
    fill_feed(scene);
    if (mode == MODE_CTF) {
        drop_flags(&scene->view);
    }

    OwnJet *self = &scene->view.self;
    scene->view.has_missiles = true;
    self->team = scene->standings[0].team;
    self->health = 0.4F;
    self->flight.damage = (Damage){0.5F, 0.5F, 0.75F};
    self->missiles.count = 1;
    self->lock = (Lock){1, 1};
    scene->view.contacts[0].position_m = vec3_of(700, 60, 3040);
}

static Name awkward(int index)
{
    return AWKWARD_NAMES[index % AWKWARD_NAME_COUNT];
}

static void exaggerate_standings(Scene *scene, int first_name)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        Standing *standing = &scene->standings[seat];
        standing->name = awkward(first_name + seat);
        standing->kills = (uint16_t)(UINT16_MAX - seat);
        standing->deaths = UINT16_MAX;
        standing->assists = UINT16_MAX;
        standing->captures = UINT16_MAX;
        standing->ping_ms = UINT16_MAX;
        standing->queue_place = SEATS_MAX;
    }
}

void crowd_exaggerate(Scene *scene, Catalog *catalog, int first_name)
{
    *catalog = *test_catalog();
    catalog->aircraft_count = AIRCRAFT_MAX;
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        catalog->aircraft[i] = catalog->aircraft[0];
        catalog->aircraft[i].name = awkward(first_name + i);
        catalog->aircraft[i].best_at = awkward(first_name + i + 1);
    }
    scene->view.catalog = catalog;

    exaggerate_standings(scene, first_name);
    for (int i = 0; i < KILL_FEED_MAX; i++) {
        scene->feed[i].victim = awkward(first_name + i);
        scene->feed[i].killer = awkward(first_name + i + 1);
        scene->feed[i].assistant = awkward(first_name + i + 2);
    }
    scene->demise.killer = awkward(first_name + 1);
    scene->server_name = awkward(first_name);

    scene->match.score_limit = UINT16_MAX;
    scene->match.side_scores[0] = UINT16_MAX;
    scene->match.side_scores[1] = UINT16_MAX;
    scene->phase_left_s = (float)INT32_MAX * TICK_S;
    scene->network =
        (NetworkFigures){.ping_s = 66, .correction_m = WORLD_REACH_M, .corrected = 1, .loss = 1};
}

void crowd_talk(Scene *scene)
{
    Society *society = &scene->society;
    society->own_name = (Name){"Me"};
    for (int i = 0; i < CHAT_LINES_MAX; i++) {
        const ChatLine line = {
            .kind = (ChatKind)(i % CHAT_KIND_COUNT),
            .speaker = {"Wren"},
            .tag = 7,
            .is_from_spectator = i % 2 == 0,
            .words = {"Break left, there are two of them behind the ridge and one has missiles"},
        };
        society_hear(society, &line, scene->time_s);
    }
    society->poll = (Poll){MOTION_MAP, {"Wren"}, {"canyons"}, 3, 1, 5, .awaits_ballot = true};
    society->poll_left_s = 30;

    Leaderboard *board = &society->leaderboard;
    board->own = (Career){{"Me"}, 1, 1234, RATING_AT_FIRST, 900, 300, 12000, 9000, 800, 200, 40};
    for (board->count = 0; board->count < LEADERS_SHOWN; board->count++) {
        board->leaders[board->count] = board->own;
        board->leaders[board->count].rank = (uint32_t)board->count + 1;
    }
}

void crowd_rant(Scene *scene, int first_name)
{
    Society *society = &scene->society;
    for (int i = 0; i < society->line_count; i++) {
        ChatLine *line = &society->lines[i].line;
        line->tag = (PilotTag)i;
        line->speaker = awkward(first_name + i);
        line->words = (ChatText){""};
        const size_t bytes = strlen(line->speaker.text);
        for (size_t length = 0; length + bytes <= CHAT_BYTES_MAX; length += bytes) {
            memcpy(line->words.text + length, line->speaker.text, bytes);
        }
    }

    const Name name = awkward(first_name);
    const uint32_t most = UINT32_MAX;
    society->own_name = name;
    society->poll = (Poll){MOTION_KICK, name, name, SEATS_MAX, SEATS_MAX, SEATS_MAX, 0, true};
    society->poll_left_s = (float)INT32_MAX * TICK_S;
    society->leaderboard.own =
        (Career){name, 1, most, {RATING_MAX, RATING_MAX}, most, most, most, most, 1, most, most};
    for (int i = 0; i < LEADERS_SHOWN; i++) {
        society->leaderboard.leaders[i] = society->leaderboard.own;
    }
}

void crowd_spectate(Scene *scene, SeatId watched)
{
    scene->view.seat = NO_SEAT;
    scene->view.self = (OwnJet){.status = JET_ABSENT};
    scene->insight = (Insight){.is_offered = true, .seat = watched};

    const Subject foe = {.seat = 2};
    Thought *thought = &scene->insight.thought;
    thought->agenda = (Agenda){.plan_count = PLANS_MAX, .errand_count = ERRANDS_MAX};
    for (int i = 0; i < ERRANDS_MAX; i++) {
        thought->agenda.errands[i] = (Errand){STRATEGY_ATTACK, foe};
    }
    thought->subject = foe;
    thought->reflex = REFLEX_COUNT - 1;
    thought->has_weighing = true;
    thought->threat_count = THREATS_MAX;
    for (int i = 0; i < THREATS_MAX; i++) {
        thought->threats[i] = (Threat){.kind = THREAT_COLLISION, .seat = (SeatId)(2 + i)};
    }
}
