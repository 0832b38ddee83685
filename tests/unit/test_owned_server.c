/* The real server as a child, with real connections to it on loopback. */
#include <stdio.h>

#include "client/connection/connection.h"
#include "common/sys/child.h"
#include "common/sys/clock.h"
#include "common/sys/files.h"
#include "proto/link/address.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/testing.h"

/* Only a broken program takes this long. */
#define PATIENCE_S 60.0

enum {
    OWNER,
    GUEST,
    PEOPLE,
};

typedef struct Party {
    Child server;
    EndpointText address;
    Secret secret;
    Depot depot;
    Connection *connections[PEOPLE]; /* NULL while away */
} Party;

static void start_server(Party *party)
{
    Path folder;
    Path program;
    Error error;
    assert_true(folder_of_programs(&folder, &error) &&
                path_join(&program, folder.text, "../bin/furball-server", &error));
    const char *const arguments[] = {
        program.text, "--bind=127.0.0.1", "--port=0", "--owned", "--lobby", "--quiet", NULL,
    };
    assert_true(child_start(&party->server, arguments, &error));

    char port[sizeof "65535"];
    SecretText secret;
    assert_true(child_read_line(&party->server, port, sizeof port, PATIENCE_S));
    assert_true(child_read_line(&party->server, secret.text, sizeof secret.text, PATIENCE_S));
    assert_true(secret_parse(secret.text, &party->secret));
    snprintf(party->address.text, sizeof party->address.text, "127.0.0.1:%s", port);
}

static void join(Party *party, int person)
{
    const ConnectionSetup setup = {
        .address = party->address.text,
        .name = {"Stand-in"},
        .secret = person == OWNER ? &party->secret : NULL,
        .depot = &party->depot,
    };
    party->connections[person] = connection_open(&setup, clock_now_s());
}

static void run_until(Party *party, int person, bool (*has_happened)(Connection *connection))
{
    const double deadline_s = clock_now_s() + PATIENCE_S;
    while (!has_happened(party->connections[person])) {
        assert_true(clock_now_s() < deadline_s);
        clock_sleep_until(clock_now_s() + 1.0 / TICKS_PER_S);
        for (int i = 0; i < PEOPLE; i++) {
            if (party->connections[i] != NULL) {
                connection_update(party->connections[i], stand_in_cruising(), clock_now_s());
            }
        }
    }
}

static bool is_in_lobby(Connection *connection)
{
    return connection_state(connection) == SESSION_PLAYING &&
           session_scene(connection_session(connection))->match.phase == PHASE_LOBBY;
}

static bool is_flying(Connection *connection)
{
    return connection_state(connection) == SESSION_PLAYING &&
           session_scene(connection_session(connection))->view.self.status == JET_FLYING;
}

static bool is_paused(Connection *connection)
{
    return session_is_resting(connection_session(connection));
}

static bool has_ended(Connection *connection)
{
    return connection_state(connection) == SESSION_ENDED;
}

TEST(the_parent_starts_and_pauses_the_match_and_its_leaving_ends_the_server)
{
    Party party = {0};
    start_server(&party);
    join(&party, OWNER);
    run_until(&party, OWNER, is_in_lobby);
    session_start_match(connection_session(party.connections[OWNER]));
    run_until(&party, OWNER, is_flying);
    session_pause(connection_session(party.connections[OWNER]));
    run_until(&party, OWNER, is_paused);

    join(&party, GUEST);
    run_until(&party, GUEST, is_flying);
    connection_close(party.connections[OWNER]);
    party.connections[OWNER] = NULL;
    run_until(&party, GUEST, has_ended);
    assert_contains(connection_end_reason(party.connections[GUEST]), "the host has left");
    connection_close(party.connections[GUEST]);

    /* Its output ends as it exits. */
    const double deadline_s = clock_now_s() + PATIENCE_S;
    SecretText more;
    assert_false(child_read_line(&party.server, more.text, sizeof more.text, PATIENCE_S));
    assert_true(clock_now_s() < deadline_s - 1);
    assert_int_equal(child_stop(&party.server), 0);
    depot_free(&party.depot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_parent_starts_and_pauses_the_match_and_its_leaving_ends_the_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
