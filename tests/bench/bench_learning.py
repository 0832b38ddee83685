"""What experience and habits gain, what they cost, and how soon they are learned."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from bench_duels import children_cpu_s
from duels import SKILLS, Duels, fly
from figure import Figure
from support import Process, Server, result_of, wait_until

SEED = 20261229  # never used for training or tuning
FIGHTS = 800
BASELINES = ("chaser", "quadrant", "evader", "holdout")
TRAINING_S = 600
PATIENCE_S = 1800

RECORDINGS = 24
RECORDED_MATCH = (
    *("--mode", "duel", "--slots", 2, "--skill", "ace@none", "--weapons", "guns"),
    *("--score-limit", 999, "--time-limit", 3600),
)
DRONES = 4

STARTS = ("offensive", "neutral")


def lab(*words: object) -> Any:
    with Process("furball-lab", *words, "--json") as process:
        return result_of(process.wait(PATIENCE_S))


def duels(first: str, second: str) -> Duels:
    return fly(first, second, FIGHTS, SEED)


def edge_over_none(name: str, pilot: str, target: float) -> list[Figure]:
    result = duels(pilot, "ace@none")
    return [
        Figure(f"{name} beats ace@none, of decided", result.decided_percent, "%", at_least=target),
        Figure(f"{name} draws with it", result.drawn_percent, "%", at_most=50),
    ]


def against_baseline(baseline: str) -> list[Figure]:
    without = duels("ace@none", baseline).won_percent
    won = duels("ace", baseline).won_percent
    return [
        Figure(f"ace@none beats {baseline}, of all fights", without, "%"),
        Figure(f"ace beats {baseline}, of all fights", won, "%", at_least=without),
    ]


def cost_ms(pilot: str) -> float:
    """For each second that a jet flies against its equal."""
    began_s = children_cpu_s()
    seconds = duels(pilot, pilot).seconds
    return 1000 * (children_cpu_s() - began_s) / (2 * seconds)


def thinking_time() -> list[Figure]:
    """A chaser hardly thinks, so its cost is that of the simulation."""
    simulation_ms = cost_ms("chaser")
    without_ms = cost_ms("ace@none") - simulation_ms
    added = 100 * ((cost_ms("ace") - simulation_ms) / without_ms - 1)
    return [
        Figure("ace@none thinks for", without_ms, "ms/s"),
        Figure("experience adds", added, "%", at_most=25),
    ]


def measure_shipped() -> list[Figure]:
    return [
        *edge_over_none("ace", "ace", 75),
        *(figure for baseline in BASELINES for figure in against_baseline(baseline)),
        *thinking_time(),
    ]


def measure_training() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "trained.json")
        began_s = time.monotonic()
        result = lab("train", "--out", file, "--threads", 2, "--seconds", TRAINING_S)
        return [
            Figure("training takes", time.monotonic() - began_s, "s", at_most=TRAINING_S),
            Figure("generations", result["generations"], ""),
            *edge_over_none("the result", f"ace@{file}", 65),
        ]


def record_matches(folder: Path) -> list[Path]:
    def record(number: int) -> Path:
        recording = folder / f"2026-01-01-{number:06}-duel-open.furball"
        lab("match", *RECORDED_MATCH, "--seed", number, "--record", recording)
        return recording

    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(record, range(RECORDINGS)))


def passes_trial(recordings: list[Path], file: Path, *flags: str) -> bool:
    with Process("furball-lab", "learn", *recordings, "--out", file, "--trial", *flags) as learning:
        log = learning.wait(PATIENCE_S).stderr
    if "its trial" not in log:
        raise AssertionError(log)
    return "passed its trial" in log


def ticks_while_learning(recordings: Path, data: Path) -> list[Figure]:
    flags = ("--data", data, "--recordings", recordings, "--learn", "on", "--json")
    with (
        Server(*flags) as server,
        Process("furball-drone", server.address, "--count", DRONES, "--seconds", PATIENCE_S),
    ):
        wait_until(lambda: "trial of a new" in server.stderr, "the trial is over", PATIENCE_S)
        served = result_of(server.stop())
    return [
        Figure("ticks during a study and its trial", served["ticks"], ""),
        Figure("late ones", served["late_ticks"], "", at_most=0),
    ]


def measure_recordings() -> list[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "recordings").mkdir()
        recordings = record_matches(folder / "recordings")
        file = folder / "learned.json"
        lab("learn", *recordings, "--out", file)
        control = passes_trial(recordings, folder / "shuffled.json", "--shuffle")
        return [
            *edge_over_none("what is learned", f"ace@{file}", 60),
            Figure("it passes a trial", passes_trial(recordings, folder / "tried.json"), ""),
            Figure("shuffled outcomes pass a trial", control, "", at_most=0),
            *ticks_while_learning(folder / "recordings", folder / "data"),
        ]


def habit_figures(skill: str, start: str) -> list[Figure]:
    result = lab("habits", "--skill", skill, "--start", start, "--seed", SEED)
    return [
        Figure(f"{skill}, {start}: kills a stranger in", result["stranger_kill_s"], "s"),
        Figure("after 20 meetings, sooner by", result["sooner_percent"], "%", at_least=20),
        Figure("just after the habit changes", result["sooner_at_the_change_percent"], "%"),
        Figure("20 meetings later", result["sooner_once_recovered_percent"], "%"),
    ]


def measure_habits() -> list[Figure]:
    with ThreadPoolExecutor(2) as pool:
        jobs = [pool.submit(habit_figures, skill, start) for start in STARTS for skill in SKILLS]
        return [figure for job in jobs for figure in job.result()]
