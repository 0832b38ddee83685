"""The run script, on a PATH that holds only stand-ins for the package manager and the build."""

import os
import shutil
import tempfile
import unittest
from pathlib import Path

from support import ROOT, run


class RunScript(unittest.TestCase):
    def setUp(self):
        self.tools = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in ("bash", "cat", "dirname", "env", "realpath"):
            (self.tools / name).symlink_to(shutil.which(name))
        # Failing here ends the script once it has dealt with packages.
        self.stand_in("cmake", "echo building >&2; exit 42")

    def stand_in(self, name, script):
        (self.tools / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.tools / name).chmod(0o755)

    def debian_without(self, pattern):
        self.stand_in("dpkg-query", f'case "$3" in {pattern}) exit 1;; esac; echo installed')
        self.stand_in("apt-get", 'echo "apt-get $*"')
        self.stand_in("sudo", 'echo sudo; exec "$@"')

    def run_script(self, *args):
        return run(ROOT / "run", *args, env={"PATH": str(self.tools)})

    def test_it_names_missing_packages_before_it_installs_them(self):
        self.debian_without("libenet-dev|libglew-dev")
        finished = self.run_script("play")

        self.assertRegex(
            finished.stderr,
            r"(?s)^run: installing these packages first: libenet-dev libglew-dev\n"
            r".*apt-get [^\n]* install [^\n]* libenet-dev libglew-dev\nbuilding",
        )
        self.assertEqual("sudo" in finished.stderr, os.geteuid() != 0)
        self.assertEqual(finished.stdout, "")

    def test_the_server_needs_no_graphics_packages(self):
        self.debian_without("*sdl*|*glew*|*mesa*|*stb*|fonts-*|x*")
        self.assertEqual(self.run_script("server").stderr, "building\n")

    def test_without_apt_it_names_the_missing_libraries(self):
        self.stand_in("cc", "true")
        self.stand_in("ninja", "true")
        self.stand_in("pkg-config", '[ "$2" != libenet ]')
        finished = self.run_script("server")

        self.assertEqual(finished.returncode, 1)
        self.assertEqual(
            finished.stderr.splitlines()[1:], ["  libenet (Debian calls it libenet-dev)"]
        )

    def test_without_apt_it_builds_when_nothing_is_missing(self):
        for name in ("cc", "ninja", "pkg-config"):
            self.stand_in(name, "true")
        self.assertEqual(self.run_script("play").stderr, "building\n")

    def test_wrong_usage_exits_2_and_lists_the_commands(self):
        for args in ([], ["fly"], ["build", "--fast"]):
            with self.subTest(args=args):
                finished = self.run_script(*args)
                self.assertEqual(finished.returncode, 2)
                self.assertIn("play [flags]", finished.stderr)
