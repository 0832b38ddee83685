"""A virtual X display to run the game on, with real input and a view of its pixels."""

import contextlib
import os
import struct
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from namespace import leave_the_network
from support import Process, wait_until

WIDTH, HEIGHT = 800, 450

READ_CLIPBOARD = """
import ctypes
sdl = ctypes.CDLL("libSDL2-2.0.so.0")
sdl.SDL_VideoInit(None)
sdl.SDL_GetClipboardText.restype = ctypes.c_char_p
print(sdl.SDL_GetClipboardText().decode(), end="")
"""

Colour = tuple[int, int, int]


class Frame:
    """What the screen showed at one instant, read from Xvfb's XWD file."""

    def __init__(self, xwd: bytes) -> None:
        self._width = struct.unpack_from(">I", xwd, 16)[0]
        header_bytes = struct.unpack_from(">I", xwd, 0)[0]
        colour_count = struct.unpack_from(">I", xwd, 76)[0]
        self._pixels = xwd[header_bytes + 12 * colour_count :]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Frame) and self._pixels == other._pixels

    def colour(self, x: int, y: int) -> Colour:
        blue, green, red = struct.unpack_from("3B", self._pixels, 4 * (y * self._width + x))
        return red, green, blue

    def count(self, wanted: Callable[[Colour], bool], across: range, down: range) -> int:
        return sum(wanted(self.colour(x, y)) for y in down for x in across)


class Display(Process):
    """An Xvfb of its own. Opening one cuts this process off from every network but loopback."""

    def __init__(self, width: int = WIDTH, height: int = HEIGHT) -> None:
        leave_the_network()
        self._frames = tempfile.TemporaryDirectory()
        screen = ["-screen", 0, f"{width}x{height}x24", "-fbdir", self._frames.name]

        # Only its abstract socket belongs to the namespace. A file would replace the desktop's.
        sockets = ["-nolisten", "tcp", "-nolisten", "unix"]
        # -r: on a slow machine a tapped key would be held long enough to repeat.
        flags = ["-displayfd", 1, "-noreset", "-r", *sockets, *screen]
        super().__init__(Path("/usr/bin/Xvfb"), *flags)
        wait_until(lambda: "\n" in self.stdout or self.popen.poll() is not None, "Xvfb starts")
        self.env = {
            "DISPLAY": f":{int(self.stdout)}",
            "SDL_VIDEODRIVER": "x11",
            "LIBGL_ALWAYS_SOFTWARE": "1",
            # SDL drops a click that it reads with the focus, as it can while the game starts.
            "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
            # Mesa leaks from a driver that it then unloads, where no suppression can name it.
            "ASAN_OPTIONS": "detect_leaks=0",
        }

    def __exit__(self, *details: object) -> None:
        super().__exit__(*details)
        self._frames.cleanup()

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env={**os.environ, **self.env}, text=True)

    def clipboard(self) -> str:
        """As another program on this display would paste it."""
        command = [sys.executable, "-c", READ_CLIPBOARD]
        return subprocess.check_output(command, env={**os.environ, **self.env}, text=True)

    def window_titled(self, title: str) -> str:
        """The id of such a window, or "" if there is none."""
        with contextlib.suppress(subprocess.CalledProcessError):
            return self.xdotool("search", "--name", f"^{title}$").split()[0]
        return ""

    def wait_for_screen(self, name: str) -> str:
        """The game's title names its screen: "Home", "Paused", or "" in flight. Gives its id."""
        title = f"Furball - {name}" if name else "Furball"
        wait_until(lambda: self.window_titled(title), f"a window has the title '{title}'")
        return self.window_titled(title)

    def frame(self) -> Frame:
        return Frame(Path(self._frames.name, "Xvfb_screen0").read_bytes())

    def wait_to_show(self, condition: Callable[[Frame], object], what: str) -> None:
        wait_until(lambda: condition(self.frame()), f"the screen shows {what}")
