"""Replays in the real game: watching, taking over, rewinding, saving and fetching."""

import contextlib
import math
import re
import tempfile
import unittest
from pathlib import Path
from subprocess import CalledProcessError

from display import HEIGHT, WIDTH
from player import Player
from support import ROOT, Server, admin, result_of, run, wait_until

SAMPLE = ROOT / "tests/data/recording-1.furball"
SAMPLE_S = 60
VERSION_AT = 8
QUIET_SOLO = ("--solo", "--fill", 0, "--seed", 1)

# In pixels.
TIMELINE = range(53, WIDTH - 53)
TIMELINE_Y = HEIGHT - 44
SINGLE_PLAYER_BUTTON = (150, 150)


def played_s(frame):
    """As the blue part of the timeline tells."""
    lit = [x for x in TIMELINE if is_blue(frame.colour(x, TIMELINE_Y))]
    return SAMPLE_S * (max(lit, default=TIMELINE.start) - TIMELINE.start) / len(TIMELINE)


def is_blue(colour):
    red, _, blue = colour
    return blue > 230 and red < 120


def says_practice(frame):
    def is_amber(colour):
        red, green, blue = colour
        return red > 150 and red > green > blue + 40

    return frame.count(is_amber, range(300, 500), range(12)) > 30


def recordings_of(player):
    return sorted((player.data / "furball/recordings").glob("*.furball"))


def server_flags(player):
    pid = player.game.popen.pid
    server = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()[0]
    words = Path(f"/proc/{server}/cmdline").read_text().split("\0")
    return dict(word.split("=", 1) for word in words if "=" in word)


def jets_of(recording):
    """Each life of each jet, by Tacview's id: its pilot, and its places in metres by the time."""
    with tempfile.NamedTemporaryFile("r") as acmi:
        run("furball-lab", "export", recording, "--acmi", acmi.name).check_returncode()
        lines = Path(acmi.name).read_text().splitlines()

    jets, now_s = {}, 0.0
    for line in lines:
        if line.startswith("#"):
            now_s = float(line[1:])
        elif found := re.match(r"(\w+),T=([^,]+)", line):
            if pilot := re.search(r",Pilot=([^,]+)", line):
                jets.setdefault(found[1], {"places": {}})["pilot"] = pilot[1]
            if found[1] in jets:
                fields = found[2].split("|")
                jets[found[1]]["places"][now_s] = [float(fields[i]) for i in (6, 7, 2)]
    return list(jets.values())


def starts_of(pilot, jets):
    return [next(iter(jet["places"].values())) for jet in jets if jet["pilot"] == pilot]


def distance_to_path(place, jet, from_s=0, to_s=math.inf):
    path = [at for time_s, at in jet["places"].items() if from_s <= time_s <= to_s]
    return min((math.dist(place, at) for at in path), default=math.inf)


