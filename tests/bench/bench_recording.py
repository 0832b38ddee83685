"""What recording costs, and how quickly a recording is read."""

import contextlib
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from figure import Figure
from support import Process, Server, result_of
from usage import cpu_s, main_thread_cpu_s, peak_memory_mib

LONG_S, SHORT_S = 1200, 120
ENDLESS = ("--time-limit", LONG_S, "--score-limit", 999, "--seed", 7)
BUSIEST = ("--mode", "ffa", "--map", "canyons", "--skill", "ace")
SETTLING_S, MEASURED_S = 2, 10
PAIRS = 6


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


def thread_costs(folder: Path, record: str) -> tuple[float, float]:
    """In ms a second: of the thread that ticks, and of all the others."""
    with Server(*ENDLESS, "--idle", "play", "--recordings", folder, "--record", record) as server:
        time.sleep(SETTLING_S)
        all_s, ticking_s = cpu_s(server), main_thread_cpu_s(server)
        time.sleep(MEASURED_S)
        all_s, ticking_s = cpu_s(server) - all_s, main_thread_cpu_s(server) - ticking_s
    return 1000 * ticking_s / MEASURED_S, 1000 * (all_s - ticking_s) / MEASURED_S


def measure_cpu(folder: Path) -> list[Figure]:
    """One server at a time: side by side, each warms the caches for whichever ticks after it."""
    runs = [(thread_costs(folder, "on"), thread_costs(folder, "off")) for _ in range(PAIRS)]
    ticking = [on[0] - off[0] for on, off in runs]
    writing = statistics.mean(on[1] - off[1] for on, off in runs)
    return [
        Figure("CPU of the recorder's thread", writing, "ms/s"),
        Figure("CPU added to the ticks", statistics.mean(ticking), "ms/s"),
        Figure("its standard error", statistics.stdev(ticking) / PAIRS**0.5, "ms/s"),
        Figure("CPU that recording adds", writing + statistics.mean(ticking), "ms/s", at_most=1),
    ]


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        return [*measure_files(Path(folder)), *measure_cpu(Path(folder))]
