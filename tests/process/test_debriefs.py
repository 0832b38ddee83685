"""The kill camera and the debrief screen in the real game."""

import unittest
from pathlib import Path

from player import Player
from support import ROOT, wait_until

SAMPLE = ROOT / "tests/data/recording-1.furball"


def is_amber(colour):
    red, green, blue = colour
    return red > 150 and red > green > blue + 40


def is_blue(colour):
    red, _, blue = colour
    return blue > 150 and blue > red + 60


def says_replay(frame):
    return frame.count(is_amber, range(246, 282), range(75, 86)) > 15


def plots_energy(frame):
    return frame.count(is_blue, range(100, 730), range(88, 130)) > 100


def children_of(player):
    pid = player.game.popen.pid
    return Path(f"/proc/{pid}/task/{pid}/children").read_text().split()


class Debriefs(unittest.TestCase):
    def test_a_crash_is_shown_again_and_the_paused_match_is_debriefed(self):
        player = Player(self, callsign="Lynx")
        player.start("", "--solo", "--fill", 0, "--map", "open", "--seed", 1)
        player.flies()
        player.display.xdotool("mousemove_relative", 0, 500)
        player.display.wait_to_show(says_replay, "the kill camera")
        player.display.wait_to_show(lambda frame: not says_replay(frame), "the next flight")

        player.presses("Escape", then="Paused")
        player.presses("Down Down Return", then="Debrief")
        player.display.wait_to_show(plots_energy, "a plot of energy")

    def test_a_recording_is_debriefed_by_the_lab_for_one_pilot_after_another(self):
        player = Player(self, callsign="Lynx")
        player.start("Replay", "--replay", SAMPLE)
        player.presses("b", then="Debrief")
        player.display.wait_to_show(plots_energy, "a plot of energy")

        def plot():
            frame = player.display.frame()
            return plots_energy(frame) and [is_blue(frame.colour(x, 110)) for x in range(100, 730)]

        first = plot()
        player.presses("Right")
        wait_until(lambda: plot() not in (False, first), "another pilot's plot shows")

        player.presses("Right Escape", then="Replay")
        self.assertEqual(children_of(player), [])
