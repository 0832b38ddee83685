"""Stock drones join a server that has files of its own."""

import json
import random
import shutil
import tempfile
import unittest
from pathlib import Path

from relay import Relay
from support import ROOT, Server, result_of, run, wait_until

FILE_BYTES_MAX = 256 * 1024


def fly(address, *flags):
    return run("furball-drone", address, "--json", *flags)


class Files(unittest.TestCase):
    def setUp(self):
        self.assets = Path(self.enterContext(tempfile.TemporaryDirectory()), "assets")
        shutil.copytree(ROOT / "assets", self.assets)
        self.env = {"FURBALL_ASSETS": str(self.assets)}

        # Both ids sort first, which moves every other index.
        self.derive("aircraft/f16.json", "aircraft/a10.json", airframe={"mass_kg": 14000})
        self.derive("maps/open.json", "maps/atolls.json", name="Atolls")
        self.derive("weapons/cannon.json", "weapons/cannon.json", rounds_per_s=20)

    def derive(self, source, target, **changes):
        content = json.loads((self.assets / source).read_text())
        for key, value in changes.items():
            content[key] = content[key] | value if isinstance(value, dict) else value
        (self.assets / target).write_text(json.dumps(content))

    def pad(self, name):
        path = self.assets / name
        path.write_bytes(path.read_bytes().ljust(FILE_BYTES_MAX))

    def test_a_drone_flies_a_fifth_aircraft_on_a_fourth_map_without_corrections(self):
        def flies_exactly():
            flown = result_of(fly(server.address, "--aircraft", "a10", "--seconds", 4))
            return flown["snapshots_per_s"] > 20 and flown["correction_p99_m"] == 0

        # A busy machine makes inputs late, which can add corrections but never hide one.
        with Server("--map", "atolls", "--fill", 2, env=self.env) as server:
            wait_until(flies_exactly, "a flight needs no correction")
            self.assertEqual(server.status()["map"], "atolls")

    def test_an_unknown_aircraft_is_refused_with_the_servers_list(self):
        with Server(env=self.env) as server:
            finished = fly(server.address, "--aircraft", "su27", "--seconds", 1)
        self.assertEqual(finished.returncode, 1)
        self.assertRegex(finished.stderr, "no aircraft 'su27'; choose a10, f16, .* or mirage2000\n")

    def test_the_largest_file_arrives_where_datagrams_are_lost(self):
        chance = random.Random(1)

        def lossy(datagram):
            return [] if chance.random() < 0.05 else [datagram]

        self.pad("aircraft/a10.json")
        with Server(env=self.env) as server, Relay(server.port, lossy, lossy) as relay:
            flown = result_of(fly(relay.address, "--aircraft", "a10", "--count", 2, "--seconds", 1))
        self.assertEqual((flown["joined"], flown["dropped"]), (2, 0))

    def test_a_file_that_is_changed_on_its_way_ends_the_join(self):
        def rewrite(datagram):
            chosen = len(datagram) > 1024
            return [datagram[:-100] + bytes(50) + datagram[-50:] if chosen else datagram]

        with Server(env=self.env) as server, Relay(server.port, down=rewrite) as relay:
            finished = fly(relay.address, "--seconds", 1)
        self.assertEqual(finished.returncode, 1)
        self.assertRegex(finished.stderr, "Could not join .*: the connection broke")

    def test_a_server_does_not_start_with_more_than_a_client_would_take(self):
        for name in ("a10", "f16", "fa18", "mig29"):
            self.pad(f"aircraft/{name}.json")
        flags = ("--bind", "127.0.0.1", "--port", 0, "--seconds", 1)
        finished = run("furball-server", *flags, env=self.env)
        self.assertEqual(finished.returncode, 1)
        self.assertRegex(finished.stderr, "mirage2000.json .* limit of 1048576 bytes")
