"""Duels between named pilots, as furball-lab flies them."""

from dataclasses import dataclass

from support import result_of, run

SKILLS = ("rookie", "regular", "veteran", "ace")


@dataclass(frozen=True)
class Duels:
    fights: int
    wins: int
    losses: int
    draws: int
    time_outs: int
    crashes: int  # of both pilots
    seconds: float  # of flight, in all

    @property
    def won_percent(self) -> float:
        return 100 * self.wins / self.fights

    @property
    def decided_percent(self) -> float:
        return 100 * self.wins / (self.wins + self.losses)

    @property
    def drawn_percent(self) -> float:
        return 100 * self.draws / self.fights

    @property
    def survived_percent(self) -> float:
        return 100 * (self.wins + self.time_outs) / self.fights

    @property
    def crashed_percent(self) -> float:
        return 100 * self.crashes / (2 * self.fights)


def fly(first: str, second: str, fights: int, seed: int, *flags: object) -> Duels:
    flags = ("--fights", fights, "--seed", seed, "--json", *flags)
    result = result_of(run("furball-lab", "duel", first, second, *flags))
    wins, losses = result["wins"]
    crashes = sum(result["crashes"])
    return Duels(
        fights, wins, losses, result["draws"], result["time_outs"], crashes, result["seconds"]
    )
