"""How far the flight model is from its reference."""

import statistics

from envelope import errors_percent
from figure import Figure


def measure() -> list[Figure]:
    errors = errors_percent()
    worst: dict[str, float] = {}
    for (_, (quantity, _, _)), error in errors.items():
        worst[quantity] = max(error, worst.get(quantity, 0))

    return [
        *(Figure(f"{name}, worst row", error, "%", at_most=5) for name, error in worst.items()),
        Figure(f"mean of all {len(errors)} rows", statistics.mean(errors.values()), "%"),
    ]
