"""Three servers on a LAN, two of them on one machine, and what the game's browser shows of them."""

import contextlib
import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from display import Frame
from networks import Lab, Machine
from support import Process, Server, wait_until

# In pixels: where the browser's rows say "LAN".
MARKS_ACROSS, MARKS_DOWN = range(586, 606), range(150, 376)
MARK_HEIGHT_MAX = 10

TO_FIND_A_MATCH = ("Down", "Return", "Down", "Down", "Down")


@dataclass
class Party:
    desk: Machine  # which is free for the game
    busy: Server  # the only one with people on it


@contextlib.contextmanager
def lan_party() -> Iterator[Party]:
    with Lab() as lab, contextlib.ExitStack() as running:
        lan = lab.switch()
        desk, attic, cellar = (lab.machine(lan, f"192.168.1.{n}/24") for n in (10, 20, 30))

        def serve(name: str) -> Server:
            flags = ("--bind", "0.0.0.0", "--name", name, "--fill", 0, "--map", "open")
            return running.enter_context(Server(*flags))

        with attic.inside():
            serve("Attic")
        with cellar.inside():
            serve("Cellar")
            busy = serve("Cellar too")
            running.enter_context(Process("furball-drone", busy.address, "--count", 2))
            wait_until(lambda: busy.stderr.count("joined: ") == 2, "the stand-ins are on")
        yield Party(desk, busy)


def lan_rows(frame: Frame) -> int:
    def is_marked(y: int) -> bool:
        return (
            frame.count(lambda c: c[2] > 130 and c[2] > 2 * c[0], MARKS_ACROSS, range(y, y + 1)) > 0
        )

    bands = [list(band) for marked, band in itertools.groupby(MARKS_DOWN, is_marked) if marked]
    return sum(len(band) <= MARK_HEIGHT_MAX for band in bands)
