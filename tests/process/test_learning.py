"""A server that learns, and the habits that it keeps."""

import contextlib
import json
import shutil
import sqlite3
import tempfile
import unittest
from pathlib import Path

from foreign_client import key_text, new_keys
from support import ROOT, Server, admin, result_of, run, wait_until

EAGER = ("--learn", "on", "--learn-after", 1, "--trial-fights", 4, "--learn-priority", "normal")
VERSION_FILE = "1.json"
RECORDING = "2026-01-01-120000-ffa-open.furball"


class WithData(unittest.TestCase):
    def setUp(self):
        self.data = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.learned = self.data / "experience"

    def do(self, *words):
        finished = admin(self.data, *words)
        self.assertEqual(finished.returncode, 0, finished.stderr)
        return finished.stdout


class Study(WithData):
    def setUp(self):
        super().setUp()
        recordings = self.data / "recordings"
        recordings.mkdir()
        flags = ("--slots", 6, "--weapons", "guns", "--seconds", 45, "--seed", 1, "--json")
        result_of(run("furball-lab", "match", *flags, "--record", recordings / RECORDING))

    def test_a_candidate_that_does_not_win_its_trial_is_remembered_and_not_used(self):
        with Server("--data", self.data, "--seed", 1, *EAGER) as server:
            server.wait_to_log("trial of a new experience: Failed")
            history = self.do("experience")
        self.assertRegex(history, r"(?s)fly with the shipped experience.*Failed.*min studied")
        self.assertEqual([file.name for file in self.learned.glob("*.json")], ["history.json"])

    def test_it_waits_while_the_machine_is_on_battery(self):
        battery = self.data / "supplies/BAT0"
        battery.mkdir(parents=True)
        (battery / "type").write_text("Battery\n")
        (battery / "status").write_text("Discharging\n")

        supplies = {"FURBALL_POWER_SUPPLIES": str(battery.parent)}
        with Server("--data", self.data, *EAGER, env=supplies) as server:
            server.wait_to_log("runs on battery")
            self.assertIn("runs on battery", self.do("experience"))
            self.assertNotIn("studying", server.stderr)

            (battery / "status").write_text("Charging\n")
            server.wait_to_log("studying")


class History(WithData):
    def setUp(self):
        super().setUp()
        self.learned.mkdir()
        shutil.copy(ROOT / "tests/data/history-1.json", self.learned / "history.json")
        self.version = self.learned / VERSION_FILE
        shutil.copy(ROOT / "tests/data/experience-1.json", self.version)

    def test_the_host_resets_and_goes_back_and_that_outlasts_a_restart(self):
        with Server("--data", self.data) as server:
            server.wait_to_log("fly with version 1")
            self.assertIn("Passed, as version 1: won 230, lost 110", self.do("experience"))
            self.assertIn("the shipped experience", self.do("experience", "reset"))

            refused = admin(self.data, "experience", "back", 2)
            self.assertEqual(refused.returncode, 1)
            self.assertIn("Nothing has changed", refused.stderr)

        with Server("--data", self.data):
            self.assertIn("fly with the shipped experience", self.do("experience"))
            self.assertIn("version 1", self.do("experience", "back", 1))

    def test_a_file_that_is_refused_is_kept_and_the_bots_fly_with_the_shipped_one(self):
        newer = json.dumps({**json.loads(self.version.read_text()), "format": 2})
        self.version.write_text(newer)
        with Server("--data", self.data, *EAGER) as server:
            server.wait_to_log("the bots fly with the shipped experience")
            self.assertRegex(server.stderr, f"{VERSION_FILE}.*newer")
            self.assertEqual(server.status()["bots"], 12)
        self.assertEqual(self.version.read_text(), newer)


class Habits(WithData):
    def ask(self, sql, *values):
        with contextlib.closing(sqlite3.connect(self.data / "furball.db")) as database, database:
            return database.execute(sql, values).fetchall()

    def test_an_administrator_erases_those_of_one_key(self):
        own, other = key_text(new_keys()), key_text(new_keys())
        with Server("--data", self.data):
            for key in (own, other):
                self.ask("INSERT INTO habits VALUES (?, 'chased', 'left', 9)", key)
            self.assertEqual(admin(self.data, "forget", "127.0.0.1").returncode, 1)
            self.do("forget", own)
            wait_until(lambda: self.ask("SELECT key FROM habits") == [(other,)], "they are gone")


if __name__ == "__main__":
    unittest.main()
