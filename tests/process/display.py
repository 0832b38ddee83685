"""A virtual X display to run the game on, with real input and a view of its pixels."""

import os
import struct
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from support import Process, wait_until

WIDTH, HEIGHT = 800, 450

Colour = tuple[int, int, int]


class Frame:
    """What the screen showed at one instant, read from Xvfb's XWD file."""

    def __init__(self, xwd: bytes) -> None:
        header_bytes = struct.unpack_from(">I", xwd, 0)[0]
        colour_count = struct.unpack_from(">I", xwd, 76)[0]
        self._pixels = xwd[header_bytes + 12 * colour_count :]

    def colour(self, x: int, y: int) -> Colour:
        blue, green, red = struct.unpack_from("3B", self._pixels, 4 * (y * WIDTH + x))
        return red, green, blue

    def count(self, wanted: Callable[[Colour], bool], across: range, down: range) -> int:
        return sum(wanted(self.colour(x, y)) for y in down for x in across)


class Display(Process):
    """An Xvfb of its own, which a window of WIDTH by HEIGHT fills."""

    def __init__(self) -> None:
        self._frames = tempfile.TemporaryDirectory()
        screen = ["-screen", 0, f"{WIDTH}x{HEIGHT}x24", "-fbdir", self._frames.name]
        super().__init__(
            Path("/usr/bin/Xvfb"), "-displayfd", 1, "-nolisten", "tcp", "-noreset", *screen
        )
        wait_until(lambda: "\n" in self.stdout or self.popen.poll() is not None, "Xvfb starts")
        self.env = {
            "DISPLAY": f":{int(self.stdout)}",
            "SDL_VIDEODRIVER": "x11",
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "ALSOFT_DRIVERS": "null",
            # Mesa leaks from a driver that it then unloads, where no suppression can name it.
            "ASAN_OPTIONS": "detect_leaks=0",
        }

    def __exit__(self, *details: object) -> None:
        self.stop()  # so that it removes its socket
        super().__exit__(*details)
        self._frames.cleanup()

    def xdotool(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], env={**os.environ, **self.env}, check=True)

    def frame(self) -> Frame:
        return Frame(Path(self._frames.name, "Xvfb_screen0").read_bytes())

    def wait_to_show(self, condition: Callable[[Frame], object], what: str) -> None:
        wait_until(lambda: condition(self.frame()), f"the screen shows {what}")
