/* A match that an owner hosts for a guest. */
#include <stdlib.h>

#include "server/host/owner.h"
#include "tests/harness/rig.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/matches.h"
#include "tests/support/testing.h"

/* Enough for a message to go up and its effect to come down, each after a loss. */
#define SETTLE_S 1.0

enum {
    SLOTS = 8,
    FILL = 4,
};

typedef struct Party {
    Rig *rig;
    Client *owner;
    Client *guest;
} Party;

static Party gather(ModeId mode)
{
    MatchSettings settings = settings_for(mode, SLOTS, FILL);
    settings.has_lobby = true;
    settings.time_limit_s = TIME_LIMIT_MIN_S;

    Party party = {.rig = rig_create(settings)};
    party.owner = rig_connect_owner(party.rig, WEATHER_PERFECT, stand_in_cruising());
    party.guest = rig_connect(party.rig, WEATHER_ROUGH, stand_in_cruising());
    rig_run(party.rig, SETTLE_S);
    return party;
}

static const Scene *scene_of(const Client *client)
{
    assert_int_equal(session_state(client->session), SESSION_PLAYING);
    return session_scene(client->session);
}

static int count_of(const Scene *scene, Occupant occupant, Team team)
{
    int count = 0;
    for (SeatId seat = 0; seat < SEATS_MAX; seat++) {
        count += scene->standings[seat].occupant == occupant && scene->standings[seat].team == team;
    }
    return count;
}

static void assert_in_lobby(const Client *client)
{
    const Scene *scene = scene_of(client);
    assert_int_equal(scene->match.phase, PHASE_LOBBY);
    assert_int_equal(scene->view.self.status, JET_ABSENT);
    assert_int_equal(scene->view.contact_count + scene->view.flag_count, 0);
}

TEST(every_mode_waits_in_the_lobby_for_the_owner_and_returns_there)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        const Party party = gather(mode);
        session_set_ready(party.guest->session, true);
        session_set_ready(party.owner->session, true);
        rig_run(party.rig, 12);
        assert_in_lobby(party.guest);

        session_start_match(party.owner->session);
        rig_run(party.rig, SETTLE_S);
        assert_int_equal(scene_of(party.guest)->match.phase, PHASE_WARM_UP);
        assert_int_equal(scene_of(party.guest)->view.self.status, JET_FLYING);

        rig_run(party.rig, WARM_UP_S + TIME_LIMIT_MIN_S);
        assert_int_equal(scene_of(party.guest)->match.phase, PHASE_RESULTS);
        rig_run(party.rig, RESULTS_S);
        assert_in_lobby(party.guest);
        assert_false(scene_own_standing(scene_of(party.guest)).is_ready);
        assert_true(scene_own_standing(scene_of(party.owner)).is_owner);
        rig_destroy(party.rig);
    }
}

TEST(what_is_picked_in_the_lobby_is_shown_to_all_and_then_flown)
{
    const Party party = gather(MODE_TEAMS);
    session_choose(party.owner->session, (Choice){.team = TEAM_RED});
    session_choose(party.guest->session, (Choice){2, TEAM_RED, PAINTS - 1});
    session_set_ready(party.guest->session, true);
    rig_run(party.rig, SETTLE_S);

    const SeatId seat = client_seat(party.guest);
    const Standing shown = scene_of(party.owner)->standings[seat];
    assert_true(shown.is_ready && !shown.is_owner && shown.aircraft == 2);
    assert_int_equal(count_of(scene_of(party.owner), OCCUPANT_PERSON, TEAM_RED), 2);
    assert_int_equal(count_of(scene_of(party.owner), OCCUPANT_BOT, TEAM_BLUE), 2);

    session_start_match(party.owner->session);
    rig_run(party.rig, SETTLE_S);
    const OwnJet *jet = &scene_of(party.guest)->view.self;
    assert_true(jet->aircraft == 2 && jet->team == TEAM_RED);
    assert_int_equal(scene_of(party.owner)->standings[seat].paint, PAINTS - 1);
    rig_destroy(party.rig);
}

TEST(new_rules_reach_everybody_and_nobody_is_disconnected)
{
    const Party party = gather(MODE_FFA);
    session_set_ready(party.guest->session, true);
    rig_run(party.rig, SETTLE_S);

    const uint8_t islands = (uint8_t)catalog_find_map(test_catalog(), "islands");
    session_set_rules(party.owner->session, (Rules){MODE_CTF, islands, SEATS_MAX, SKILL_ACE});
    rig_run(party.rig, SETTLE_S);
    const Scene *scene = scene_of(party.guest);
    const MatchStatus *shown = &scene->match;
    const Rules rules = {shown->mode, shown->terrain.map, shown->fill, shown->skill};
    assert_true(rules.mode == MODE_CTF && rules.map == islands && rules.fill == SLOTS);
    assert_true(rules.skill == SKILL_ACE && scene->standings[SLOTS - 1].level == LEVEL_HIGHEST);
    assert_true(scene->view.terrain->highest_m > 0 && !scene_own_standing(scene).is_ready);
    assert_int_equal(count_of(scene, OCCUPANT_BOT, TEAM_BLUE), SLOTS / 2 - 1);

    const TerrainRecipe land = scene->match.terrain;
    session_set_rules(party.owner->session, (Rules){MODE_CTF, islands, 0, SKILL_ACE});
    session_start_match(party.owner->session);
    rig_run(party.rig, SETTLE_S);
    assert_int_equal(host_status(party.rig->host).bots, 0);
    assert_true(terrain_recipes_match(scene_of(party.guest)->match.terrain, land));
    assert_int_equal(scene_of(party.guest)->view.flag_count, SIDES);
    rig_destroy(party.rig);
}

