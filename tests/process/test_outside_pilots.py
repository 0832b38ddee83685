"""Outside pilots, in the lab and in a drone."""

import json
import math
import shlex
import tempfile
import unittest
from pathlib import Path

from support import ROOT, Process, Server, result_of, run, wait_until

EXAMPLE = f"exec:python3 {shlex.quote(str(ROOT / 'docs/examples/pursuer.py'))}"
STRAIGHT_ON = '{"pitch": 0, "roll": 0, "yaw": 0, "throttle": 0.8, "fire": false}'


def answering(line):
    return f"while read -r view; do printf '%s\\n' {shlex.quote(line)}; done"


def duel(command, *args):
    return run("furball-lab", "duel", f"exec:{command}", "evader", "--json", *args)


def is_running(pid):
    try:
        return "State:\tZ" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


class PilotTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def recording(self, command):
        return f"tee -a {self.folder}/views | {command}"

    def views(self):
        lines = (self.folder / "views").read_text().splitlines()
        return [json.loads(line) for line in lines]

    def with_a_grandchild(self, command):
        """Its parent is gone at once, and it ignores a polite request to stop."""
        sleeper = f"(trap '' TERM; sleep 300 >/dev/null & echo $! >>{self.folder}/pids)"
        return f"{sleeper}; echo $$ >>{self.folder}/pids; {command}"

    def pids(self):
        path = self.folder / "pids"
        return path.read_text().split() if path.exists() else []

    def assert_nothing_is_left(self):
        self.assertTrue(self.pids())
        self.assertEqual([pid for pid in self.pids() if is_running(pid)], [])

    def assert_fails(self, finished, *words):
        self.assertEqual((finished.returncode, finished.stdout), (1, ""))
        # The command is quoted first, and may well hold the words itself.
        reason = finished.stderr.partition("', line ")[2]
        for word in words:
            self.assertIn(word, reason)


class InTheLab(PilotTest):
    def fly(self, answer):
        """The jet as it was first and last seen."""
        (self.folder / "views").write_text("")
        result_of(duel(self.recording(answering(answer)), "--fights", 1, "--seconds", 1))
        views = self.views()
        return views[0]["self"], views[-1]["self"]

    def test_the_example_holds_its_advantage_over_a_chaser_on_any_number_of_threads(self):
        args = (EXAMPLE, "chaser", "--start", "offensive", "--fights", 6, "--seconds", 15)
        alone, together = (
            result_of(run("furball-lab", "duel", *args, "--json", "--threads", threads))
            for threads in (1, 4)
        )
        self.assertEqual(alone, together)
        self.assertGreaterEqual(alone["wins"][0], 3)
        self.assertEqual(alone["crashes"], [0, 0])

    def test_it_is_started_once_a_fight_and_sees_every_third_tick_until_its_input_ends(self):
        command = f"{self.recording(answering(STRAIGHT_ON))}; echo bye >&2"
        finished = duel(command, "--fights", 2, "--seconds", 1, "--threads", 1)
        self.assertEqual(result_of(finished)["time_outs"], 2)
        self.assertEqual([view["t"] for view in self.views()], [i / 20 for i in range(20)] * 2)
        self.assertEqual(finished.stderr, "bye\nbye\n")

    def test_a_view_tells_both_jets_and_the_lead(self):
        args = ("--fights", 1, "--seconds", 1, "--start", "offensive", "--aircraft", "mig29,fa18")
        result_of(duel(self.recording(answering(STRAIGHT_ON)), *args))
        view = self.views()[0]
        me, (foe,) = view["self"], view["contacts"]
        self.assertEqual((me["aircraft"], foe["aircraft"], foe["foe"]), ("mig29", "fa18", True))
        self.assertEqual(me["damage"], {"engine": 0, "wings": 0, "controls": 0})
        self.assertLess(max(map(abs, me["pos"][:2])), view["arena"]["half_width_m"])
        self.assertGreater(me["up"][2], 0.99)

        range_m = math.dist(me["pos"], foe["pos"])
        line = [(there - here) / range_m for here, there in zip(me["pos"], foe["pos"])]
        self.assertAlmostEqual(math.hypot(*foe["lead"]), 1, places=4)
        self.assertLess(math.dist(foe["lead"], line), 0.3)

    def test_every_key_of_a_view_is_in_the_manual(self):
        result_of(duel(self.recording(answering(STRAIGHT_ON)), "--fights", 1, "--seconds", 1))
        view = self.views()[0]
        manual = (ROOT / "docs/pilots.md").read_text()
        keys = {*view, *view["self"], *view["contacts"][0], *view["ground"], *view["arena"]}
        self.assertEqual({key for key in keys if f"`{key}`" not in manual}, set())

    def test_the_stick_is_positive_for_nose_up_right_wing_down_and_nose_right(self):
        def rightward(first, vector):
            return vector[0] * first["fwd"][1] - vector[1] * first["fwd"][0]

        first, last = self.fly('{"pitch": 1}')
        self.assertGreater(last["fwd"][2], 0.1)
        first, last = self.fly('{"roll": 0.3}')
        self.assertGreater(rightward(first, last["up"]), 0.3)
        first, last = self.fly('{"yaw": 1}')
        self.assertGreater(rightward(first, last["fwd"]), 0.02)

    def test_an_aim_of_any_length_is_flown_with_its_throttle_and_trigger(self):
        first, last = self.fly('{"aim": [0, 0, 5000], "throttle": 0, "fire": true}\r')
        self.assertGreater(last["fwd"][2], 0.1)
        self.assertLess(last["power"], first["power"])
        self.assertGreater(last["rounds_fired"], 20)

    def test_what_it_started_ends_with_the_fight(self):
        command = self.with_a_grandchild(f"{answering(STRAIGHT_ON)}; sleep 300")
        result_of(duel(command, "--fights", 2, "--seconds", 1))
        self.assert_nothing_is_left()

    def test_what_it_started_ends_when_the_lab_is_killed(self):
        pilot = "exec:" + self.with_a_grandchild("sleep 300")
        with Process("furball-lab", "duel", pilot, "chaser", "--fights", 1):
            wait_until(lambda: len(self.pids()) == 2, "the pilot runs")
        wait_until(lambda: not any(map(is_running, self.pids())), "the pilot is gone")


