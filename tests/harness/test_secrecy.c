/* Decodes all that one client is sent, as a cheat would, and looks for what it should not know. */
#include <stdlib.h>

#include "client/session/sky.h"
#include "server/sim/sight.h"
#include "tests/harness/rig.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/flying.h"
#include "tests/support/matches.h"

/* For a line of sight that only grazes the ground. */
#define GRAZE_M 5.0F

enum {
    SEATS = 16,
};

typedef struct Spy {
    Sky sky;
    SeatId seat;
    OwnJet recent[SIGHT_TICKS][SEATS];
    int shown;
    int hidden_by_range;
    int hidden_by_land;
} Spy;

/* Shares no code with the server's own test of a line of sight. */
static bool is_clear(const Terrain *terrain, vec3s from_m, vec3s to_m)
{
    const int steps = 200;
    for (int step = 0; step <= steps; step++) {
        const vec3s at_m = glms_vec3_lerp(from_m, to_m, (float)step / (float)steps);
        if (at_m.z + GRAZE_M < terrain_height_m(terrain, at_m.x, at_m.y)) {
            return false;
        }
    }
    return true;
}

typedef enum Verdict {
    TOO_FAR,
    BEHIND_LAND,
    VISIBLE,
} Verdict;

static Verdict judge_by(const World *world, const OwnJet *eye, const OwnJet *foe)
{
    const vec3s eye_m = eye->flight.position_m;
    const vec3s foe_m = foe->flight.position_m;
    if (glms_vec3_distance(eye_m, foe_m) > test_catalog()->aircraft[eye->aircraft].sight_range_m) {
        return TOO_FAR;
    }
    return is_clear(&world->terrain, eye_m, foe_m) ? VISIBLE : BEHIND_LAND;
}

/* The best that the spy or a teammate has had of this foe, in this life, within SIGHT_TICKS. */
static Verdict judge(const Spy *spy, const World *world, SeatId foe)
{
    Verdict best = TOO_FAR;
    for (int tick = 0; tick < SIGHT_TICKS && best != VISIBLE; tick++) {
        const OwnJet *jets = spy->recent[tick];
        for (SeatId eye = 0; eye < SEATS && jets[foe].life == world->jets[foe].own.life; eye++) {
            if (eye == spy->seat || !teams_are_foes(jets[eye].team, jets[spy->seat].team)) {
                const Verdict verdict = judge_by(world, &jets[eye], &jets[foe]);
                best = verdict > best ? verdict : best;
            }
        }
    }
    return best;
}

static void remember(Spy *spy, const World *world)
{
    for (SeatId seat = 0; seat < SEATS; seat++) {
        spy->recent[world->tick % SIGHT_TICKS][seat] = world->jets[seat].own;
    }
}

static void inspect_snapshot(Spy *spy, const World *world, const Snapshot *snapshot)
{
    remember(spy, world);
    assert_true(sky_accept(&spy->sky, snapshot, test_catalog(), (Instant){0}));
    for (SeatId foe = 0; foe < world->seat_count; foe++) {
        const OwnJet *jet = &world->jets[foe].own;
        if (foe == spy->seat || !teams_are_foes(jet->team, snapshot->self.team)) {
            continue;
        }

        const Sample *sample = track_sample(&spy->sky.tracks[body_of_jet(foe)], snapshot->tick);
        if (sample != NULL && sample->fields[FIELD_STATUS] != JET_ABSENT) {
            assert_int_equal(judge(spy, world, foe), VISIBLE);
            spy->shown++;
        } else if (sample != NULL) {
            assert_memory_equal(sample, &(Sample){0}, sizeof *sample);
        } else if (snapshot->tick % TICKS_PER_S < SNAPSHOT_TICKS) {
            spy->hidden_by_range += judge(spy, world, foe) == TOO_FAR;
            spy->hidden_by_land += judge(spy, world, foe) == BEHIND_LAND;
        }
    }

    for (int side = 0; side < snapshot->flag_count; side++) {
        const TeamFlag *flag = &snapshot->flags[side].flag;
        assert_true(flag->state == TEAM_FLAG_DROPPED || glms_vec3_norm(flag->position_m) == 0);
    }
}

static void inspect(void *context, Client *client, Packet packet)
{
    Spy *spy = context;
    Message message;
    assert_true(message_decode(packet, &message));

    switch (message.kind) {
    case MESSAGE_WELCOME:
        spy->seat = message.welcome.seat;
        break;
    case MESSAGE_SNAPSHOT:
        inspect_snapshot(spy, &rig_match(client->rig)->world, &message.snapshot);
        break;
    case MESSAGE_STATUS: /* none of these has a field for a position */
    case MESSAGE_STANDINGS:
    case MESSAGE_PINGS:
    case MESSAGE_KILL:
    case MESSAGE_ANNOUNCEMENT:
    case MESSAGE_POLL:
    case MESSAGE_HINT_BAN:
    case MESSAGE_HINT:
    case MESSAGE_DEBRIEF:
    case MESSAGE_HABITS:
        break;
    default:
        fail_msg("message kind %d has not been checked for positions", message.kind);
    }
}

TEST(no_position_of_an_unseen_foe_reaches_a_client)
{
    const ModeId modes[] = {MODE_FFA, MODE_CTF};
    for (int i = 0; i < 2; i++) {
        MatchSettings settings = settings_for(modes[i], SEATS, i == 0 ? SEATS : 6);
        settings.maps.ids[0] = (Name){"canyons"};
        Rig *rig = rig_create(settings);
        Spy *spy = calloc(1, sizeof *spy);
        Jinker jinker = {0};
        Client *client = rig_connect(rig, WEATHER_ROUGH, stand_in_jinking(&jinker));
        client->hooks = (Hooks){spy, .on_packet = inspect};

        /* Jets seldom go low by themselves, so put one side down among the canyons. */
        for (int round = 0; round < 30; round++) {
            World *world = &rig_match(rig)->world;
            for (int tick = 0; tick < 4 * TICKS_PER_S; tick++) {
                rig_run(rig, 1.0 / TICKS_PER_S);
                remember(spy, world);
            }
            const SeatId seat = (SeatId)(round % 2 == 0 ? spy->seat : rng_below(&rig->rng, 6));
            const OwnJet *jet = &world->jets[seat].own;
            vec3s low_m = jet->flight.position_m;
            low_m.z = terrain_height_m(&world->terrain, low_m.x, low_m.y) + 60;
            world_spawn(world, seat, (Spawn){jet->aircraft, jet->team, flight_level(low_m, 0, 150)},
                        test_catalog());
        }

        assert_true(spy->shown > 1000 && spy->hidden_by_land > 0);
        assert_true(modes[i] == MODE_CTF || spy->hidden_by_range > 0);
        free(spy);
        rig_destroy(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_position_of_an_unseen_foe_reaches_a_client),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
