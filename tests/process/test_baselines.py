"""The scripted pilots that bots are measured against, and how a duel reports on them."""

import unittest

from support import ROOT, result_of, run


def duel(*args):
    return result_of(run("furball-lab", "duel", *args, "--json"))


class Baselines(unittest.TestCase):
    def test_two_evaders_never_shoot_and_never_crash(self):
        result = duel("evader", "evader", "--fights", 6)
        self.assertEqual(result["time_outs"], 6)

    def test_the_evader_often_outlasts_a_chaser(self):
        result = duel("evader", "chaser", "--fights", 40, "--seconds", 30)
        self.assertGreater(result["time_outs"], 12)
        self.assertEqual(result["crashes"][0], 0)

    def test_quadrant_and_holdout_beat_the_chaser(self):
        for pilot, least_share in [("quadrant", 0.5), ("holdout", 0.65)]:
            with self.subTest(pilot=pilot):
                result = duel(pilot, "chaser", "--fights", 400)
                self.assertGreater(result["decided_share"], least_share)
                self.assertLessEqual(result["crashes"][0], 2)

    def test_tuning_refuses_the_holdout_and_outside_pilots(self):
        for league, reason in [("chaser,Holdout", "kept out of all tuning"), ("exec:cat", "duel")]:
            finished = run("furball-lab", "tune", "--against", league)
            self.assertEqual((finished.returncode, finished.stdout), (2, ""))
            self.assertIn(reason, finished.stderr)


class Reports(unittest.TestCase):
    def test_the_ends_of_each_interval_lie_196_hundredths_of_a_deviation_from_the_count(self):
        result = duel("chaser", "chaser", "--fights", 60)
        for key, fights in [("win_share", 60), ("decided_share", sum(result["wins"]))]:
            share = result["wins"][0] / fights
            self.assertAlmostEqual(result[key], share, places=3)
            for end, sign in zip(result[f"{key}_ci95"], (-1, 1)):
                deviation = (end * (1 - end) / fights) ** 0.5
                self.assertAlmostEqual((end - share) / deviation, sign * 1.96, places=2)

    def test_with_no_fight_decided_there_is_no_share_of_them(self):
        args = ("chaser", "chaser", "--fights", 10, "--seconds", 1)
        result = duel(*args)
        self.assertEqual((result["decided_share"], result["decided_share_ci95"]), (None, None))
        table = run("furball-lab", "duel", *args).stdout
        self.assertIn("A won 0.0% of all fights (95% interval: 0.0 to 27.8%)", table)
        self.assertNotIn("decided", table)

    def test_a_skill_has_the_shipped_experience_unless_another_is_named(self):
        args = ("chaser", "--fights", 6, "--seconds", 30)
        shipped = ROOT / "assets/bots/experience.json"
        self.assertEqual(duel(f"veteran@{shipped}", *args), duel("veteran", *args))
        self.assertNotEqual(duel("veteran@none", *args), duel("veteran", *args))
        self.assertEqual(run("furball-lab", "duel", "chaser@none", "chaser").returncode, 2)
