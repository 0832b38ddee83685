"""A server that asks its home router for a port."""

import json
import signal
import tempfile
import unittest
from pathlib import Path

from meeting import invite_of, wait_to_log
from networks import Lab
from routers import OUTER, WITHIN_LEASE_S, Miniupnpd, StandInRouter
from support import Process, result_of, run, wait_until

FRIEND = "192.0.1.99"
ROUTER, HOST, NEIGHBOUR = "192.168.1.1", "192.168.1.20", "192.168.1.21"
PORT = 27460

ABSENT = "does not answer to UPnP"
REFUSED = "would not open the port"
BEHIND_ANOTHER = "router is behind another"


def invite_at(server, address):
    wait_to_log(server, f"furball://{address}/")
    return invite_of(server)


class AtHome(unittest.TestCase):
    def move_in(self, outer=OUTER):
        self.lab = self.enterContext(Lab())
        self.internet = self.lab.switch()
        self.home = self.lab.home(self.internet, f"{outer}/24", f"{ROUTER}/24")
        self.host = self.lab.machine(self.home.lan, f"{HOST}/24", gateway=ROUTER)

    def serve(self, *flags, machine=None, upnp="on"):
        with (machine or self.host).inside():
            server = Process("furball-server", "--slots", 2, "--upnp", upnp, *flags)
        return self.enterContext(server)


class AgainstMiniupnpd(AtHome):
    def miniupnpd(self, rules=""):
        return self.enterContext(Miniupnpd(self.home.router, rules))

    def fly_from_outside(self, invite):
        with self.lab.machine(self.internet, f"{FRIEND}/24").inside():
            flown = result_of(run("furball-drone", invite, "--seconds", 2, "--json"))
        self.assertEqual([flown["joined"], flown["dropped"]], [1, 0])
        self.assertGreater(flown["snapshots_per_s"], 0)

    def test_the_mapping_appears_carries_a_match_is_renewed_and_goes_away(self):
        self.move_in()
        router = self.miniupnpd()
        server = self.serve()
        invite = invite_at(server, f"{OUTER}:{PORT}")
        self.assertEqual(router.mappings(), {PORT: f"{HOST}:{PORT}"})
        wait_until(router.expiry, "the lease is noted")
        first_expiry = router.expiry()

        self.fly_from_outside(invite)
        wait_until(lambda: router.expiry() > first_expiry, "the lease is renewed")
        self.assertIn("leaseduration=120", router.stderr)

        self.assertEqual(server.stop().returncode, 0)
        wait_until(lambda: router.mappings() == {}, "the mapping is gone", WITHIN_LEASE_S)

    def test_a_reload_removes_the_mapping_and_another_brings_it_back(self):
        self.move_in()
        router = self.miniupnpd()
        config = Path(self.enterContext(tempfile.TemporaryDirectory()), "server.json")
        config.write_text('{"upnp": "on"}')
        with self.host.inside():
            server = self.enterContext(Process("furball-server", "--config", config))
        invite_at(server, f"{OUTER}:{PORT}")

        for wish, ip, ports in (("off", HOST, []), ("on", OUTER, [PORT])):
            config.write_text(f'{{"upnp": "{wish}"}}')
            server.popen.send_signal(signal.SIGHUP)
            wait_until(lambda: invite_of(server).startswith(f"furball://{ip}:"), "it is reloaded")
            wait_until(lambda: list(router.mappings()) == ports, "the router knows", WITHIN_LEASE_S)

    def test_ports_that_others_hold_are_left_to_them(self):
        self.move_in()
        router = self.miniupnpd()
        neighbour = self.lab.machine(self.home.lan, f"{NEIGHBOUR}/24", gateway=ROUTER)
        invite_at(self.serve(machine=neighbour), f"{OUTER}:{PORT}")
        first = self.serve()
        invite = invite_at(first, f"{OUTER}:{PORT + 1}")
        invite_at(self.serve("--port", PORT + 1, "--bind", HOST), f"{OUTER}:{PORT + 2}")

        self.fly_from_outside(invite)
        first.stop()
        others = {PORT: f"{NEIGHBOUR}:{PORT}", PORT + 2: f"{HOST}:{PORT + 1}"}
        wait_until(lambda: router.mappings() == others, "only the others' remain", WITHIN_LEASE_S)

    def test_a_router_that_appears_late_and_then_restarts_is_asked_each_time(self):
        self.move_in()
        server = self.serve()
        wait_to_log(server, ABSENT)
        with Miniupnpd(self.home.router):
            invite = invite_at(server, f"{OUTER}:{PORT}")

        router = self.miniupnpd()
        wait_until(router.mappings, "the mapping is back")
        self.fly_from_outside(invite)

    def test_a_router_that_forbids_it_is_reported(self):
        self.move_in()
        router = self.miniupnpd("deny 0-65535 0.0.0.0/0 0-65535")
        wait_to_log(self.serve(), REFUSED)
        self.assertEqual(router.mappings(), {})

    def test_a_router_behind_a_carriers_is_reported(self):
        self.move_in(outer="100.64.0.10")
        router = self.miniupnpd()
        wait_to_log(self.serve(), BEHIND_ANOTHER)
        self.assertEqual(router.mappings(), {})


