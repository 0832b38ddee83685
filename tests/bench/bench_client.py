"""What the client costs: on the software renderer, and with a driver that draws nothing."""

import time

from display import Display
from figure import Figure
from support import PATIENCE_S, Process, result_of, run
from usage import mapped_mib, peak_memory_mib, user_cpu_s

WIDTH, HEIGHT = 1280, 720
MAPS = ("open", "islands", "canyons")
FLOWN_S = 45
CROWD = 64
SETTLING_S = 15  # the warm-up, and the flight to the first merge
BRIEFEST_S = 0.01

# Mesa then checks and accepts every call, but draws nothing.
IDLE_DRIVER = {"GALLIUM_NOOP": "1"}
DRIVER_FILES = r"_dri\.so|libLLVM"
NO_SHADER_CACHE = {"MESA_SHADER_CACHE_DISABLE": "true"}


def flight(map_name: str, seconds: float, *flags: object) -> list[object]:
    match = ["--solo", "--autopilot", "--seed", 1, "--map", map_name]
    return [*match, "--size", f"{WIDTH}x{HEIGHT}", "--seconds", seconds, "--json", *flags]


def measure_frame_rate(display: Display, name: str) -> list[Figure]:
    drawn = result_of(run("furball", *flight(name, FLOWN_S, "--quality", "low"), env=display.env))
    return [
        Figure(f"{name}, low: frames, mean", drawn["fps_mean"], "/s", at_least=30),
        Figure(f"{name}, low: frame time, 99th percentile", drawn["frame_p99_ms"], "ms"),
    ]


def measure_full_sky(display: Display, mode: str) -> list[Figure]:
    """The solo server flies the other 255 on the same machine."""
    flags = ("--quality", "low", "--slots", 256, "--mode", mode, "--skill", "veteran")
    drawn = result_of(run("furball", *flight("islands", FLOWN_S, *flags), env=display.env))
    return [
        Figure(f"256 jets, {mode}, low: frames, mean", drawn["fps_mean"], "/s", at_least=20),
        Figure(f"256 jets, {mode}, low: frame time, 99th percentile", drawn["frame_p99_ms"], "ms"),
    ]


def crowded_flight() -> list[object]:
    """It lasts until it is stopped."""
    return flight("islands", PATIENCE_S, "--quality", "high", "--slots", CROWD)


def measure_own_cpu(display: Display) -> Figure:
    """The idle driver leaks every buffer, so the kernel's time is spent on its page faults."""
    with Process("furball", *crowded_flight(), env={**display.env, **IDLE_DRIVER}) as game:
        display.wait_for_screen("")
        time.sleep(SETTLING_S)

        began_s, began_cpu_s = time.monotonic(), user_cpu_s(game)
        time.sleep(FLOWN_S - SETTLING_S)
        load = (user_cpu_s(game) - began_cpu_s) / (time.monotonic() - began_s)
        frame_ms = 1000 * load / result_of(game.stop())["fps_mean"]
    return Figure(f"{CROWD} jets, high: own CPU a frame", frame_ms, "ms", at_most=2)


def measure_memory(display: Display) -> Figure:
    """Leaves out only the driver's code, so its pictures and buffers count against the game."""
    with Process("furball", *crowded_flight(), env=display.env) as game:
        display.wait_for_screen("")
        time.sleep(FLOWN_S)
        memory_mib = peak_memory_mib(game) - mapped_mib(game, DRIVER_FILES)
        result_of(game.stop())
    return Figure(f"{CROWD} jets, high: memory", memory_mib, "MiB", at_most=200)


def start_s(name: str, env: dict[str, str]) -> float:
    """Of a whole run with no settings yet, which leaves after its first frame in the air."""
    began_s = time.monotonic()
    result_of(run("furball", *flight(name, BRIEFEST_S), env=env))
    return time.monotonic() - began_s


def measure_starts(display: Display) -> list[Figure]:
    slowest_s = max(start_s(name, display.env) for name in MAPS)
    uncached_s = start_s("islands", {**display.env, **NO_SHADER_CACHE})
    return [
        Figure("from start to flight, slowest map", slowest_s, "s", at_most=3),
        Figure("from start to flight, no shaders cached", uncached_s, "s"),
    ]


def measure() -> list[Figure]:
    with Display(WIDTH, HEIGHT) as display:
        return [
            *(figure for name in MAPS for figure in measure_frame_rate(display, name)),
            *(figure for mode in ("ffa", "teams") for figure in measure_full_sky(display, mode)),
            measure_own_cpu(display),
            measure_memory(display),
            *measure_starts(display),
        ]
