"""How the aircraft compare, as furball-lab flies them."""

import functools
import itertools
from typing import Any

from support import result_of, run

AIRCRAFT = ("f16", "fa18", "mig29", "mirage2000")
WIN_SHARE_MAX_PERCENT = 65
LEAD_MIN_PERCENT = 10

# The figure of `furball-lab compare` behind each "best_at".
CLAIMS = {
    "Acceleration": "acceleration_mps2",
    "Roll rate": "roll_degps",
    "Sight range": "sight_range_m",
    "Toughness": "hits_to_kill",
}


@functools.cache
def ratings() -> Any:
    measured = result_of(run("furball-lab", "compare", "--json"))
    return {aircraft: measured[aircraft] for aircraft in AIRCRAFT}


def pairings() -> list[tuple[str, str]]:
    return list(itertools.combinations(AIRCRAFT, 2))


def lead_percent(aircraft: str) -> float:
    """How far it is ahead of the next best, in what its file claims."""
    key = CLAIMS[ratings()[aircraft]["best_at"]]
    next_best = max(rating[key] for other, rating in ratings().items() if other != aircraft)
    return float(100 * (ratings()[aircraft][key] / next_best - 1))


def wins(pairing: tuple[str, str], fights: int, seed: int, pilot: str = "chaser") -> list[int]:
    flags = ["--aircraft", ",".join(pairing), "--fights", fights, "--seed", seed, "--json"]
    return list(result_of(run("furball-lab", "duel", pilot, pilot, *flags))["wins"])
