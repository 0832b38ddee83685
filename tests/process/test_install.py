"""What `cmake --install` leaves runs on its own, wherever it is moved to."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from support import BUILD, ROOT, Server, result_of, run


class Installed(unittest.TestCase):
    def setUp(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        install = ["cmake", "--install", BUILD, "--prefix", folder / "staged"]
        subprocess.run(install, check=True, stdout=subprocess.DEVNULL)
        self.prefix = (folder / "staged").rename(folder / "moved here")
        self.bin = self.prefix / "bin"
        self.assets = self.prefix / "share/furball"

    def test_every_program_is_there_and_answers(self):
        for name in ("furball", "furball-server", "furball-drone", "furball-lab"):
            with self.subTest(name):
                self.assertRegex(run(self.bin / name, "--version").stdout, rf"^{name} \d+\.\d+")
                self.assertIn("Usage:", run(self.bin / name, "--help").stdout)

    def test_every_asset_is_a_copy(self):
        def files_in(folder):
            return {path.relative_to(folder) for path in folder.rglob("*")}

        self.assertEqual(files_in(self.assets), files_in(ROOT / "assets"))
        self.assertFalse([path for path in self.prefix.rglob("*") if path.is_symlink()])

    def test_a_drone_flies_on_the_server(self):
        with Server(path=self.bin / "furball-server") as server:
            flown = run(self.bin / "furball-drone", server.address, "--seconds", 1, "--json")
        self.assertEqual(result_of(flown)["joined"], 1)

    def test_programs_read_the_installed_assets_and_not_the_checkout(self):
        self.assertEqual(run(self.bin / "furball-lab", "envelope", "f16").returncode, 0)

        (self.assets / "aircraft/f16.json").write_text("{")
        finished = run(self.bin / "furball-lab", "envelope", "f16")
        self.assertEqual(finished.returncode, 1)
        self.assertIn("moved here/share/furball/aircraft/f16.json", finished.stderr)
