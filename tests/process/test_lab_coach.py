"""furball-lab debrief, advice and hints."""

import tempfile
import unittest
from pathlib import Path

from support import ROOT, result_of, run

SAMPLE = ROOT / "tests/data/recording-1.furball"


def debrief(*words):
    return run("furball-lab", "debrief", *words)


class Debrief(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_its_totals_are_those_of_the_match_that_was_recorded(self):
        path = self.folder / "match.furball"
        flags = ("--slots", 4, "--skill", "veteran", "--score-limit", 2, "--seed", 3)
        match = result_of(run("furball-lab", "match", *flags, "--record", path, "--json"))
        result = result_of(debrief(path, "--json"))

        self.assertAlmostEqual(result["seconds"], match["seconds"], delta=0.05)
        self.assertEqual(result["kills"], match["kills"])
        self.assertEqual(sum(pilot["deaths"] for pilot in result["pilots"]), match["deaths"])
        self.assertEqual(result["pilots"][0]["name"], match["winner"])
        self.assertNotIn("flaw", result)

    def test_one_pilot_is_chosen_by_name_or_seat_and_is_told_the_same(self):
        everybody = result_of(debrief(SAMPLE, "--json"))
        [magpie] = [pilot for pilot in everybody["pilots"] if pilot["name"] == "Magpie"]
        self.assertTrue(magpie["turning_points"])
        for choice in (("--pilot", "Magpie"), ("--pilot", 1), ("--seat", 1)):
            one = result_of(debrief(SAMPLE, *choice, "--json"))
            self.assertEqual(one["pilots"], [magpie])
            self.assertEqual(one["roster"], everybody["roster"])
        self.assertEqual(result_of(debrief(SAMPLE, "--person", "--json"))["pilots"][0]["seat"], 0)

    def test_people_get_a_table_a_plot_and_the_advice(self):
        text = debrief(SAMPLE, "--pilot", "Magpie").stdout
        for part in ("accuracy", "Energy", "***", "###", "A missile from Osprey", "Better:"):
            self.assertIn(part, text)
        self.assertLessEqual(max(map(len, text.splitlines())), 80)

    def test_an_unknown_pilot_is_answered_with_those_that_there_are(self):
        refused = debrief(SAMPLE, "--pilot", "Nobody")
        self.assertEqual((refused.returncode, refused.stdout), (1, ""))
        self.assertRegex(refused.stderr, "'Nobody'.*Magpie")
        self.assertEqual(debrief(SAMPLE, "--person", "--seat", 1).returncode, 2)

    def test_a_cut_or_damaged_recording_is_debriefed_as_far_as_it_is_sound(self):
        whole = SAMPLE.read_bytes()
        middle = len(whole) * 2 // 3
        for spoilt in (whole[:middle], whole[:middle] + b"\xff" * 64 + whole[middle + 64 :]):
            path = self.folder / "spoilt.furball"
            path.write_bytes(spoilt)
            result = result_of(debrief(path, "--json"))
            self.assertTrue(10 < result["seconds"] < 50)
            self.assertTrue(all(0 < pilot["flying_s"] < 50 for pilot in result["pilots"]))
            self.assertIn(result["flaw"], debrief(path).stdout)

    def test_a_file_of_another_kind_is_named_as_such(self):
        refused = debrief(ROOT / "README.md")
        self.assertEqual(refused.returncode, 1)
        self.assertIn("recording", refused.stderr)


class Experiments(unittest.TestCase):
    def test_the_trial_of_advice_does_not_depend_on_its_threads(self):
        flags = ("advice", "--lost", 3, "--against", "veteran", "--json")
        one = result_of(run("furball-lab", *flags, "--threads", 1))
        self.assertEqual(one, result_of(run("furball-lab", *flags, "--threads", 3)))
        self.assertEqual(one["lost"], 3)
        self.assertGreaterEqual(one["turning_points"], 3)

    def test_rookies_get_some_hints_and_not_many(self):
        flags = ("--slots", 4, "--skill", "rookie", "--seconds", 90, "--seed", 1, "--json")
        self.assertTrue(0 < result_of(run("furball-lab", "hints", *flags))["hints_per_minute"] < 6)


if __name__ == "__main__":
    unittest.main()
