"""How fair a rough link is, and what it carries. The harness measures it, and holds the targets."""

import re

from figure import Figure
from support import BUILD, Process


def figures_of(test: str) -> list[Figure]:
    with Process(BUILD / "bench/tests" / test) as process:
        finished = process.wait(timeout_s=600)
    printed = re.findall(r"^figure: (.+): (\S+) (\S+)$", finished.stdout, re.MULTILINE)
    return [
        *(Figure(name, float(value), unit) for name, value, unit in printed),
        Figure(f"failures in {test}", abs(finished.returncode), "", at_most=0),
    ]


def measure() -> list[Figure]:
    return [*figures_of("test_fairness"), *figures_of("test_bandwidth")]


def measure_missiles() -> list[Figure]:
    return figures_of("test_missile_odds")
