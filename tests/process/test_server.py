"""furball-server by itself: its settings, its figures and its status."""

import signal
import tempfile
import time
import unittest
from pathlib import Path

from support import BUILD, LOOPBACK, Process, Server, result_of, run, udp_socket

TICKS_PER_S = 60


def serve(*args, **options):
    return run("furball-server", "--bind", LOOPBACK, "--port", 0, *args, **options)


class Settings(unittest.TestCase):
    def test_status_tells_the_settings(self):
        name = 'Zoë\'s "den" 100%s'
        with Server("--name", name, "--slots", 5, "--mode", "elimination") as server:
            status, fingerprint = server.status(), server.key[:32]
            self.assertIn(name, server.stderr)

        expected = {"name": name, "mode": "elimination", "slots": 5, "humans": 0, "bots": 5}
        expected |= {"rating": 1140, "fingerprint": fingerprint}  # three rookies and two regulars
        self.assertEqual(status, {**expected, "map": "open", "protocol": 1, "password": False})

    def test_a_flag_wins_over_the_environment(self):
        env = {"FURBALL_SLOTS": "3", "FURBALL_NAME": "From the environment"}
        with Server("--slots", 4, env=env) as server:
            status = server.status()
        self.assertEqual((status["slots"], status["name"]), (4, "From the environment"))

    def test_the_data_folder_is_made_or_named_as_unusable(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.assertEqual(serve("--data", folder / "a/b", "--seconds", 0.1).returncode, 0)
        self.assertTrue((folder / "a/b").is_dir())

        (folder / "file").write_text("kept")
        finished = serve("--data", folder / "file", "--seconds", 0.1)
        self.assertEqual(finished.returncode, 1)
        self.assertIn(f"{folder}/file", finished.stderr)
        self.assertEqual((folder / "file").read_text(), "kept")

    def test_a_port_in_use_is_named(self):
        with udp_socket() as taken:
            port = taken.getsockname()[1]
            finished = serve("--port", port, "--seconds", 1)
        self.assertEqual(finished.returncode, 1)
        self.assertIn(f"{LOOPBACK}:{port}: the port is already in use", finished.stderr)


class Owned(unittest.TestCase):
    def test_the_secret_follows_the_port_is_fresh_and_stays_out_of_the_log(self):
        secrets = set()
        for _ in range(2):
            finished = serve("--owned", "--seed", 1, "--seconds", 0.1)
            self.assertRegex(finished.stdout, r"^\d+\n[0-9a-f]{32}\nticks")
            secret = finished.stdout.splitlines()[1]
            self.assertNotIn(secret, finished.stderr)
            secrets.add(secret)
        self.assertEqual(len(secrets), 2)

    def test_a_lobby_that_nobody_could_start_is_refused(self):
        finished = serve("--lobby", "--seconds", 0.1)
        self.assertEqual(finished.returncode, 2)
        self.assertIn("--lobby needs --owned", finished.stderr)


class Running(unittest.TestCase):
    def test_with_nobody_on_it_sleeps_and_still_stops_on_time(self):
        finished = serve("--seconds", 0.5, "--json")
        figures = {"ticks": 0, "late_ticks": 0, "tick_p99_ms": 0, "kills": 0}
        figures |= {"inputs": 0, "late_inputs": 0, "thrifty_ticks": 0}
        self.assertEqual(result_of(finished), figures)
        self.assertEqual(finished.stdout.count("\n"), 1)

    def test_told_to_play_on_it_ticks_and_never_too_fast(self):
        figures = result_of(serve("--idle", "play", "--seconds", 1, "--json"))
        self.assertIn(figures["ticks"], range(1, TICKS_PER_S + 2))
        self.assertGreater(figures["tick_p99_ms"], 0)

    def test_without_json_the_figures_are_a_table(self):
        self.assertRegex(serve("--seconds", 0.1).stdout, r"^ticks +0\nlate_ticks +0\n")

    def test_ticks_lost_to_a_freeze_are_not_run_in_a_burst(self):
        with Server("--idle", "play", "--seconds", 12, "--json") as server:
            server.status()
            server.popen.send_signal(signal.SIGSTOP)
            time.sleep(10)
            server.popen.send_signal(signal.SIGCONT)
            figures = result_of(server.wait())
        self.assertLess(figures["ticks"], 2.5 * TICKS_PER_S)

    def test_pilots_fly_on_after_the_server_was_frozen_for_ten_seconds(self):
        with Server() as server, Process("furball-drone", server.address, "--count", 2) as drones:
            server.wait_to_log("match began")
            server.popen.send_signal(signal.SIGSTOP)
            time.sleep(10)
            server.popen.send_signal(signal.SIGCONT)
            server.wait_to_log("rejoined: ", times=2)
            self.assertEqual(server.status()["humans"], 2)
            self.assertEqual(drones.stop().returncode, 0)

    def test_a_wall_clock_that_jumps_by_a_day_either_way_changes_nothing(self):
        env = {
            "LD_PRELOAD": str(BUILD / "tests/libjumping_clock.so"),
            "ASAN_OPTIONS": "verify_asan_link_order=0",
        }
        with Server("--seconds", 6, "--json", "--idle", "play", env=env) as server:
            flown = result_of(run("furball-drone", server.address, "--seconds", 3, "--json"))
            figures = result_of(server.wait())
            days = {line[:10] for line in server.stderr.splitlines()}
            self.assertNotIn("rejoined", server.stderr)

        self.assertGreater(len(days), 1)
        self.assertEqual(flown["joined"], 1)
        self.assertIn(figures["ticks"], range(3 * TICKS_PER_S, 6 * TICKS_PER_S + 2))
