/* The invariants. Some hold always, and others once a client has had a few calm seconds. */
#include "client/session/timeline.h"
#include "server/host/management.h"
#include "tests/soak/soak.h"
#include "tests/support/flying.h"
#include "tests/support/invariants.h"
#include "tests/support/testing.h"

#define RECOVERY_S 6.0
#define NEAR_M 1000.0F
#define ERROR_MAX_M 25.0F
#define LEAD_MAX_TICKS 40

static void check_seating(const Soak *soak)
{
    const Match *match = host_match(soak->rig->host);
    SeatSet taken = {0};
    int pilots = 0;
    for (PeerId peer = 0; peer < RIG_CLIENTS_MAX; peer++) {
        Person person;
        if (host_person(soak->rig->host, peer, &person) && person.seat != NO_SEAT) {
            assert_false(seat_set_has(&taken, person.seat));
            assert_int_equal(match->seats[person.seat].standing.occupant, OCCUPANT_PERSON);
            seat_set_add(&taken, person.seat);
            pilots++;
        }
    }
    assert_int_equal(pilots, match_count(match, OCCUPANT_PERSON));
}

static void check_near_jets(const Scene *scene, const World *world)
{
    const View *view = &scene->view;
    const Instant shown = instant_before(view->tick, scene->network.contacts_age_ticks);
    const int32_t age_ticks = ticks_between(shown.tick, world->tick);
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        const Jet *jet = &world->jets[contact->seat];
        const bool is_known = contact->life == jet->own.life && jet->own.status == JET_FLYING &&
                              age_ticks >= 0 && age_ticks < TRAIL_TICKS &&
                              ticks_between(jet->spawned, shown.tick) >= 0;
        if (is_known && view->self.status == JET_FLYING &&
            glms_vec3_distance(contact->position_m, view->self.flight.position_m) < NEAR_M) {
            const vec3s true_m = jet->trail_m[shown.tick % TRAIL_TICKS];
            ASSERT_BETWEEN(glms_vec3_distance(true_m, contact->position_m), 0, ERROR_MAX_M);
        }
    }
}

static void check_recovery(Soak *soak, const Client *client)
{
    const World *world = &host_match(soak->rig->host)->world;
    assert_int_not_equal(session_state(client->session), SESSION_JOINING);
    if (session_state(client->session) == SESSION_ENDED || client->is_closed) {
        assert_false(session_was_cut_off(client->session));
        return;
    }

    const Scene *scene = session_scene(client->session);
    Person person;
    assert_true(host_person(soak->rig->host, client->peer, &person));
    assert_int_equal(scene->view.seat, person.seat);
    assert_false(scene->is_rejoining);
    ASSERT_BETWEEN(scene->network.silence_s, 0, 1);
    ASSERT_BETWEEN((float)ticks_between(world->tick, scene->view.tick), -1, LEAD_MAX_TICKS);
    check_near_jets(scene, world);
    soak->calm_frames++;
}

static void check_guest(Soak *soak, Guest *guest)
{
    Session *session = guest->client->session;
    if (session_state(session) == SESSION_PLAYING) {
        const Scene *scene = session_scene(session);
        assert_scene_is_sound(scene);
        assert_true(scene->time_s >= guest->scene_time_s);
        guest->scene_time_s = scene->time_s;
    }
    if (soak->rig->now_s - guest->calm_since_s > RECOVERY_S) {
        check_recovery(soak, guest->client);
    }
}

void witness_check(Soak *soak)
{
    Host *host = soak->rig->host;
    const Match *match = host_match(host);
    assert_match_is_sound(match);
    check_seating(soak);
    for (Guest *guest = soak->guests; guest < soak->guests + GUESTS; guest++) {
        if (guest->client != NULL) {
            check_guest(soak, guest);
        }
    }

    soak->map_changes += match->status.terrain.map != soak->map;
    soak->map = match->status.terrain.map;
    while (host_next_notice(host, &(Notice){0})) {
    }
    host_take_record(host);
}