class Watching(unittest.TestCase):
    def sees_it_at(self, player, seconds):
        player.display.wait_to_show(
            lambda frame: abs(played_s(frame) - seconds) < 1.5, f"the replay at {seconds} s"
        )

    def test_a_replay_is_sought_backwards_and_a_jet_taken_over_and_retried(self):
        followed = jets_of(SAMPLE)[1]

        def starts_at_that_moment():
            with contextlib.suppress(IndexError, CalledProcessError):
                starts = starts_of("Lynx", jets_of(recordings_of(player)[0]))
                return sum(distance_to_path(at, followed, 14.5, 15.5) < 50 for at in starts)
            return 0

        player = Player(self, callsign="Lynx", rating=1500)
        player.start("Replay", "--replay", SAMPLE, "--at", SAMPLE_S)
        self.sees_it_at(player, SAMPLE_S)
        player.display.xdotool("mousemove", WIDTH // 2, TIMELINE_Y, "click", 1)
        self.sees_it_at(player, 30)
        player.presses("Left Left Left d")
        self.sees_it_at(player, 15)

        player.presses("Return")
        player.display.wait_to_show(says_practice, "that the flight is practice")
        wait_until(lambda: starts_at_that_moment() == 2, "the jet is handed over, once drawn")
        player.flies()
        self.assertAlmostEqual(float(server_flags(player)["--at"]), 15, delta=0.2)
        player.presses("Return")
        wait_until(lambda: starts_at_that_moment() == 3, "the moment has been retried")

        player.presses("Escape", then="Paused")
        player.presses("Up Up Return", then="Replay")
        player.presses("Escape", then="Replay menu")
        player.presses("Up Return", then="Home")

        self.assertEqual(player.settings()["rating"], 1500)

    def test_a_cut_recording_plays_for_a_script_and_says_where_it_stops(self):
        player = Player(self)
        cut, picture = player.data / "cut.furball", player.data / "last.png"
        cut.write_bytes(SAMPLE.read_bytes()[:40000])
        flags = ("--replay", cut, "--seconds", 1, "--json", "--screenshot", picture)
        finished = run("furball", "--size", "320x240", *flags, env=player.display.env)
        self.assertGreater(result_of(finished)["fps_mean"], 0)
        self.assertRegex(finished.stderr, r"cut short, and stops after 0:\d\d")
        self.assertEqual(picture.read_bytes()[1:4], b"PNG")

    def test_another_kind_of_file_a_newer_one_and_wrong_flags_are_named(self):
        newer = Path(self.enterContext(tempfile.TemporaryDirectory()), "newer.furball")
        sample = bytearray(SAMPLE.read_bytes())
        sample[VERSION_AT] += 1
        newer.write_bytes(sample)
        for flags, status, words in (
            (("--replay", ROOT / "README.md"), 1, "not a Furball recording"),
            (("--replay", newer), 1, "newer"),
            (("--replay", SAMPLE, "--solo"), 2, "--replay takes no"),
            (("--at", 5), 2, "--at needs --replay"),
        ):
            finished = run("furball", *flags)
            self.assertEqual(finished.returncode, status, finished.stderr)
            self.assertIn(words, finished.stderr)


class Solo(unittest.TestCase):
    def test_a_rebound_rewind_key_puts_the_jet_back_on_its_own_path(self):
        player = Player(self, callsign="Lynx", controls={"actions": {"rewind": {"key": "G"}}})
        player.start("", *QUIET_SOLO)
        player.flies()
        self.assertFalse(says_practice(player.display.frame()))
        player.presses("g")
        player.display.wait_to_show(says_practice, "that the flight is practice")
        self.assertEqual(player.game.stop().returncode, 0)

        *_, before, after = jets_of(recordings_of(player)[0])
        rewound_s, start = next(iter(after["places"].items()))
        self.assertLess(distance_to_path(start, before, to_s=rewound_s - 3), 50)

    def test_a_match_is_watched_from_its_pause_saved_and_resumed_in_the_next_run(self):
        player = Player(self, callsign="Lynx")
        player.start("", *QUIET_SOLO)
        player.flies()
        player.presses("Escape")
        player.sees_the_match_stop()
        player.presses("Up Up Up Up Return", then="Replay")
        player.presses("Escape", then="Replay menu")
        player.presses("Up Return", then="Paused")
        player.presses("Up Return")
        wait_until((player.data / "furball/recordings/saved-match.json").exists, "it is saved")
        self.assertEqual(player.game.stop().returncode, 0)
        (saved,) = recordings_of(player)
        self.assertTrue(saved.with_suffix(".furball.keep").exists())

        player.start("Home")
        player.clicks(SINGLE_PLAYER_BUTTON, then="Single player")
        player.presses("Down Return")
        player.display.wait_to_show(says_practice, "that the flight is practice")
        self.assertEqual(player.game.stop().returncode, 0)

        *_, left_at = jets_of(saved)[-1]["places"].values()
        start = starts_of("Lynx", jets_of(recordings_of(player)[1]))[0]
        self.assertLess(math.dist(start, left_at), 50)

    def test_without_recording_nothing_is_written_and_a_save_says_why_it_fails(self):
        player = Player(self, callsign="Lynx", record=False)
        player.start("", *QUIET_SOLO)
        player.presses("Escape", then="Paused")
        player.presses("Up Up Up Return")
        player.is_told("cannot be saved: it is not being recorded")
        self.assertEqual(recordings_of(player), [])


class Online(unittest.TestCase):
    def test_a_finished_match_is_fetched_whole_and_watched_without_leaving_the_server(self):
        player = Player(self, callsign="Lynx")
        data = player.data / "server"
        flags = ("--record", "on", "--idle", "play", "--data", data, "--fill", 2)
        server = self.enterContext(Server(*flags))
        server.wait_to_log("match began")
        admin(data, "mode", "teams")
        server.wait_to_log("recorded ")

        player.start("", "--connect", server.address)
        player.presses("Escape", then="Paused")
        player.presses("Up Up Up Up Return", then="Replay")
        (fetched,) = recordings_of(player)
        self.assertEqual(fetched.read_bytes(), min((data / "recordings").iterdir()).read_bytes())

        player.presses("Escape", then="Replay menu")
        player.presses("Up Return", then="Paused")
        player.presses("Down Return")
        wait_until(fetched.with_suffix(".furball.keep").exists, "it is kept")
        self.assertEqual(server.status()["humans"], 1)
