"""The game with no seat, on a virtual display."""

import unittest

from display import HEIGHT, WIDTH, Display
from support import Process, Server, result_of, run, wait_until

SIZE = ("--size", f"{WIDTH}x{HEIGHT}")


def is_own_green(colour):
    red, green, blue = colour
    return green > 200 and green > red + 80 and green > blue + 25


def is_panel(colour):
    return 0 < max(colour) < 90


def shows_panels(frame):
    """Their top edges are dark for their whole width, on both sides."""
    edges = range(16, 190, 2), range(610, 784, 2)
    return all(frame.count(is_panel, edge, range(102, 103)) == len(edge) for edge in edges)


def shows_chosen_path(frame):
    return frame.count(is_own_green, range(230, 570), range(100, 310)) > 250


def shows_health(frame):
    return frame.count(is_own_green, range(352, 448), range(416, 419)) > 20


def callsign_width(frame):
    lit = [
        x
        for x in range(270, 530)
        if frame.count(lambda colour: min(colour) > 235, range(x, x + 1), range(385, 396))
    ]
    return lit[-1] - lit[0] if lit else 0


class Spectating(unittest.TestCase):
    def setUp(self):
        self.display = self.enterContext(Display())

    def watch(self, *flags):
        return self.enterContext(
            Process("furball", *SIZE, "--spectate", "--json", *flags, env=self.display.env)
        )

    def test_solo_shows_a_bots_thoughts_and_paths_and_a_key_hides_them(self):
        game = self.watch("--solo", "--slots", 2, "--skill", "ace", "--seed", 1)
        self.display.wait_to_show(
            lambda frame: shows_panels(frame) and shows_chosen_path(frame), "a decision"
        )

        self.display.xdotool("key", "b")
        self.display.wait_to_show(
            lambda frame: shows_health(frame)
            and not shows_panels(frame)
            and not shows_chosen_path(frame),
            "a jet and no thoughts",
        )
        self.display.xdotool("key", "b")
        self.display.wait_to_show(shows_panels, "the thoughts again")

        figures = result_of(game.stop())
        self.assertEqual((figures["kills"], figures["deaths"]), (0, 0))

    def test_the_arrow_keys_go_from_jet_to_jet_and_back(self):
        server = self.enterContext(Server("--slots", 256, "--fill", 0))
        for count, name in enumerate(["I", "WWWWWWWWWW", "WWWW"], start=1):
            self.enterContext(Process("furball-drone", server.address, "--name", name))
            wait_until(lambda: server.status()["humans"] == count, "a drone has joined")

        self.watch("--connect", server.address)
        self.display.wait_to_show(lambda frame: 0 < callsign_width(frame) < 15, "the first")
        self.display.xdotool("key", "Left")
        self.display.wait_to_show(lambda frame: 50 < callsign_width(frame) < 90, "the last")
        self.display.xdotool("key", "Right", "Right")
        self.display.wait_to_show(lambda frame: callsign_width(frame) > 140, "the second")

    def test_a_server_counts_no_spectator_and_by_default_shares_no_thoughts(self):
        server = self.enterContext(Server("--slots", 4))
        game = self.watch("--connect", server.address, "--name", "Guest")
        wait_until(lambda: "match began" in server.stderr, "the spectator has woken the server")
        self.display.wait_to_show(shows_health, "a followed jet")

        self.assertFalse(shows_panels(self.display.frame()))
        self.assertEqual([server.status()[key] for key in ("humans", "bots")], [0, 4])
        self.assertIn("joined as a spectator: Guest", server.stderr)
        self.assertEqual(game.stop().returncode, 0)

    def test_every_screen_of_a_match_with_sides_is_drawn_with_no_seat(self):
        server = self.enterContext(
            Server("--mode", "ctf,duel", "--slots", 4, "--time-limit", 10, "--thoughts", "on")
        )
        game = self.watch("--connect", server.address)
        self.display.wait_to_show(shows_panels, "thoughts")
        self.display.xdotool("key", "p", "2", "t", "n", "h", "space", "Tab")
        wait_until(lambda: "match began: duel" in server.stderr, "the next match")
        self.display.wait_to_show(shows_panels, "thoughts in a duel")
        self.assertEqual(game.stop().returncode, 0)

    def test_a_server_that_forbids_spectators_says_so(self):
        server = self.enterContext(Server("--spectators", 0))
        refused = self.watch("--connect", server.address).wait()
        self.assertEqual(refused.returncode, 1)
        self.assertIn("the server allows no spectators", refused.stderr)


class Usage(unittest.TestCase):
    def test_a_spectator_takes_no_flag_that_needs_a_jet(self):
        for flags in ["--autopilot"], ["--aircraft", "f16"], ["--team", "red"]:
            refused = run("furball", "--spectate", *flags)
            self.assertEqual(refused.returncode, 2)
            self.assertIn("a spectator has no jet", refused.stderr)
