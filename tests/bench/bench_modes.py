"""How bots play every mode on every map, and how fast the lab plays a match."""

import os
import resource
import statistics
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from figure import Figure
from support import result_of, run

MODES = ("ffa", "elimination", "duel", "teams", "ctf")
MAPS = ("open", "islands", "canyons")
SEEDS = range(1, 21)
TIMED_S = 600

Result = dict[str, Any]


def lab_match(*args: object) -> Result:
    result: Result = result_of(run("furball-lab", "match", "--json", *args))
    return result


def play_seeds(mode: str, map_id: str) -> list[Result]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(
            pool.map(lambda seed: lab_match("--mode", mode, "--map", map_id, "--seed", seed), SEEDS)
        )


def total(results: list[Result], key: str) -> int:
    return sum(result[key] for result in results)


def percent_with(results: list[Result], key: str) -> float:
    return 100 * statistics.mean(bool(result[key]) for result in results)


def crash_percent(results: list[Result]) -> float:
    return 100 * total(results, "crashes") / total(results, "deaths")


def kill_percent(results: list[Result], cause: str) -> float:
    kills: int = sum(result["kills_by_cause"][cause] for result in results)
    return 100 * kills / total(results, "kills")


def children_cpu_s() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def ten_minutes(map_id: str) -> Figure:
    start_s = children_cpu_s()
    limits = ("--score-limit", 999, "--time-limit", 2 * TIMED_S, "--seconds", TIMED_S)
    result = lab_match("--map", map_id, "--seed", 1, *limits)
    assert result["seconds"] == TIMED_S, result
    return Figure(f"ten minutes of 12 bots, {map_id}", children_cpu_s() - start_s, "s", at_most=5)


def map_figures(map_id: str, by_mode: dict[str, list[Result]]) -> list[Figure]:
    worst = max(crash_percent(results) for results in by_mode.values())
    captured = percent_with(by_mode["ctf"], "captures")
    return [
        Figure(f"crashes among deaths in the worst mode, {map_id}", worst, "%", at_most=15),
        Figure(f"ctf matches with a capture, {map_id}", captured, "%", at_least=90),
    ]


def ffa_figures(results: list[Result]) -> list[Figure]:
    first_shot_s = max(result["median_first_shot_s"] for result in results)
    guns = kill_percent(results, "guns")
    return [
        Figure("ffa: median time to first shot, slowest match", first_shot_s, "s", at_most=15),
        Figure("ffa: kills by guns", guns, "%", at_least=50, at_most=85),
        Figure("ffa: kills by missiles", kill_percent(results, "missile"), "%", at_least=10),
    ]


def measure() -> list[Figure]:
    played = {map_id: {mode: play_seeds(mode, map_id) for mode in MODES} for map_id in MAPS}
    every = [result for modes in played.values() for mode in modes.values() for result in mode]
    return [
        Figure("matches finished", percent_with(every, "finished"), "%", at_least=100),
        Figure("matches with a kill", percent_with(every, "kills"), "%", at_least=100),
        Figure("longest match", max(result["seconds"] for result in every), "s", at_most=1200),
        Figure("crashes among all deaths", crash_percent(every), "%", at_most=15),
        *(figure for map_id in MAPS for figure in map_figures(map_id, played[map_id])),
        *ffa_figures(played["open"]["ffa"]),
        *(ten_minutes(map_id) for map_id in MAPS),
    ]
