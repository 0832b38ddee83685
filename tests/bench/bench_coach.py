"""Whether the coach's advice is right, how many hints it gives, and what a debrief costs."""

import tempfile
import time
from pathlib import Path

from bench_recording import ENDLESS, SHORT_S, lab
from figure import Figure

SEED = 20270108  # not for tuning
LEAST_GAINS = {"regular": 15, "rookie": None, "veteran": None}
FLIGHTS = 2
LOST = 1000  # 200 would give the gain only to within 7 points


def measure_advice(opponent: str) -> list[Figure]:
    size = ("--lost", LOST, "--flights", FLIGHTS)
    trial, _ = lab("advice", "--against", opponent, *size, "--seed", SEED)
    against = f"against a {opponent}"
    return [
        Figure(f"{against}: turning points", trial["turning_points"], f"in {LOST} lost duels"),
        Figure(f"{against}: survives with advice", trial["survived_advised"], "%"),
        Figure(f"{against}: survives without", trial["survived_unadvised"], "%"),
        Figure(f"{against}: gain", trial["gain"], "points", at_least=LEAST_GAINS[opponent]),
        Figure(f"{against}: its 95% margin", trial["gain_margin"], "points"),
    ]


def measure_hints() -> list[Figure]:
    heard, _ = lab("hints", "--map", "islands", "--seconds", 1200, "--seed", SEED)
    warned = [
        Figure(
            f"deaths by {cause} that were warned of",
            100 * heard[f"warned_of_{cause}"] / heard[f"deaths_by_{cause}"],
            "%",
        )
        for cause in ("guns", "missile")
    ]
    return [Figure("hints to a rookie", heard["hints_per_minute"], "a minute"), *warned]


def timed_debrief(*words: object) -> tuple[float, float]:
    """Its wall time, and its peak memory in MiB."""
    began_s = time.monotonic()
    _, peak_mib = lab("debrief", *words)
    return time.monotonic() - began_s, peak_mib


def measure_debrief(folder: Path) -> list[Figure]:
    long, short = folder / "long.furball", folder / "short.furball"
    lab("match", *ENDLESS, "--record", long)
    lab("match", *ENDLESS, "--seconds", SHORT_S, "--record", short)
    all_s, long_mib = timed_debrief(long)
    one_s, _ = timed_debrief(long, "--seat", 0)
    _, short_mib = timed_debrief(short)
    return [
        Figure("debrief of 20 minutes of 12 pilots", all_s, "s", at_most=5),
        Figure("the same for one pilot", one_s, "s"),
        Figure("memory to debrief 20 minutes, over 2", long_mib - short_mib, "MiB"),
    ]


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        debrief = measure_debrief(Path(folder))
    advice = [figure for opponent in LEAST_GAINS for figure in measure_advice(opponent)]
    return [*advice, *measure_hints(), *debrief]
