"""Lessons in the real programs."""

import json
import shutil
import tempfile
import unittest
from pathlib import Path

from player import Player
from support import result_of, run, wait_until

ASSETS = Path(__file__).resolve().parents[2] / "assets"

# It sorts before the first lesson, and only the throttle passes it.
SLOWING_DOWN = {
    "format": 1,
    "order": 1,
    "title": "Slowing down",
    "summary": "Open the airbrake",
    "map": "open",
    "drills": [
        {
            "title": "Brake",
            "say": "Slow down with {slower}.",
            "advice": "Keep holding {slower}.",
            "height_m": 3000,
            "speed_mps": 200,
            "task": "speed",
            "seconds": 30,
            "speed_band_mps": [80, 195],
            "hold_s": 1,
            "medals": {"by": "rounds", "silver": 1, "gold": 0},
            "feedback": [{"when": "too_fast", "say": "Hold {slower}"}],
        }
    ],
}


class Training(unittest.TestCase):
    def setUp(self):
        self.assets = Path(self.enterContext(tempfile.TemporaryDirectory()), "assets")
        shutil.copytree(ASSETS, self.assets)
        self.file = self.assets / "lessons/brake.json"
        self.file.write_text(json.dumps(SLOWING_DOWN))

    def test_the_first_start_offers_an_added_lesson_and_its_medal_is_kept(self):
        env = {"FURBALL_ASSETS": str(self.assets)}
        player = Player(self)
        player.start("Callsign", env=env)
        player.types("Lynx", then="New to dogfights")
        player.presses("Return", then="")
        player.display.xdotool("keydown", "s")
        player.sees("Lesson over")
        player.display.xdotool("keyup", "s")

        won = [{"lesson": "brake", "medal": "gold"}]
        wait_until(lambda: player.settings()["medals"] == won, "the medal is saved")
        self.assertEqual(list(player.data.rglob("*.furball")), [])

        player.presses("Return", then="")
        player.presses("Escape", then="Paused")
        player.presses("Up Up Return", then="Training")
        self.assertEqual(player.game.stop().returncode, 0)
        player.start("Home", env=env)

    def test_the_lab_flies_a_file_and_lab_and_server_name_its_fault(self):
        for pilot, medal in (("apt", "gold"), ("idle", "none")):
            flown = run("furball-lab", "lesson", self.file, "--pilot", pilot, "--json")
            self.assertEqual(result_of(flown)[medal], 10)

        self.file.write_text(json.dumps(SLOWING_DOWN).replace("hold_s", "hold"))
        server = ("furball-server", "--bind", "127.0.0.1", "--port", 0, "--lesson")
        for command in (("furball-lab", "lesson"), server):
            refused = run(*command, self.file)
            self.assertEqual(refused.returncode, 1)
            self.assertIn("brake.json: drills[0].hold is an unknown key", refused.stderr)

        unknown = run("furball", "--lesson", "landing")
        self.assertEqual(unknown.returncode, 2)
        self.assertIn("it must be flying, gunnery, turning", unknown.stderr)
