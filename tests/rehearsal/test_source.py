"""The last commit, cloned by URL and installed to a prefix as docs/building.md says."""

import shutil
import tempfile
import unittest
from pathlib import Path

from display import HEIGHT, WIDTH, Display
from sights import sight_is_centred_and_live
from stage import SHORT_MATCH, output_of, wait_for_a_result
from support import ROOT, Process, Server


class Source(unittest.TestCase):
    def install(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        clone, prefix = folder / "furball", folder / "prefix"
        output_of("git", "clone", "--quiet", ROOT.as_uri(), clone)
        output_of("cmake", "--preset", "release", cwd=clone)
        output_of("cmake", "--build", "build", cwd=clone)
        output_of("cmake", "--install", "build", "--prefix", prefix, cwd=clone)
        shutil.rmtree(clone)
        return prefix / "bin"

    def test_it_plays_a_match_once_the_clone_is_gone(self):
        programs = self.install()
        display = self.enterContext(Display())
        rules = [f"--{name}={value}" for name, value in SHORT_MATCH.items()]
        server = self.enterContext(Server(*rules, path=programs / "furball-server"))

        flags = [f"--size={WIDTH}x{HEIGHT}", "--name=Ibis", "--connect", server.address]
        with Process(programs / "furball", *flags, env=display.env) as game:
            display.wait_to_show(sight_is_centred_and_live, "a live gunsight")
            wait_for_a_result(lambda: server.stderr)
            self.assertEqual(game.stop().returncode, 0)
        self.assertIn("joined: Ibis", server.stderr)
