"""What the game costs while it is paused or minimised, with no graphics card."""

import time
from pathlib import Path

from display import Display
from figure import Figure
from support import Process, Server

WIDTH, HEIGHT = 1280, 720
FLOWN_S = 8  # past the warm-up
SETTLING_S = 2  # for the sound to fade
MEASURED_S = 10
TARGET_PERCENT = 5


def cpu_s(pid: int) -> float:
    """Of every thread, and of the children too: a solo match's server is one."""
    threads = list(Path(f"/proc/{pid}/task").iterdir())
    own_ns = sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads)
    children = [child for thread in threads for child in (thread / "children").read_text().split()]
    return own_ns / 1e9 + sum(cpu_s(int(child)) for child in children)


def load_figure(name: str, game: Process) -> Figure:
    time.sleep(SETTLING_S)
    start_s, start_cpu_s = time.monotonic(), cpu_s(game.popen.pid)
    time.sleep(MEASURED_S)
    load = (cpu_s(game.popen.pid) - start_cpu_s) / (time.monotonic() - start_s)
    if game.popen.poll() is not None:
        raise AssertionError(f"the game has ended: {game.stderr}")
    return Figure(f"{name}: CPU", 100 * load, "% core", at_most=TARGET_PERCENT)


def measure_paused(display: Display) -> Figure:
    with Process("furball", "--solo", "--map", "islands", env=display.env) as game:
        display.wait_for_screen("")
        time.sleep(FLOWN_S)
        display.xdotool("key", "Escape")
        display.wait_for_screen("Paused")
        return load_figure("paused", game)


def measure_minimised(display: Display, name: str, screen: str, *flags: object) -> Figure:
    with Process("furball", "--name", "Idle", *flags, env=display.env) as game:
        window = display.wait_for_screen(screen)
        time.sleep(FLOWN_S)
        display.xdotool("windowunmap", "--sync", window)
        figure = load_figure(f"minimised {name}", game)
        display.wait_for_screen(screen)  # a game that has lost its server is cheap
        return figure


def measure() -> list[Figure]:
    with Display(WIDTH, HEIGHT) as display, Server("--map", "islands") as server:
        return [
            measure_paused(display),
            measure_minimised(display, "at home", "Home"),
            measure_minimised(display, "online", "", "--connect", server.address),
        ]
