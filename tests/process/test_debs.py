"""What the Debian packages hold, unpacked but not installed."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import BUILD, ROOT, Server, result_of, run


class Package:
    def __init__(self, folder, name):
        (self.file,) = folder.glob(f"{name}_*.deb")
        self.root = folder / name
        subprocess.run(["dpkg-deb", "--raw-extract", self.file, self.root], check=True)
        self.control = self.root / "DEBIAN"

    def files(self):
        paths = (path for path in self.root.rglob("*") if path.parent != self.control)
        return {str(path.relative_to(self.root)) for path in paths if not path.is_dir()}

    def needs(self):
        field = subprocess.check_output(["dpkg-deb", "--field", self.file, "Depends"], text=True)
        return {entry.split()[0] for entry in field.split(",")}


class Debs(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cpack = ["cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder]
        quickly = ["-D", "CPACK_DEBIAN_COMPRESSION_TYPE=zstd"]
        subprocess.run(cpack + quickly, check=True, stdout=subprocess.DEVNULL)
        cls.client = Package(folder, "furball")
        cls.server = Package(folder, "furball-server")

    def test_they_share_no_file_and_neither_needs_the_other(self):
        self.assertEqual(self.client.files() & self.server.files(), set())
        self.assertNotIn("furball-server", self.client.needs())
        self.assertNotIn("furball", self.server.needs())

    def test_every_program_has_its_manual_page(self):
        for package, programs in (
            (self.client, ["furball"]),
            (self.server, ["furball-server", "furball-drone", "furball-lab"]),
        ):
            self.assertCountEqual(os.listdir(package.root / "usr/bin"), programs)
            pages = os.listdir(package.root / "usr/share/man/man6")
            self.assertCountEqual(pages, [f"{program}.6.gz" for program in programs])

    def test_the_client_has_no_service_and_runs_no_script(self):
        self.assertCountEqual(os.listdir(self.client.root), ["DEBIAN", "usr"])
        self.assertCountEqual(os.listdir(self.client.control), ["control", "md5sums"])
        self.assertEqual([name for name in self.client.files() if "systemd" in name], [])

    def test_the_desktop_entry_names_a_program_and_an_icon_that_are_there(self):
        entry = (self.client.root / "usr/share/applications/furball.desktop").read_text()
        keys = dict(re.findall(r"^(\w+)=(.*)", entry, re.MULTILINE))
        self.assertIn(f"usr/bin/{keys['Exec'].split()[0]}", self.client.files())
        icon = f"usr/share/icons/hicolor/scalable/apps/{keys['Icon']}.svg"
        self.assertIn(icon, self.client.files())

    def test_the_client_needs_the_fonts_that_the_game_asks_for(self):
        fonts = re.findall(r'"(fonts-[\w-]+)"', (ROOT / "client/render/fonts.c").read_text())
        self.assertCountEqual([name for name in self.client.needs() if "fonts-" in name], fonts)

    def test_the_server_needs_no_graphics(self):
        self.assertIn("libsodium23", self.server.needs())
        self.assertNotRegex(" ".join(self.server.needs()), "sdl|libgl|openal|font")

    def test_the_server_beside_the_game_serves_the_other_packages_drone(self):
        game = (self.client.root / "usr/bin/furball").resolve(strict=True)
        drone = self.server.root / "usr/bin/furball-drone"
        with Server(path=game.with_name("furball-server")) as server:
            flown = run(drone, server.address, "--seconds", 1, "--json")
        self.assertEqual(result_of(flown)["joined"], 1)

    def test_the_lab_beside_the_game_debriefs_a_recording(self):
        game = (self.client.root / "usr/bin/furball").resolve(strict=True)
        recording = ROOT / "tests/data/recording-1.furball"
        report = run(game.with_name("furball-lab"), "debrief", recording, "--json", "--person")
        self.assertEqual(len(result_of(report)["pilots"]), 1)

    def test_the_units_command_accepts_the_conffile(self):
        unit = (self.server.root / "lib/systemd/system/furball-server.service").read_text()
        program, *flags = re.search(r"^ExecStart=/(.*)", unit, re.MULTILINE)[1].split()
        (conffile,) = (self.server.control / "conffiles").read_text().split()
        flags[flags.index(conffile)] = f"{self.server.root}{conffile}"

        settings = result_of(run(self.server.root / program, *flags, "--print-config"))
        self.assertEqual(settings["data"], "/var/lib/furball")
        self.assertEqual([settings["http-bind"], settings["http-port"]], ["127.0.0.1", 0])
