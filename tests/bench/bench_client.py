"""How fast the client draws a fight with no graphics card."""

from pathlib import Path

from figure import Figure
from support import program, result_of, run

SIZE = "1280x720"
MEASURED_S = 45
MAPS = ("open", "islands", "canyons")


def measure_map(name: str) -> list[Figure]:
    display = ["xvfb-run", "--auto-servernum", f"--server-args=-screen 0 {SIZE}x24"]
    flags = ["--solo", "--autopilot", "--seed", 1, "--size", SIZE, "--seconds", MEASURED_S]
    flags += ["--map", name]
    software = {"LIBGL_ALWAYS_SOFTWARE": "1", "SDL_VIDEODRIVER": "x11"}
    drawn = result_of(
        run(Path("/usr/bin/env"), *display, program("furball"), *flags, "--json", env=software)
    )
    return [
        Figure(f"{name}: frames, mean", drawn["fps_mean"], "/s", at_least=30),
        Figure(f"{name}: frame time, 99th percentile", drawn["frame_p99_ms"], "ms"),
    ]


def measure() -> list[Figure]:
    return [figure for name in MAPS for figure in measure_map(name)]
