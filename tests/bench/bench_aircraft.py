"""How evenly the aircraft are matched, and how far each leads in its own figure."""

import balance
from figure import Figure

FIGHTS = 2000
SEED = 31


def win_share(pairing: tuple[str, str]) -> Figure:
    first, second = balance.wins(pairing, FIGHTS, SEED)
    winner, loser = pairing if first >= second else reversed(pairing)
    name = f"{winner} beats {loser}, of {first + second} decided fights"
    share = 100 * max(first, second) / (first + second)
    return Figure(name, share, "%", at_most=balance.WIN_SHARE_MAX_PERCENT)


def lead(aircraft: str) -> Figure:
    name = f"{aircraft} leads in {balance.ratings()[aircraft]['best_at'].lower()} by"
    return Figure(name, balance.lead_percent(aircraft), "%", at_least=balance.LEAD_MIN_PERCENT)


def measure() -> list[Figure]:
    return [*map(win_share, balance.pairings()), *map(lead, balance.AIRCRAFT)]
