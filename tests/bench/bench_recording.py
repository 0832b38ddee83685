"""What recording costs, and how quickly a recording is read."""

import contextlib
import tempfile
import time
from pathlib import Path
from typing import Any

from figure import Figure
from support import Process, Server, result_of
from usage import cpu_s, peak_memory_mib

LONG_S, SHORT_S = 1200, 120
ENDLESS = ("--time-limit", LONG_S, "--score-limit", 999, "--seed", 7)
BUSIEST = ("--mode", "ffa", "--map", "canyons", "--skill", "ace")
SETTLING_S, MEASURED_S = 5, 60
PAIRS = 2


def lab(*words: object) -> tuple[Any, float]:
    """Its result, and its peak resident memory in MiB."""
    peak_mib = 0.0
    with Process("furball-lab", *words, "--json") as process:
        while process.popen.poll() is None:
            with contextlib.suppress(IndexError):  # it has just ended
                peak_mib = peak_memory_mib(process)
            time.sleep(0.002)
        return result_of(process.wait()), peak_mib


def kb_a_minute(recording: Path, seconds: float) -> float:
    return recording.stat().st_size / 1000 / (seconds / 60)


def measure_files(folder: Path) -> list[Figure]:
    long, short, busy = (folder / f"{name}.furball" for name in ("long", "short", "busy"))
    _, long_writing_mib = lab("match", *ENDLESS, "--record", long)
    _, short_writing_mib = lab("match", *ENDLESS, "--seconds", SHORT_S, "--record", short)
    lab("match", *ENDLESS, *BUSIEST, "--seconds", SHORT_S, "--record", busy)
    read, long_reading_mib = lab("inspect", long)
    _, short_reading_mib = lab("inspect", short)
    return [
        Figure("size, 20 minutes", kb_a_minute(long, read["seconds"]), "kB/min", at_most=300),
        Figure("size, aces in the canyons", kb_a_minute(busy, SHORT_S), "kB/min", at_most=300),
        Figure("opening", read["opening_ms"], "ms"),
        Figure("slowest of 200 seeks", read["slowest_seek_ms"], "ms", at_most=100),
        Figure("memory to write 20 minutes, over 2", long_writing_mib - short_writing_mib, "MiB"),
        Figure("memory to read 20 minutes, over 2", long_reading_mib - short_reading_mib, "MiB"),
    ]


def measure_cpu(folder: Path) -> Figure:
    """Servers play the same match side by side, so that whatever else slows one slows all."""
    with contextlib.ExitStack() as stack:
        same = (*ENDLESS, "--idle", "play", "--recordings", folder)
        servers = [
            (sign, stack.enter_context(Server(*same, "--record", switch)))
            for _ in range(PAIRS)
            for sign, switch in ((1, "on"), (-1, "off"))
        ]
        time.sleep(SETTLING_S)
        before_s = sum(sign * cpu_s(server) for sign, server in servers)
        time.sleep(MEASURED_S)
        added_s = sum(sign * cpu_s(server) for sign, server in servers) - before_s
    return Figure("CPU that recording adds", 1000 * added_s / PAIRS / MEASURED_S, "ms/s", at_most=1)


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        return [*measure_files(Path(folder)), measure_cpu(Path(folder))]
