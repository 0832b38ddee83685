"""What vector instructions gain in the bots' look-ahead."""

from figure import Figure
from look_ahead import at_every_width
from support import BUILD


def measure() -> list[Figure]:
    results = at_every_width(BUILD / "bench", batches=20000)
    scalar = results.pop("scalar")
    different = sum(result["hash"] != scalar["hash"] for result in results.values())
    return [
        Figure("eight lanes, scalar", scalar["batch_us"], "µs"),
        *(
            Figure(
                f"faster than scalar: {width}",
                scalar["batch_us"] / result["batch_us"],
                "times",
                at_least=None if width == "portable" else 3,
            )
            for width, result in results.items()
        ),
        Figure("widths whose bits differ", different, "", at_most=0),
    ]
