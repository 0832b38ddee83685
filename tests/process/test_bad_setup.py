"""A wrong flag or a broken asset file stops a program, which says what to mend."""

import os
import shutil
import tempfile
import unittest
from pathlib import Path

from support import LOOPBACK, ROOT, address_of, run, udp_socket

# Should a program fail to refuse, it stays on loopback and soon ends.
SERVER = ("furball-server", "--bind", LOOPBACK, "--port", 0, "--seconds", 0.1)


class Flags(unittest.TestCase):
    def assert_wrong_usage(self, words, allowed, env={}):
        with self.subTest(words):
            finished = run(*words, env=env)
            self.assertEqual((finished.returncode, finished.stdout), (2, ""))
            self.assertIn(allowed, finished.stderr)

    def test_help_and_version_go_to_standard_output(self):
        for words in (["furball-server"], ["furball-server", "status"], ["furball-drone"]):
            with self.subTest(words):
                helped = run(*words, "--help")
                self.assertEqual((helped.returncode, helped.stderr), (0, ""))
                self.assertIn(f"Usage: {' '.join(words)}", helped.stdout)
                self.assertRegex(run(*words, "--version").stdout, rf"^{words[0]} \d+\.\d+\.\d+\n")

    def test_the_server_says_what_is_allowed(self):
        for flags, allowed in [
            (["--slot", 4], "--slots"),
            (["--slots", 1], "2 to 256"),
            (["--slots", 257], "2 to 256"),
            (["--slots"], "2 to 256"),
            (["--fill", -1], "0 to 256"),
            (["--port", 65536], "0 to 65535"),
            (["--mode", "tag"], "ffa, elimination, duel, teams or ctf"),
            (["--map", "open,moon"], "canyons, islands or open"),
            (["--skill", "hard"], "rookie, regular, veteran, ace, mixed or adaptive"),
            (["--idle", "sleep"], "play or pause"),
            (["--bind", "127.0.0.1:80"], "an IPv4 address"),
            (["--seed", "-1"], "a whole number"),
            (["--seconds", "soon"], "a number"),
            (["--name", "x" * 48], "1 to 47 bytes"),
            (["--name", "\x1b[2J"], "'?[2J'"),
        ]:
            self.assert_wrong_usage([*SERVER, *flags], allowed)

    def test_a_wrong_variable_is_named(self):
        self.assert_wrong_usage(SERVER, "FURBALL_MODE is 'tag'", env={"FURBALL_MODE": "tag"})

    def test_the_drone_says_what_is_allowed(self):
        drone = ["furball-drone", address_of(self.enterContext(udp_socket()))]
        self.assert_wrong_usage([*drone, "--count", 0], "1 to 1000")
        self.assert_wrong_usage([*drone, "--pilot", "ace"], "chaser")
        self.assert_wrong_usage([*drone, "--name", " "], "not all blank")
        self.assert_wrong_usage([*drone, "extra"], "--count")

    def test_a_missing_or_malformed_address_is_wrong_usage(self):
        for words in (["furball-drone"], ["furball-server", "status"]):
            self.assert_wrong_usage(words, "needs HOST:PORT")
            self.assert_wrong_usage([*words, f"{LOOPBACK}:99999"], "a port from 1 to 65535")


class Assets(unittest.TestCase):
    def setUp(self):
        self.assets = Path(self.enterContext(tempfile.TemporaryDirectory()), "assets")
        shutil.copytree(ROOT / "assets", self.assets)
        self.f16 = self.assets / "aircraft/f16.json"
        self.env = {"FURBALL_ASSETS": str(self.assets)}

    def assert_refused(self, *parts):
        drone = ("furball-drone", address_of(self.enterContext(udp_socket())))
        for words in (SERVER, drone):
            finished = run(*words, env=self.env)
            self.assertEqual(finished.returncode, 1)
            for part in parts:
                self.assertIn(part, finished.stderr)

    def test_a_syntax_error_gives_the_file_and_the_line(self):
        self.f16.write_text('{\n  "format": 1,\n  name: "F-16"\n}\n')
        self.assert_refused("aircraft/f16.json", "line 3")

    def test_a_wrong_value_gives_the_file_and_the_key(self):
        cannon = self.assets / "weapons/cannon.json"
        cannon.write_text(cannon.read_text().replace('"damage": ', '"damage": -'))
        self.assert_refused("weapons/cannon.json", "damage is -", "it must be a number from")

    def test_a_wrong_skill_file_stops_the_server(self):
        ace = self.assets / "bots/skills/ace.json"
        ace.write_text(ace.read_text().replace('"pull"', '"nerve": 1, "pull"'))
        finished = run(*SERVER, env=self.env)
        self.assertEqual(finished.returncode, 1)
        self.assertRegex(finished.stderr, "bots/skills/ace.json.*nerve")

    def test_a_missing_file_is_named(self):
        (self.assets / "weapons/cannon.json").unlink()
        self.assert_refused("weapons/cannon.json", "No such file")

    def test_a_pipe_in_place_of_a_file_is_refused_instead_of_awaited(self):
        self.f16.unlink()
        os.mkfifo(self.f16)
        self.assert_refused("f16.json is not a regular file")

    def test_a_file_saved_on_windows_and_an_editors_leftovers_are_fine(self):
        self.f16.write_text(self.f16.read_text(), encoding="utf-8-sig", newline="\r\n")
        (self.assets / "aircraft/f16.json~").write_text("{")
        (self.assets / "aircraft/._f16.json").write_text("{")
        self.assertEqual(run(*SERVER, env=self.env).returncode, 0)
