"""The aircraft against each other, a fifth from a file alone, and furball-lab duel."""

import json
import shutil
import tempfile
import unittest
from pathlib import Path

import balance
from support import ROOT, result_of, run

CHASERS = ("duel", "chaser", "chaser")


class Balance(unittest.TestCase):
    def test_no_aircraft_wins_more_than_65_percent_against_another(self):
        for pairing in balance.pairings():
            with self.subTest(pairing=pairing):
                wins = balance.wins(pairing, fights=600, seed=1)
                self.assertGreater(sum(wins), 100)
                self.assertLessEqual(100 * max(wins) / sum(wins), balance.WIN_SHARE_MAX_PERCENT)

    def test_each_leads_the_rest_by_10_percent_in_what_it_claims(self):
        for aircraft in balance.AIRCRAFT:
            with self.subTest(aircraft=aircraft):
                self.assertGreaterEqual(balance.lead_percent(aircraft), balance.LEAD_MIN_PERCENT)

    def test_sustained_turns_are_within_10_percent_of_each_other(self):
        turns = [rating["sustained_turn_degps"] for rating in balance.ratings().values()]
        self.assertLess(max(turns) / min(turns), 1.1)


class FifthAircraft(unittest.TestCase):
    def setUp(self):
        self.assets = Path(self.enterContext(tempfile.TemporaryDirectory()), "assets")
        shutil.copytree(ROOT / "assets", self.assets)
        self.fifth = json.loads((self.assets / "aircraft/f16.json").read_text())

    def lab(self, *args):
        (self.assets / "aircraft/fifth.json").write_text(json.dumps(self.fifth))
        return run("furball-lab", *args, env={"FURBALL_ASSETS": str(self.assets)})

    def test_it_is_measured_and_fights_by_its_own_figures(self):
        self.fifth |= {"best_at": 'Being "paper"', "hit_points": 10}
        self.fifth["airframe"]["roll_rate_degps"] /= 2

        ratings = result_of(self.lab("compare", "--json"))
        self.assertEqual(ratings["fifth"]["best_at"], 'Being "paper"')
        self.assertAlmostEqual(ratings["f16"]["roll_degps"] / ratings["fifth"]["roll_degps"], 2, 1)

        duel = result_of(self.lab(*CHASERS, "--aircraft", "fifth,f16", "--fights", 30, "--json"))
        self.assertGreater(duel["wins"][1], 3 * duel["wins"][0])

    def test_one_that_cannot_fly_is_rated_zero(self):
        self.fifth["airframe"] |= {"mass_kg": 40000, "wing_area_m2": 10}
        rating = result_of(self.lab("compare", "--json"))["fifth"]
        self.assertEqual((rating["acceleration_mps2"], rating["slow_turn_degps"]), (0, 0))

    def test_an_absurd_value_is_refused_with_the_file_the_key_and_the_range(self):
        self.fifth["shape"]["paint"]["red"] = 255
        finished = self.lab(*CHASERS)
        self.assertEqual(finished.returncode, 1)
        self.assertRegex(finished.stderr, r"fifth\.json.*shape\.paint\.red.*0 to 1")


class Duel(unittest.TestCase):
    def duel(self, *flags):
        return run("furball-lab", *CHASERS, "--fights", 12, *flags)

    def test_json_accounts_for_every_fight(self):
        result = result_of(self.duel("--start", "offensive", "--json"))
        self.assertEqual((result["fights"], sum(result["wins"]) + result["draws"]), (12, 12))
        self.assertEqual(len(result["crashes"]), 2)
        self.assertTrue(0 < result["median_kill_s"] < 180)

    def test_with_no_kill_the_median_is_null(self):
        result = result_of(self.duel("--start", "corners", "--seconds", 1, "--json"))
        self.assertEqual((result["draws"], result["median_kill_s"]), (12, None))

    def test_the_table_names_the_aircraft_of_each_pilot(self):
        for flags, a, b in [
            ([], "F-16", "F-16"),
            (["--aircraft", "mig29"], "MiG-29", "MiG-29"),
            (["--aircraft", "fa18, mig29"], "F/A-18", "MiG-29"),
        ]:
            with self.subTest(flags=flags):
                table = self.duel("--seconds", 1, *flags).stdout
                self.assertRegex(table, f"A +chaser +{a} .*\nB +chaser +{b} ")

    def test_wrong_usage_exits_2_and_says_what_is_allowed(self):
        for args, allowed in [
            (["duel", "chaser"], "B"),
            (["duel", "chaser", "biggles"], "chaser"),
            ([*CHASERS, "--aircraft", "f16,spitfire"], "mig29"),
            ([*CHASERS, "--aircraft", "f16,"], "f16,mig29"),
            ([*CHASERS, "--aircraft", "f16,f16,f16"], "f16,mig29"),
            ([*CHASERS, "--start", "late"], "corners"),
            ([*CHASERS, "--fights", 0], "1 to 1000000"),
        ]:
            with self.subTest(args=args):
                finished = run("furball-lab", *args)
                self.assertEqual((finished.returncode, finished.stdout), (2, ""))
                self.assertIn(allowed, finished.stderr)
