"""The real game finds servers and friends, in networks of namespaces."""

import unittest
from pathlib import Path

from lan_party import TO_FIND_A_MATCH, lan_party, lan_rows
from meeting import DIRECTORY, Internet, directory_on, list_on
from networks import Lab
from player import Player
from routers import OUTER, WITHIN_LEASE_S, Miniupnpd
from support import Server, wait_until

TO_QUICK_MATCH = "Down Down Return"
TO_THE_ROUTERS_TICK = "Up Up Up Up Up Up"


def setUpModule():
    with Lab():  # which must make its user namespace before a display makes another
        pass


def server_flags_of(player):
    pid = player.game.popen.pid
    child = Path(f"/proc/{pid}/task/{pid}/children").read_text().strip()
    return Path(f"/proc/{child}/cmdline").read_text()


def is_amber(colour):
    return colour[0] > 180 and colour[0] > colour[1] > 2 * colour[2]


def is_green(colour):
    return colour[1] > 180 and colour[1] > 1.3 * colour[0]


def verdict_shows(frame, is_its_colour):
    """Of the lobby's card that says who can join."""
    return frame.count(is_its_colour, range(560, 780), range(30, 50)) > 20


class OnTheLan(unittest.TestCase):
    def test_three_servers_appear_and_quick_match_picks_the_one_with_people(self):
        party = self.enterContext(lan_party())
        self.enterContext(party.desk.inside())
        player = Player(self, callsign="Tern")
        player.start("Home")
        player.presses(" ".join(TO_FIND_A_MATCH) + " Return", then="Find a match")
        player.display.wait_to_show(lambda frame: lan_rows(frame) == 3, "three servers")

        player.presses("Right Return")
        wait_until(lambda: player.settings().get("favourite_servers"), "the favourite is saved")
        self.assertEqual(player.settings()["favourite_servers"][0]["name"], "Cellar too")

        player.presses("Escape Escape", then="Home")
        player.presses("Down Return", then="")
        party.busy.wait_to_log("joined: Tern")
        self.assertEqual(player.settings()["recent_servers"][0]["name"], "Cellar too")

    def test_quick_match_passes_over_a_server_that_refuses_and_at_last_hosts_by_consent(self):
        lab = self.enterContext(Lab())
        lan = lab.switch()
        desk, neighbour = (lab.machine(lan, f"192.168.1.{n}/24") for n in (10, 20))
        with neighbour.inside():
            server = self.enterContext(Server("--bind", "0.0.0.0", "--fill", 0, typed=True))
            server.popen.stdin.write(f"ban {desk.ip}\n".encode())
            server.popen.stdin.flush()
            wait_until(lambda: desk.ip in server.stdout + server.stderr, "the ban is set")

        self.enterContext(desk.inside())
        player = Player(self, callsign="Tern", bots=1, map="open", directory=neighbour.ip)
        player.start("Home")
        player.presses(TO_QUICK_MATCH, then="Nobody to join")
        self.assertIn("banned", player.game.stderr)

        player.presses("Down Return")
        player.flies()
        self.assertNotIn("--directory", server_flags_of(player))
        wait_until(lambda: "Tern" in [s["name"] for s in list_on(neighbour)], "the LAN sees it")


class ByInvite(unittest.TestCase):
    def test_the_invite_that_a_host_copies_brings_a_friend_through_two_routers(self):
        internet = Internet(self.enterContext(Lab()))
        self.enterContext(directory_on(internet.centre))
        hosts_desk, friends_desk = (internet.resident(internet.home()) for _ in range(2))

        with hosts_desk.inside():
            host = Player(self, callsign="Ibis", bots=1, map="open")
            host.start("Home", "--directory", DIRECTORY)
            host.presses("Down Return Return", then="Lobby")
            host.presses("Up Up")

            def copies_an_invite_for_the_internet():
                host.presses("Return")
                return f"via={DIRECTORY}" in host.display.clipboard()

            wait_until(copies_an_invite_for_the_internet, "the invite is copied")
            invite = host.display.clipboard()
            self.assertNotIn("--upnp", server_flags_of(host))

        with friends_desk.inside():
            friend = Player(self)
            friend.start("Callsign", "--", invite)
            friend.types("Wren", then="Lobby")
            friend.presses("Up Up Return")
            wait_until(lambda: friend.display.clipboard() == invite, "the friend can pass it on")

        with hosts_desk.inside():
            host.presses("Down Down Return", then="")
        with friends_desk.inside():
            friend.flies()

    def test_the_lobby_opens_the_router_until_the_game_quits(self):
        lab = self.enterContext(Lab())
        internet = lab.switch()
        home = lab.home(internet, f"{OUTER}/24", "192.168.1.1/24")
        router = self.enterContext(Miniupnpd(home.router))
        self.enterContext(lab.machine(home.lan, "192.168.1.20/24", gateway="192.168.1.1").inside())
        host = Player(self, callsign="Ibis", bots=1, map="open")
        host.start("Home")
        host.presses("Down Return Return", then="Lobby")
        host.display.wait_to_show(lambda frame: verdict_shows(frame, is_amber), "a warning")
        self.assertEqual(router.mappings(), {})

        host.presses(TO_THE_ROUTERS_TICK + " Return")
        host.display.wait_to_show(lambda frame: verdict_shows(frame, is_green), "good news")
        self.assertEqual(router.mappings(), {27460: "192.168.1.20:27460"})

        host.game.stop()
        wait_until(lambda: router.mappings() == {}, "the mapping is gone", WITHIN_LEASE_S)

    def test_a_link_that_is_cut_short_or_has_another_fingerprint_is_explained(self):
        player = Player(self, callsign="Tern")
        player.start("Trouble", "furball://localhost/0011")
        player.is_told("this invite is cut short")
        player.presses("Return", then="Home")
        player.game.stop()

        server = self.enterContext(Server("--fill", 0))
        player.start("Trouble", "--connect", f"\n furball://{server.address}/{'0' * 32} \n")
        player.is_told("Could not join.*invite")
        self.assertNotIn("Tern", server.stderr)
