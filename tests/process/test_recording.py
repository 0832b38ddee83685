"""A real server's recordings: after a crash, on a full disk, and within their size."""

import contextlib
import http.client
import os
import re
import sqlite3
import tempfile
import unittest
from pathlib import Path

from namespace import leave_the_network, small_disk
from support import PATIENCE_S, ROOT, Process, Server, result_of, run, wait_until

SAMPLE = ROOT / "tests/data/recording-1.furball"
RECORDING = ("--record", "on", "--idle", "play")
HTTP_PORT = 8080


def seconds_played():
    connection = http.client.HTTPConnection("127.0.0.1", HTTP_PORT, timeout=PATIENCE_S)
    with contextlib.closing(connection):
        connection.request("GET", "/metrics")
        page = connection.getresponse().read().decode()
    return int(re.findall(r"furball_tick_seconds_count (\d+)", page)[0]) / 60


class Recordings(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def export(self, recording):
        """The seconds of its last frame, and what the lab said."""
        acmi = self.folder / "fight.txt.acmi"
        finished = run("furball-lab", "export", recording, "--acmi", acmi)
        self.assertEqual(finished.returncode, 0, finished.stderr)
        frames = [line for line in acmi.read_text().splitlines() if line.startswith("#")]
        return float(frames[-1][1:]), finished.stderr

    def test_each_match_gets_a_whole_file_in_the_data_folder(self):
        with Server(*RECORDING, "--data", self.folder, "--slots", 2, "--time-limit", 10) as server:
            server.wait_to_log("recorded ")
            server.wait_to_log("match began", 2)
            server.stop()
        first, second = sorted((self.folder / "recordings").iterdir())
        self.assertRegex(first.name, r"^\d{4}-\d\d-\d\d-\d{6}-ffa-open\.furball$")
        seconds, remarks = self.export(first)
        self.assertAlmostEqual(seconds, 4 + 10 + 2, delta=0.1)
        self.assertEqual(remarks, "")
        self.assertEqual(result_of(run("furball-lab", "inspect", second, "--json"))["slots"], 2)

    def test_after_sigkill_it_opens_with_at_most_three_seconds_lost(self):
        leave_the_network()
        flags = ("--recordings", self.folder, "--slots", 2, "--http-port", HTTP_PORT)
        with Server(*RECORDING, *flags) as server:
            # The worst time is just before a chunk of 2 s is written.
            wait_until(lambda: seconds_played() > 5.7, "the third chunk is nearly due")
            played_s = seconds_played()
            server.popen.kill()
            server.popen.wait()
        seconds, remarks = self.export(next(self.folder.glob("*.furball")))
        self.assertGreaterEqual(seconds, played_s - 3)
        self.assertIn("is unfinished or cut short, and stops after 0:", remarks)

    def test_a_full_disk_stops_the_recording_and_not_the_match(self):
        disk = self.folder / "disk"
        disk.mkdir()
        with small_disk(disk, 24), Server(*RECORDING, "--recordings", disk) as server:
            server.wait_to_log("the match goes on, but its recording stops here")
            self.assertIn("No space left on device", server.stderr)
            flown = result_of(run("furball-drone", server.address, "--seconds", 1, "--json"))
            self.assertGreater(flown["snapshots_per_s"], 5)
            self.assertEqual(server.stop().returncode, 0)
            self.assertEqual(server.stderr.count("stops here"), 1)
            self.assertGreater(self.export(next(disk.iterdir()))[0], 1)

    def test_the_oldest_make_room_and_a_kept_one_stays(self):
        for age, name in enumerate(["young", "old", "kept"], start=1):
            path = self.folder / f"{name}.furball"
            path.write_bytes(bytes(600_000))
            os.utime(path, (0, 1000 - age))
        (self.folder / "kept.furball.keep").touch()
        with Server(*RECORDING, "--recordings", self.folder, "--recordings-mb", 1):
            wait_until(lambda: not (self.folder / "old.furball").exists(), "the old one is gone")
        self.assertTrue((self.folder / "young.furball").exists())
        self.assertTrue((self.folder / "kept.furball").exists())

    def test_a_resumed_match_is_flown_with_the_recordings_mode_and_map_and_keeps_no_score(self):
        with Server("--resume", SAMPLE, "--at", 30, "--seat", 1, "--data", self.folder) as server:
            with Process("furball-drone", server.address, "--seconds", 2, "--json") as drone:
                self.assertEqual(result_of(drone.wait())["joined"], 1)
            status = server.status()
            self.assertEqual(
                (status["mode"], status["map"], status["slots"]), ("ctf", "islands", 4)
            )
            server.stop()
        with contextlib.closing(sqlite3.connect(self.folder / "furball.db")) as database:
            self.assertEqual(database.execute("SELECT count(*) FROM pilots").fetchone(), (0,))

    def test_what_cannot_be_resumed_recorded_or_exported_is_explained(self):
        local = ("furball-server", "--bind", "127.0.0.1", "--port", 0)
        cases = {
            (*local, "--resume", SAMPLE, "--at", 61): "lasts only 60.00 s",
            (*local, "--resume", SAMPLE, "--seat", 4): "nobody has seat 4",
            (*local, "--resume", ROOT / "README.md"): "is not a Furball recording",
            (*local, "--at", 1): "need --resume",
            (*local, "--record", "on"): "needs --data or --recordings",
            ("furball-lab", "inspect", ROOT / "README.md"): "is not a Furball recording",
            ("furball-lab", "export", SAMPLE): "needs --acmi",
            ("furball-lab", "export", SAMPLE, "--acmi", "/dev/full"): "No space left",
            ("furball-lab", "match", "--seconds", 1, "--record", "/dev/full"): "No space left",
        }
        for words, message in cases.items():
            with self.subTest(message):
                finished = run(*words)
                self.assertNotEqual(finished.returncode, 0)
                self.assertIn(message, finished.stderr)

    def test_an_export_never_overwrites_a_recording(self):
        copy = self.folder / "copy.furball"
        copy.write_bytes(SAMPLE.read_bytes())
        self.assertEqual(run("furball-lab", "export", copy, "--acmi", copy).returncode, 1)
        self.assertEqual(copy.read_bytes(), SAMPLE.read_bytes())
