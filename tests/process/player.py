"""Somebody who works the real game with real keys and a real pointer."""

import json
import tempfile
import time
from pathlib import Path

from display import HEIGHT, WIDTH, Display
from sights import sight_is_centred_and_live
from support import Process, wait_until


class Player:
    """Somebody with a screen and a settings folder of their own."""

    def __init__(self, test, **settings):
        self.test = test
        self.display = test.enterContext(Display())
        self.data = Path(test.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.data / "furball/settings.json"
        self.file.parent.mkdir()
        if settings:
            self.file.write_text(json.dumps({"version": 1, **settings}))

    def start(self, screen, *flags, env={}):
        env = {**self.display.env, "XDG_DATA_HOME": str(self.data), **env}
        game = Process("furball", "--size", f"{WIDTH}x{HEIGHT}", *flags, env=env)
        self.game = self.test.enterContext(game)
        self.window = self.sees(screen)

    def sees(self, screen):
        return self.display.wait_for_screen(screen)

    def presses(self, keys, then=None):
        self.display.xdotool("key", *keys.split())
        if then is not None:
            self.sees(then)

    def clicks(self, place, then):
        self.display.xdotool("mousemove", *place, "click", 1)
        self.sees(then)

    def types(self, text, then):
        self.display.xdotool("type", text)
        self.presses("Return", then)

    def flies(self):
        self.sees("")
        self.display.wait_to_show(sight_is_centred_and_live, "a live gunsight")

    def sees_the_match_stop(self):
        def stands_still():
            before = self.display.frame()
            time.sleep(0.5)
            return self.display.frame() == before

        self.sees("Paused")
        wait_until(stands_still, "the picture stands still")

    def is_told(self, reason):
        self.sees("Trouble")
        self.test.assertRegex(self.game.stderr, reason)

    def settings(self):
        return json.loads(self.file.read_text())