TEST(rules_change_only_between_matches_and_only_to_a_known_map)
{
    const Party party = gather(MODE_FFA);
    const MatchStatus *status = &rig_match(party.rig)->status;
    session_set_rules(party.owner->session, (Rules){.mode = MODE_DUEL, .map = MAPS_MAX - 1});
    session_start_match(party.owner->session);
    session_set_rules(party.owner->session, (Rules){.mode = MODE_DUEL});
    rig_run(party.rig, WARM_UP_S + TIME_LIMIT_MIN_S + 1);
    assert_true(status->mode == MODE_FFA && status->phase == PHASE_RESULTS);

    session_set_rules(party.owner->session, (Rules){.mode = MODE_DUEL});
    rig_run(party.rig, SETTLE_S);
    assert_int_equal(status->mode, MODE_DUEL);
    assert_in_lobby(party.guest);
    rig_destroy(party.rig);
}

TEST(the_owner_can_abandon_a_match_for_the_lobby)
{
    const Party party = gather(MODE_CTF);
    session_start_match(party.owner->session);
    rig_run(party.rig, WARM_UP_S + 1);
    session_return_to_lobby(party.owner->session);
    rig_run(party.rig, SETTLE_S);
    assert_in_lobby(party.guest);
    rig_destroy(party.rig);
}

TEST(a_guest_commands_nothing_even_with_the_secret)
{
    const Party party = gather(MODE_FFA);
    const Secret secrets[] = {{{0}}, RIG_SECRET};
    for (int i = 0; i < 2; i++) {
        session_claim(party.guest->session, &secrets[i]);
        session_set_rules(party.guest->session, (Rules){.mode = MODE_DUEL});
        session_start_match(party.guest->session);
    }
    rig_run(party.rig, SETTLE_S);
    assert_in_lobby(party.owner);
    assert_int_equal(scene_of(party.owner)->match.mode, MODE_FFA);

    client_leave(party.rig->clients[1]);
    rig_run(party.rig, SETTLE_S);
    assert_false(host_is_abandoned(party.rig->host));
    assert_int_equal(count_of(scene_of(party.owner), OCCUPANT_BOT, TEAM_NONE), FILL - 1);
    rig_destroy(party.rig);
}

TEST(however_the_owner_goes_the_guests_are_told_so)
{
    enum {
        LEAVES,
        STOPS_THE_SERVER,
        FREEZES,
        WAYS
    };
    for (int way = 0; way < WAYS; way++) {
        const Party party = gather(MODE_FFA);
        party.owner->is_frozen = true;
        if (way == LEAVES) {
            host_disconnect(party.rig->host, 0);
        } else if (way == STOPS_THE_SERVER) {
            host_shut_down(party.rig->host);
        }

        rig_run(party.rig, way == FREEZES ? 10 + SETTLE_S : SETTLE_S);
        assert_true(host_is_abandoned(party.rig->host) && party.guest->is_closed);
        assert_contains(session_end_reason(party.guest->session), "the host has left");
        rig_destroy(party.rig);
    }
}

static void do_anything(Match *match, Rng *rng)
{
    const Catalog *catalog = test_catalog();
    const SeatId seat = (SeatId)rng_below(rng, SLOTS);
    if (rng_below(rng, 2) == 0) {
        const OwnerCommand command = {
            .kind = (OwnerCommandKind)rng_below(rng, OWNER_COMMAND_COUNT),
            .rules = {(ModeId)rng_below(rng, MODE_COUNT),
                      (uint8_t)catalog_find_map(catalog, "open"),
                      (uint16_t)rng_below(rng, SLOTS + 2), (SkillId)rng_below(rng, SKILL_ID_COUNT)},
        };
        owner_obey(match, &command, false, catalog);
    } else if (match->seats[seat].standing.occupant == OCCUPANT_PERSON) {
        seats_leave(match, seat, catalog);
    } else {
        join_side(match, (Team)rng_below(rng, TEAM_COUNT));
    }
}

TEST(whatever_is_commanded_while_people_come_and_go_the_seats_stay_filled)
{
    MatchSettings settings = settings_for(MODE_DUEL, SLOTS, FILL);
    settings.has_lobby = true;
    Match *match = match_of(settings);
    Rng rng = {1};

    for (int step = 0; step < 2000; step++) {
        do_anything(match, &rng);
        if (rng_below(&rng, 4) == 0) {
            match->status.phase_end = match->world.tick;
        }
        match_run(match, 2 * TICK_S);

        const int wanted_bots = match->status.fill - match_count(match, OCCUPANT_PERSON);
        assert_int_equal(match_count(match, OCCUPANT_BOT), wanted_bots > 0 ? wanted_bots : 0);
        for (SeatId seat = 0; seat < SLOTS; seat++) {
            const bool may_fly = match->status.phase != PHASE_LOBBY &&
                                 match->seats[seat].standing.occupant != OCCUPANT_NONE;
            assert_true(may_fly || match->world.jets[seat].own.status == JET_ABSENT);
        }
    }
    free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_waits_in_the_lobby_for_the_owner_and_returns_there),
        cmocka_unit_test(what_is_picked_in_the_lobby_is_shown_to_all_and_then_flown),
        cmocka_unit_test(new_rules_reach_everybody_and_nobody_is_disconnected),
        cmocka_unit_test(rules_change_only_between_matches_and_only_to_a_known_map),
        cmocka_unit_test(the_owner_can_abandon_a_match_for_the_lobby),
        cmocka_unit_test(a_guest_commands_nothing_even_with_the_secret),
        cmocka_unit_test(however_the_owner_goes_the_guests_are_told_so),
        cmocka_unit_test(whatever_is_commanded_while_people_come_and_go_the_seats_stay_filled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
