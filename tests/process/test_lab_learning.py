"""furball-lab train, learn, experience and habits. The benchmark has the full figures."""

import json
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from duels import fly
from support import ROOT, result_of, run

SHIPPED = ROOT / "assets/bots/experience.json"
VERSION_1 = ROOT / "tests/data/experience-1.json"


class InAFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))


class Train(InAFolder):
    def train(self, name, *flags):
        finished = run("furball-lab", "train", "--out", self.folder / name, "--fights", 3, *flags)
        self.assertEqual(finished.returncode, 0, finished.stderr)
        return (self.folder / name).read_bytes(), finished.stderr

    def last_of(self, name):
        return max((self.folder / f"{name}.training").iterdir()).read_bytes()

    def test_a_seed_gives_one_file_however_it_is_interrupted_or_shared_out(self):
        whole, progress = self.train("whole.json", "--generations", 5, "--threads", 2)
        self.assertIn("generation 5 of 5", progress)

        self.train("parts.json", "--generations", 4, "--threads", 1)
        resumed, progress = self.train("parts.json", "--generations", 5, "--threads", 1)
        self.assertIn("resuming after generation 4", progress)
        self.assertEqual(resumed, whole)
        self.assertEqual(self.last_of("parts.json"), self.last_of("whole.json"))

        curve = ElementTree.parse(self.folder / "parts.json.svg").find("{*}polyline")
        self.assertEqual(len(curve.get("points").split()), 5)

    def test_another_seed_does_not_resume_from_the_first(self):
        first, _ = self.train("a.json", "--generations", 1)
        second, progress = self.train("a.json", "--generations", 1, "--seed", 2)
        self.assertNotIn("resuming", progress)
        self.assertNotEqual(first, second)

    def test_the_shipped_experience_beats_none(self):
        self.assertGreaterEqual(fly("ace", "ace@none", 100, 1).decided_percent, 60)


class Learn(InAFolder):
    def setUp(self):
        super().setUp()
        self.out = self.folder / "learned.json"
        self.junk = self.folder / "junk.furball"
        self.junk.write_text("not a recording")

    def learn(self, *words):
        return run("furball-lab", "learn", *words, "--out", self.out, "--json")

    def test_it_skips_what_it_cannot_read_and_improves_the_file_that_is_there(self):
        recording = ROOT / "tests/data/recording-1.furball"
        finished = self.learn(self.junk, recording)
        self.assertRegex(finished.stderr, "skipped: .*junk.furball")
        self.assertEqual(result_of(finished)["recordings"], 1)

        result_of(self.learn(recording))
        self.assertEqual(json.loads(self.out.read_text())["upbringing"]["studies"], 2)
        self.assertEqual(fly(f"ace@{self.out}", "chaser", 2, 1).fights, 2)

    def test_with_no_recording_left_it_fails_and_writes_nothing(self):
        finished = self.learn(self.junk, self.folder / "missing.furball")
        self.assertEqual(finished.returncode, 1)
        self.assertIn("no recording could be read", finished.stderr)
        self.assertFalse(self.out.exists())

    def test_a_candidate_that_fails_its_trial_replaces_nothing(self):
        self.out.write_bytes(SHIPPED.read_bytes())
        recording = ROOT / "tests/data/recording-1.furball"
        finished = self.learn(recording, "--shuffle", "--trial", "--fights", 12)
        self.assertEqual(finished.returncode, 1)
        self.assertIn("failed its trial", finished.stderr)
        self.assertEqual(self.out.read_bytes(), SHIPPED.read_bytes())


class File(InAFolder):
    def told(self, content):
        file = self.folder / "mine.json"
        file.write_bytes(content)
        return run("furball-lab", "experience", file)

    def test_the_shipped_one_is_told_in_plain_words(self):
        words = self.told(SHIPPED.read_bytes()).stdout
        self.assertRegex(words, "higher for more health")
        self.assertRegex(words, r"With a foe .*:\n  best is .* went well in \d+% of \d+ tries")

    def test_version_1_opens_even_as_an_editor_saves_it(self):
        clean = self.told(VERSION_1.read_bytes())
        edited = self.told(b"\xef\xbb\xbf" + VERSION_1.read_bytes().replace(b"\n", b"\r\n"))
        self.assertIn("It has studied", clean.stdout)
        self.assertEqual(edited.stdout, clean.stdout)

    def test_one_that_is_damaged_newer_or_not_finite_is_refused_by_name(self):
        text = VERSION_1.read_text()
        good = json.loads(text)
        weights = good["appraisal"]
        for content, reason in [
            (text[: len(text) // 2], "line"),
            (json.dumps({**good, "format": 2}), "newer"),
            (json.dumps({**good, "appraisal": [0.5, *weights[1:]]}), "checksum"),
            (json.dumps({**good, "appraisal": weights[1:]}), "appraisal"),
            (json.dumps({**good, "appraisal": [float("nan"), *weights[1:]]}), "line"),
            (json.dumps({**good, "trust": 7}).replace('"trust": 7', '"trust": 1e999'), "trust"),
        ]:
            with self.subTest(reason=reason):
                finished = self.told(content.encode())
                self.assertEqual(finished.returncode, 1)
                self.assertRegex(finished.stderr, f"mine.json.*{reason}")


class Habits(unittest.TestCase):
    def test_knowing_a_habit_changes_the_same_fights(self):
        flags = ("--runs", 1, "--start", "offensive", "--json")
        result = result_of(run("furball-lab", "habits", *flags))
        self.assertEqual(result["trials"], 10)
        self.assertNotEqual(result["acquainted_kill_s"], result["stranger_kill_s"])


if __name__ == "__main__":
    unittest.main()
