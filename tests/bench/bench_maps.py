"""How long each map takes to generate."""

from figure import Figure
from support import BUILD, program, result_of, run

SEATS = (2, 12, 256)


def generation_s(name: str, seats: int) -> float:
    finished = run(program("furball-lab"), "map", "--map", name, "--slots", seats, "--json")
    return float(result_of(finished)["generation_cpu_s"])


def measure() -> list[Figure]:
    names = sorted(path.stem for path in (BUILD / "share/furball/maps").glob("*.json"))
    slowest_s = {name: max(generation_s(name, seats) for seats in SEATS) for name in names}
    return [
        Figure(f"generating {name}, slowest arena", seconds, "s", at_most=0.5)
        for name, seconds in slowest_s.items()
    ]
