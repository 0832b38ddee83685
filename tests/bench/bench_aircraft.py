"""How evenly the aircraft are matched, and how far each leads in its own figure."""

import balance
from figure import Figure

FIGHTS = {"chaser": 2000, "veteran": 400}
SEED = 31


def win_share(pilot: str, pairing: tuple[str, str]) -> Figure:
    first, second = balance.wins(pairing, FIGHTS[pilot], SEED, pilot)
    winner, loser = pairing if first >= second else reversed(pairing)
    name = f"{pilot}: {winner} beats {loser}, of {first + second} decided fights"
    share = 100 * max(first, second) / (first + second)
    return Figure(name, share, "%", at_most=balance.WIN_SHARE_MAX_PERCENT)


def lead(aircraft: str) -> Figure:
    name = f"{aircraft} leads in {balance.ratings()[aircraft]['best_at'].lower()} by"
    return Figure(name, balance.lead_percent(aircraft), "%", at_least=balance.LEAD_MIN_PERCENT)


def measure() -> list[Figure]:
    shares = [win_share(pilot, pairing) for pilot in FIGHTS for pairing in balance.pairings()]
    return [*shares, *map(lead, balance.AIRCRAFT)]
