"""How fair a rough link is. The harness measures it, and holds the targets."""

import re

from figure import Figure
from support import BUILD, run


def measure() -> list[Figure]:
    finished = run(BUILD / "test/tests/test_fairness")
    printed = re.findall(r"^figure: (.+): (\S+) (\S+)$", finished.stdout, re.MULTILINE)
    return [
        *(Figure(name, float(value), unit) for name, value, unit in printed),
        Figure("failed tests of fairness", abs(finished.returncode), "", at_most=0),
    ]
