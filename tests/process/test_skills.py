"""The bots' strength in a few duels, and furball-lab tune. The benchmark has the full figures."""

import json
import shutil
import tempfile
import unittest
from pathlib import Path

from duels import SKILLS, fly
from support import ROOT, result_of, run


class Strength(unittest.TestCase):
    def test_an_ace_beats_every_scripted_pilot(self):
        for pilot in ("chaser", "quadrant", "evader"):
            with self.subTest(pilot=pilot):
                self.assertGreaterEqual(fly("ace", pilot, 40, 1).won_percent, 70)

    def test_each_skill_beats_the_one_below(self):
        for lower, upper in zip(SKILLS, SKILLS[1:]):
            with self.subTest(skill=upper):
                self.assertGreaterEqual(fly(upper, lower, 30, 1).decided_percent, 70)


class Beginner(unittest.TestCase):
    def test_it_fares_well_among_the_default_bots_and_worse_among_aces(self):
        def debuts(*flags):
            return result_of(run("furball-lab", "beginner", "--matches", 6, "--json", *flags))

        default = debuts("--seed", 1)
        self.assertGreaterEqual(default["both"], 4)
        self.assertLess(
            debuts("--seed", 1, "--skill", "ace", "--slots", 2)["both"], default["both"]
        )


class Adaptive(unittest.TestCase):
    def test_in_a_duel_it_climbs_to_its_opponent(self):
        finished = run("furball-lab", "duel", "adaptive", "regular+0.5", "--fights", 20)
        self.assertRegex(finished.stdout, "A ended at the level (regular|veteran)")

    def test_a_stronger_stand_in_meets_stronger_bots(self):
        flags = ("--mode", "duel", "--slots", 2, "--runs", 1, "--lives", 12, "--settle", 7)

        def tally(name):
            result = result_of(run("furball-lab", "adaptive", name, *flags, "--seed", 1, "--json"))
            return result["stand_ins"][0]

        weak, strong = tally("rookie"), tally("ace")
        self.assertGreater(strong["wins"] + strong["losses"], 0)
        self.assertGreater(strong["mean_level"], weak["mean_level"] + 0.5)

    def test_what_cannot_be_measured_is_refused(self):
        for words, reason in [
            (["adaptive", "adaptive"], "cannot be adaptive"),
            (["adaptive", "ace+0.5"], "rookie"),
            (["adaptive", "ace", "ace", "--slots", 2], "a seat for a bot"),
            (["adaptive", "ace", "--lives", 5], "--settle"),
            (["adaptive", *["ace"] * 5], "at most 4"),
            (["tune", "--against", "adaptive"], "judge nobody"),
        ]:
            with self.subTest(words=words):
                finished = run("furball-lab", *words)
                self.assertEqual(finished.returncode, 2)
                self.assertIn(reason, finished.stderr)


class Tuner(unittest.TestCase):
    def test_it_improves_a_poor_doctrine_and_prints_a_file_that_loads(self):
        assets = Path(self.enterContext(tempfile.TemporaryDirectory()), "assets")
        shutil.copytree(ROOT / "assets", assets)
        file = assets / "bots/doctrine.json"
        doctrine = json.loads(file.read_text())
        doctrine["weights"]["energy"] = 30
        file.write_text(json.dumps(doctrine))

        def lab(*args):
            return run("furball-lab", *args, env={"FURBALL_ASSETS": str(assets)})

        def wins():
            flags = ("--fights", 20, "--seconds", 60, "--json")
            return result_of(lab("duel", "ace", "chaser", *flags))["wins"][0]

        before = wins()
        tuned = lab(
            "tune", "--against", "chaser", "--generations", 4, "--fights", 2, "--spread", 1.5
        )
        file.write_text(tuned.stdout)
        self.assertGreater(wins(), before + 3)

    def test_an_unknown_opponent_is_refused_with_the_known_ones(self):
        finished = run("furball-lab", "tune", "--against", "chaser,baron")
        self.assertEqual(finished.returncode, 2)
        self.assertRegex(finished.stderr, "baron.*rookie.*chaser")


if __name__ == "__main__":
    unittest.main()
