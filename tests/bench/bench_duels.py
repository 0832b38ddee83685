"""How well the bots fight one against one, and what their thinking costs."""

import resource
import time

from duels import SKILLS, Duels, fly
from figure import Figure

FIGHTS = 400
SEED = 20261225  # never used for tuning


def children_cpu_s() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def duels(first: str, second: str, *flags: str) -> Duels:
    return fly(first, second, FIGHTS, SEED, *flags)


def against_scripts() -> list[Figure]:
    targets = {"chaser": 80, "quadrant": 85, "evader": 85, "holdout": 75}
    figures = [
        Figure(
            f"ace beats {pilot}, of all fights",
            duels("ace", pilot).won_percent,
            "%",
            at_least=target,
        )
        for pilot, target in targets.items()
    ]
    competence = duels("holdout", "chaser").decided_percent
    return [
        *figures,
        Figure("holdout beats chaser, of decided fights", competence, "%", at_least=65),
    ]


def ladder() -> list[Figure]:
    figures = [
        Figure(
            f"{upper} beats {lower}, of decided fights",
            duels(upper, lower).decided_percent,
            "%",
            at_least=75,
        )
        for lower, upper in zip(SKILLS, SKILLS[1:])
    ]
    survived = duels("ace", "regular", "--start", "defensive").survived_percent
    return [
        *figures,
        Figure("ace survives regular from a defensive start", survived, "%", at_least=50),
    ]


def equals(skill: str) -> list[Figure]:
    """The cost is all of the lab's CPU time, the simulation's included, for each jet's second."""
    began_cpu_s, began_s = children_cpu_s(), time.monotonic()
    result = duels(skill, skill)
    cost_ms = 1000 * (children_cpu_s() - began_cpu_s) / (2 * result.seconds)
    wall_s = time.monotonic() - began_s

    budget_ms = {"veteran": 0.6, "ace": 2}.get(skill)
    return [
        Figure(f"{skill} draws with its equal", result.drawn_percent, "%", at_most=100 / 3),
        Figure(f"{skill} crashes", result.crashed_percent, "%", at_most=2 if budget_ms else None),
        Figure(f"{skill} costs", cost_ms, "ms/s", at_most=budget_ms),
        Figure(f"{FIGHTS} {skill} duels take", wall_s, "s", at_most=50),
    ]


def measure() -> list[Figure]:
    return [
        *against_scripts(),
        *ladder(),
        *(figure for skill in SKILLS for figure in equals(skill)),
    ]
