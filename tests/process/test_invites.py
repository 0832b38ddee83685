"""Friends behind home routers meet by invite."""

import contextlib
import unittest

from meeting import (
    DIRECTORY,
    Internet,
    directory_on,
    drone_on,
    figures_of,
    invite_of,
    server_on,
    wait_to_log,
)
from networks import Lab
from support import result_of

DIRECT = "Reached the match at "
RELAYED = "Reached the match through the relay"


class Meeting(unittest.TestCase):
    def setUp(self):
        self.net = Internet(self.enterContext(Lab()))

    def start_directory(self, *flags):
        return self.enterContext(directory_on(self.net.centre, "--json", *flags))

    def host_in(self, home, *flags):
        machine = self.net.resident(home)
        return self.enterContext(server_on(machine, "--directory", DIRECTORY, *flags))

    def friend_in(self, home, invite, *flags):
        return self.enterContext(drone_on(self.net.resident(home, 30), invite, *flags))

    def assert_flies(self, friend, way):
        finished = friend.wait()
        self.assertGreater(result_of(finished)["snapshots_per_s"], 5)
        self.assertIn(way, finished.stderr)

    def assert_is_told(self, friend, words):
        finished = friend.wait()
        self.assertEqual(finished.returncode, 1)
        self.assertIn(words, finished.stderr)


class ThroughRouters(Meeting):
    def test_one_invite_admits_a_neighbour_and_a_friend_behind_another_router_together(self):
        self.start_directory("--relay-kb-per-s", 0)
        home = self.net.home()
        host = self.host_in(home, "--listed", "off")
        self.assertIn("most on the internet", host.stderr)

        neighbour = self.friend_in(home, invite_of(host))
        wait_to_log(host, "from 192.168.1.30:")
        remote = self.friend_in(self.net.home(), invite_of(host), "--seconds", 1)
        self.assert_flies(remote, DIRECT + home.router.ip)
        neighbour.popen.terminate()
        self.assert_flies(neighbour, DIRECT + "192.168.1.20")

    def test_a_public_address_that_does_not_loop_back_still_admits_a_neighbour(self):
        home = self.net.home()
        machine = self.net.resident(home)
        host = self.enterContext(server_on(machine, "--public-address", home.router.ip))
        self.assertRegex(invite_of(host), rf"//{home.router.ip}:27460/.*\?lan=192.168.1.20:27460$")
        self.assert_flies(self.friend_in(home, invite_of(host), "--seconds", 1), DIRECT + "192.")

    def test_they_meet_behind_a_carriers_nat_each(self):
        self.start_directory("--relay-kb-per-s", 0)
        host = self.host_in(self.net.home_behind_carrier())
        friend = self.friend_in(self.net.home_behind_carrier(), invite_of(host), "--seconds", 1)
        self.assert_flies(friend, DIRECT)

    def test_another_server_at_the_hosts_inner_address_does_not_mislead_the_friend(self):
        self.start_directory()
        host = self.host_in(self.net.home())
        home = self.net.home()
        self.enterContext(server_on(self.net.resident(home)))
        self.assert_flies(self.friend_in(home, invite_of(host), "--seconds", 1), DIRECT + "198.")

    def test_a_host_that_scrambles_ports_is_reached_by_a_friend_with_no_router(self):
        self.start_directory("--relay-kb-per-s", 0)
        host = self.host_in(self.net.home(scrambles=True))
        with drone_on(self.net.machine(), invite_of(host), "--seconds", 1) as friend:
            self.assert_flies(friend, DIRECT)

    def test_a_forwarded_port_is_found_open_and_goes_into_the_invite(self):
        self.start_directory()
        home = self.net.home()
        forward = """table ip forwarding {
            chain arriving {
                type nat hook prerouting priority dstnat
                iifname "wan" udp dport 27460 dnat to 192.168.1.20
            }
        }"""
        home.router.run("nft", "-f", "-", text=forward)
        host = self.host_in(home)
        wait_to_log(host, f"invite: furball://{home.router.ip}:27460/")


class ThroughTheRelay(Meeting):
    def test_scrambled_ports_lead_to_the_relay_and_the_server_knows_whose_they_are(self):
        directory = self.start_directory()
        host = self.host_in(self.net.home(scrambles=True))
        self.assertIn("Friends anywhere can reach the match.", host.stderr)

        home = self.net.home(scrambles=True)
        friends = self.friend_in(home, invite_of(host), "--count", 3, "--seconds", 2)
        self.assert_flies(friends, RELAYED)
        self.assertEqual(host.stderr.count(f"from {home.router.ip}:"), 3)
        self.assertGreater(figures_of(directory)["relayed_bytes"], 10000)

    def test_with_the_relay_off_they_are_told_why_not(self):
        self.start_directory("--relay-kb-per-s", 0)
        host = self.host_in(self.net.home())
        friend = self.friend_in(self.net.home(scrambles=True), invite_of(host))
        self.assert_is_told(
            friend, "no direct connection, and the directory's relay is switched off"
        )

    def test_a_restart_of_the_directory_drops_neither_a_direct_friend_nor_a_relayed_one(self):
        with contextlib.ExitStack() as first_run:
            first_run.enter_context(directory_on(self.net.centre))
            host = self.host_in(self.net.home())
            direct = self.friend_in(self.net.home(), invite_of(host))
            relayed = self.friend_in(
                self.net.home(scrambles=True), invite_of(host), "--seconds", 10
            )
            wait_to_log(host, "joined: ", 2)
        self.start_directory()

        # That is longer than a connection outlives silence.
        self.assertEqual(result_of(relayed.wait())["rejoins"], 0)
        self.assertIn(RELAYED, relayed.stderr)
        self.assertEqual(result_of(direct.stop())["rejoins"], 0)
        self.assertNotIn("dropped", host.stderr)


class BadInvites(Meeting):
    def test_each_fault_gets_its_own_plain_message(self):
        self.start_directory()
        machine = self.net.machine()
        self.enterContext(server_on(machine))
        silent = self.net.machine().ip
        wrong = "0123456789abcdef" * 2
        expected = {
            f"furball://{machine.ip}/{wrong}": "does not have the invite's fingerprint",
            f"furball://{silent}/{wrong}?via={DIRECTORY}": "knows no match with the invite's",
            f"furball://{silent}/{wrong}?via={silent}": "nor the directory at 198.51.100.3:27450",
            f"furball://nowhere.invalid/{wrong}": "no host named nowhere.invalid was found",
            f"furball://{silent}/{wrong}?via=nowhere.invalid": "nowhere.invalid, its directory",
            f"furball://192.168.7.7/{wrong}": "not on the host's own network",
        }
        pilot = self.net.machine()
        friends = {invite: self.enterContext(drone_on(pilot, invite)) for invite in expected}
        for invite, words in expected.items():
            with self.subTest(invite):
                self.assert_is_told(friends[invite], words)

    def test_a_malformed_one_is_wrong_usage(self):
        with drone_on(self.net.centre, "furball://198.51.100.1/0123") as friend:
            self.assertEqual(friend.wait().returncode, 2)
            self.assertIn("this invite is cut short", friend.stderr)

    def test_spaces_and_line_breaks_around_one_are_ignored(self):
        host = self.enterContext(server_on(self.net.centre))
        with drone_on(self.net.machine(), f"\n  {invite_of(host)} \r\n", "--seconds", 1) as friend:
            self.assert_flies(friend, DIRECT)