class AgainstOtherRouters(AtHome):
    def setUp(self):
        self.move_in()

    def stand_in(self, **options):
        with self.home.router.inside():
            return self.enterContext(StandInRouter(ROUTER, OUTER, **options))

    def test_nothing_is_asked_unless_upnp_is_on(self):
        router = self.stand_in()
        server = self.serve("--seconds", 2, upnp="off")
        self.assertEqual(server.wait().returncode, 0)
        self.assertEqual(router.searches, 0)

    def test_a_permanent_lease_is_taken_up_again_after_a_crash_and_removed(self):
        router = self.stand_in()
        router.only_permanent = True
        crashing = self.serve()
        invite_at(crashing, f"{OUTER}:{PORT}")
        crashing.popen.kill()
        crashing.wait()
        self.assertEqual(router.mappings[PORT]["NewLeaseDuration"], "0")

        server = self.serve()
        invite_at(server, f"{OUTER}:{PORT}")
        server.stop()
        wait_until(lambda: router.mappings == {}, "the mapping is gone")

    def test_a_router_that_takes_a_renewal_for_a_conflict_keeps_the_port(self):
        router = self.stand_in()
        router.refuses_renewals = True
        invite_at(self.serve(), f"{OUTER}:{PORT}")
        first = router.mappings[PORT]
        wait_until(lambda: router.mappings.get(PORT, first) is not first, "it is mapped anew")
        self.assertLessEqual(set(router.mappings), {PORT})

    def test_the_invite_follows_the_outer_address_and_a_private_one_ends_the_mapping(self):
        router = self.stand_in()
        server = self.serve()
        invite_at(server, f"{OUTER}:{PORT}")
        router.outer_ip = "192.0.1.11"
        invite_at(server, f"192.0.1.11:{PORT}")

        router.outer_ip = "10.0.0.2"
        wait_to_log(server, BEHIND_ANOTHER)
        self.assertEqual(router.mappings, {})

    def test_the_mapping_follows_the_host_to_another_address(self):
        router = self.stand_in()
        invite_at(self.serve(), f"{OUTER}:{PORT}")
        self.host.configure(
            "address flush dev eth",
            f"address add {NEIGHBOUR}/24 dev eth",
            f"route add default via {ROUTER}",
        )
        wait_until(
            lambda: router.mappings.get(PORT, {}).get("NewInternalClient") == NEIGHBOUR,
            "the same port leads to the new address",
        )

    def test_a_search_that_cannot_be_sent_leaves_a_json_log_whole(self):
        self.host.configure("route del default")
        server = self.serve("--log-format", "json")
        wait_to_log(server, ABSENT)
        events = [json.loads(line)["event"] for line in server.stop().stderr.splitlines()]
        self.assertEqual(events[-2:], ["reach", "stopping"])

    def test_a_router_that_hangs_holds_up_neither_play_nor_the_exit(self):
        router = self.stand_in()
        server = self.serve()
        invite_at(server, f"{OUTER}:{PORT}")
        router.awake.clear()
        wait_until(lambda: router.is_hanging, "the server asks again")

        with self.host.inside():
            flown = result_of(run("furball-drone", HOST, "--seconds", 1, "--json"))
        self.assertEqual([flown["joined"], flown["dropped"]], [1, 0])
        self.assertEqual(server.stop().returncode, 0)

    def test_an_answer_that_points_off_the_lan_is_not_followed(self):
        router = self.stand_in(http_ip=OUTER)
        wait_to_log(self.serve(), ABSENT)
        self.assertGreater(router.searches, 0)
        self.assertEqual(router.requests, [])