class BadPilotInTheLab(PilotTest):
    def assert_refused(self, command, *words):
        finished = duel(self.with_a_grandchild(command), "--fights", 4)
        self.assert_fails(finished, *words)
        self.assert_nothing_is_left()
        return finished

    def test_one_that_exits_is_named_with_its_status(self):
        self.assert_refused("no-such-pilot-program", "1: it exited with status 127")
        command = f"read -r v; echo '{STRAIGHT_ON}'; read -r v; exit 3"
        self.assert_refused(command, "2: it exited with status 3")
        self.assert_refused("exec sleep 300 >&-", "closed its output")

    def test_one_that_stalls_is_told_to_flush(self):
        command = f"read -r v; echo '{STRAIGHT_ON}'; read -r v; printf half; sleep 300"
        self.assert_refused(command, "2: it stalled", "flush", "'half'")

    def test_one_that_floods_is_stopped(self):
        self.assert_refused(f"yes '{STRAIGHT_ON}'", "flooded", STRAIGHT_ON)
        self.assert_refused(answering(f"{STRAIGHT_ON}\nthinking"), "'thinking'")
        finished = self.assert_refused("cat /dev/zero", "at most 4096 bytes")
        self.assertLess(len(finished.stderr), 1000)

    def test_nonsense_is_quoted_with_its_cause(self):
        for line, cause in [
            ("hello %s%n", "not valid JSON"),
            ("", "empty"),
            ("[1, 0, 0]", "an object"),
            ("{}", "aim is missing"),
            ('{"aim": [1, 0]}', "a list of 3"),
            ('{"aim": [0, 0, 0]}', "not all zero"),
            ('{"aim": [NaN, 0, 0]}', "not valid JSON"),
            ('{"aim": [1e999, 0, 0]}', "aim[0]"),
            ('{"aim": [1, 0, 0], "roll": 1}', "roll"),
            ('{"pitch": 1.5}', "from -1 to 1"),
            ('{"pitch": 0, "throttle": 80}', "from 0 to 1"),
            ('{"pitch": 0, "fire": "yes"}', "true or false"),
            ('{"pitch": 0, "shoot": true}', "shoot is an unknown key"),
        ]:
            with self.subTest(line=line):
                self.assert_refused(answering(line), "1: ", cause, line)

    def test_its_line_cannot_drive_the_terminal(self):
        command = r"read -r v; printf 'a\033[2J\302\233\377\000z\n'; sleep 300"
        finished = self.assert_refused(command, "a?[2J?", "?z'")
        self.assertTrue(finished.stderr.rstrip("\n").isprintable())
        self.assertTrue(finished.stderr.isascii())

    def test_a_blank_command_is_wrong_usage(self):
        finished = duel(" ")
        self.assertEqual(finished.returncode, 2)
        self.assertIn("exec:COMMAND", finished.stderr)


class InADrone(PilotTest):
    def fly(self, server, command, *args):
        return run("furball-drone", server.address, "--pilot", f"exec:{command}", "--json", *args)

    def test_it_sees_flags_land_and_stores_and_can_drop_flares(self):
        command = self.with_a_grandchild(self.recording(answering('{"pitch": 0, "flare": true}')))
        with Server("--mode", "ctf", "--map", "canyons", "--slots", 4, "--seed", 1) as server:
            figures = result_of(self.fly(server, command, "--seconds", 8))
        self.assertEqual((figures["joined"], figures["dropped"]), (1, 0))
        self.assert_nothing_is_left()

        views = self.views()
        self.assertEqual([flag["team"] for flag in views[-1]["flags"]], ["blue", "red"])
        self.assertTrue(any(max(view["ground"]["ahead_m"]) > 0 for view in views))
        self.assertTrue(any(not jet["foe"] for view in views for jet in view["contacts"]))
        self.assertGreater(views[-1]["self"]["flares_dropped"], 0)

    def test_a_slow_pilot_keeps_its_last_answer_and_gets_only_fresh_views(self):
        slow = 'while read -r view; do sleep 0.5; echo \'{"pitch": 0.2, "fire": true}\'; done'
        with Server("--slots", 2, "--fill", 0) as server:
            figures = result_of(self.fly(server, self.recording(slow), "--seconds", 8))
        self.assertGreater(figures["rounds"], 30)
        self.assertLess(len(self.views()), 20)
        self.assertGreater(self.views()[-1]["t"], 4)

    def test_a_bad_pilot_ends_the_run_and_frees_the_seats(self):
        with Server("--slots", 4) as server:
            for command, cause in [
                ("exit 3", "status 3"),
                (answering("nonsense"), "'nonsense'"),
                (f"yes '{STRAIGHT_ON}'", "flooded"),
                (f"read -r v; echo '{STRAIGHT_ON}'; sleep 300", "stalled"),
            ]:
                with self.subTest(cause=cause):
                    finished = self.fly(server, self.with_a_grandchild(command), "--count", 2)
                    self.assert_fails(finished, cause)
                    self.assert_nothing_is_left()
                    wait_until(lambda: server.status()["humans"] == 0, "the seats are free")
