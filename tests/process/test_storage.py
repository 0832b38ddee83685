"""The data folder: crashes, backups, a full disk, and folders that must not be used."""

import os
import shutil
import tempfile
import unittest
from pathlib import Path

from crashes import FLAGS, ask, torment_many
from namespace import small_disk
from support import LOOPBACK, ROOT, Process, Server, admin, result_of, run, udp_socket

OLD_DATABASE = ROOT / "tests/data/leaderboard-1.db"


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


class Storage(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.data = self.folder / "data"
        self.data.mkdir()

    def assert_refused(self, message):
        before = contents(self.data)
        finished = run(
            "furball-server", "--bind", LOOPBACK, "--port", 0, "--data", self.data, "--seconds", 1
        )
        self.assertEqual(finished.returncode, 1)
        self.assertRegex(finished.stderr, message)
        self.assertEqual(contents(self.data), before)

    def test_after_sigkill_it_has_its_key_a_sound_database_and_every_finished_match(self):
        aftermath = torment_many(folders=3, kills_each=3)
        self.assertEqual((aftermath.kills, aftermath.faults), (9, ()))

    def test_sigterm_saves_the_scores_of_the_unfinished_match(self):
        with Server("--data", self.data) as server, Process(
            "furball-drone", server.address, "--seconds", 11
        ):
            with Process("furball-drone", server.address, "--name", "Stayer"):
                server.wait_to_log("left: Drone")
                self.assertEqual(server.stop().returncode, 0)
        self.assertIn(("Stayer", 0), ask(self.data, "SELECT name, matches FROM pilots"))

    def test_a_backup_of_a_running_server_restores_on_an_empty_volume_and_only_there(self):
        shutil.copy(OLD_DATABASE, self.data / "furball.db")
        backup, empty = self.folder / "backup", self.folder / "empty"
        with Server("--data", self.data) as server:
            self.assertEqual(admin(self.data, "backup", backup).returncode, 0)
            self.assertIn("File exists", admin(self.data, "backup", backup).stderr)
            key = server.key

        cut = self.folder / "cut"
        cut.write_bytes(backup.read_bytes()[:-3000])
        for broken in (cut, OLD_DATABASE):
            self.assertIn(
                "no whole backup", run("furball-server", "restore", broken, "--data", empty).stderr
            )
        self.assertEqual(run("furball-server", "restore", backup, "--data", empty).returncode, 0)
        self.assertIn(
            "empty folder", run("furball-server", "restore", backup, "--data", empty).stderr
        )

        with Server("--data", empty) as server:
            self.assertEqual(server.key, key)
        for table in ("pilots", "matches", "bans"):
            self.assertEqual(
                ask(empty, f"SELECT * FROM {table}"), ask(self.data, f"SELECT * FROM {table}")
            )
        self.assertEqual((backup.stat().st_mode | (empty / "server.key").stat().st_mode) & 0o077, 0)

    def test_on_a_full_disk_it_starts_plays_on_says_what_is_not_saved_and_saves_it_later(self):
        self.enterContext(small_disk(self.data, 256))
        with Server("--data", self.data) as server:
            server.stop()
        with self.assertRaises(OSError):
            (self.data / "filler").write_bytes(bytes(1 << 20))

        with Server("--data", self.data, *FLAGS) as server:
            with Process("furball-drone", server.address, "--json") as flight:
                server.wait_to_log(
                    "not saved: the result and scores of ffa on open: database or disk is full"
                )
                self.assertIn("No backup was made", admin(self.data, "backup").stderr)
                (self.data / "filler").unlink()
                server.wait_to_log("saved after all")
                self.assertEqual(result_of(flight.stop())["dropped"], 0)
        self.assertEqual(ask(self.data, "SELECT mode FROM matches"), [("ffa",)])

    def test_a_folder_that_is_unwritable_or_in_use_stops_the_start(self):
        with Server("--data", self.data):
            self.assert_refused("in use by another server; stop that one")
        self.enterContext(small_disk(self.data, 256, read_only=True))
        self.assert_refused("cannot write in the folder .*; give it to the user")

    def test_a_database_that_is_damaged_newer_or_foreign_stops_the_start(self):
        file = self.data / "furball.db"
        sound = OLD_DATABASE.read_bytes()
        for damaged in (
            b"not a database" * 99,
            sound[:9000],
            sound[:4096] + bytes(4096) + sound[8192:],
        ):
            file.write_bytes(damaged)
            self.assert_refused("furball.db: it is damaged .*restore a backup")

        file.write_bytes(sound)
        ask(self.data, "PRAGMA user_version = 999")
        self.assert_refused("version 999.*run a newer server")
        ask(self.data, "PRAGMA application_id = 7")
        self.assert_refused("not Furball's")

    def test_a_damaged_key_stops_the_start(self):
        shutil.copy(OLD_DATABASE, self.data / "furball.db")
        (self.data / "server.key").write_text('{"format": 1, "secret": "12ab"}')
        self.assert_refused("server.key: secret must be .*Put back a copy")

    def test_with_no_data_flag_a_server_on_a_fixed_port_keeps_its_key(self):
        with udp_socket() as free:
            port = free.getsockname()[1]
        env = {"XDG_DATA_HOME": os.fspath(self.data)}
        keys = set()
        for _ in range(2):
            with Server("--port", port, env=env) as server:
                keys.add(server.key)
                self.assertEqual(
                    run("furball-server", "admin", "players", "--port", port, env=env).returncode, 0
                )
        self.assertEqual(len(keys), 1)
