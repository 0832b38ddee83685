"""Whether somebody who has never flown survives the start, and gets a kill soon."""

from figure import Figure
from support import result_of, run

SEED = 20261226  # never used for tuning
DEFAULTS = {"--solo": (), "the menu": ("--map", "islands")}


def debut_figures(origin: str, flags: tuple[str, ...]) -> list[Figure]:
    result = result_of(run("furball-lab", "beginner", "--seed", SEED, *flags, "--json"))
    return [
        Figure(f"from {origin}: survives 30 s", result["survived"], "of 100"),
        Figure(f"from {origin}: gets a kill in 120 s", result["killed"], "of 100"),
        Figure(f"from {origin}: does both", result["both"], "of 100", at_least=80),
        Figure(f"from {origin}: median first kill", result["median_first_kill_s"], "s"),
    ]


def measure() -> list[Figure]:
    return [figure for origin, flags in DEFAULTS.items() for figure in debut_figures(origin, flags)]
