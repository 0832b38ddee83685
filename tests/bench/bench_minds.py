"""Whether skill and planning pay in matches, and whether bots fly like people."""

import os
import statistics
from concurrent.futures import ThreadPoolExecutor
from itertools import count, pairwise

from bench_modes import MAPS, MODES, Result, lab_match
from duels import SKILLS
from figure import Figure

SEEDS = range(1, 21)
HOUR_S = 3600


def play_all(flag_lists: list[tuple[object, ...]]) -> list[Result]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(lambda flags: lab_match(*flags), flag_lists))


def skill_figures() -> list[Figure]:
    results = play_all([("--map", "islands", "--every-skill", "--seed", seed) for seed in SEEDS])
    means = [
        statistics.mean(result["mean_kills_by_skill"][skill] for result in results)
        for skill in SKILLS
    ]
    least_step = min(better - worse for worse, better in pairwise(means))
    return [
        *(Figure(f"ffa: mean score, {skill}", mean, "kills") for skill, mean in zip(SKILLS, means)),
        Figure("ffa: least lead over the skill below", least_step, "kills", at_least=0.1),
    ]


def planning_figure() -> Figure:
    games = [(seed, fighters) for seed in SEEDS for fighters in ("blue", "red")]
    results = play_all(
        [
            (
                "--mode",
                "ctf",
                "--map",
                MAPS[seed % len(MAPS)],
                "--seed",
                seed,
                "--only-fights",
                side,
            )
            for seed, side in games
        ]
    )
    won = [result["winner"] not in (None, side) for result, (_, side) in zip(results, games)]
    return Figure("ctf: won by bots that plan", 100 * statistics.mean(won), "%", at_least=80)


def an_hour_of(mode: str) -> list[Result]:
    """The maps take turns, and so do the default field and one with every skill."""
    results: list[Result] = []
    seeds = count(1)
    while sum(result["seconds"] for result in results) < HOUR_S:
        seed = next(seeds)
        field = ["--every-skill"] if seed % 2 == 0 else []
        flags = ("--mode", mode, "--map", MAPS[seed % len(MAPS)], "--seed", seed, *field)
        results.append(lab_match(*flags, "--conduct"))
    return results


def conduct_figures(mode: str, results: list[Result]) -> list[Figure]:
    def taken(key: str) -> list[float]:
        return [result[key] for result in results if result[key] is not None]

    return [
        Figure(f"{mode}: longest straight", max(taken("longest_straight_s")), "s", at_most=20),
        Figure(f"{mode}: longest circling", max(taken("longest_circling_s")), "s", at_most=90),
        Figure(f"{mode}: quickest rookie", min(taken("quickest_rookie_s")), "s", at_least=0.5),
    ]


def measure() -> list[Figure]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        hours = dict(zip(MODES, pool.map(an_hour_of, MODES)))
    return [
        *skill_figures(),
        planning_figure(),
        *(figure for mode, results in hours.items() for figure in conduct_figures(mode, results)),
    ]
