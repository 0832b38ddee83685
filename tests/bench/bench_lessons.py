"""Whether each lesson is passed by doing what it says, and failed by doing nothing."""

from figure import Figure
from support import result_of, run

SEED = 20261226  # never used for tuning
FLIGHTS = 40
LESSONS = ("flying", "gunnery", "turning", "defence", "missiles", "duel")


def fly(lesson: str, pilot: str) -> tuple[int, int]:
    """How many flights win a medal, and how many win gold."""
    flags = ("--pilot", pilot, "--flights", FLIGHTS, "--seed", SEED, "--json")
    result = result_of(run("furball-lab", "lesson", lesson, *flags))
    return FLIGHTS - result["none"], result["gold"]


def lesson_figures(lesson: str) -> list[Figure]:
    unit = f"of {FLIGHTS}"
    passes, golds = fly(lesson, "apt")
    return [
        Figure(f"{lesson}: an apt stand-in passes", passes, unit, at_least=38),
        Figure(f"{lesson}: it wins gold", golds, unit, at_least=1),
        Figure(f"{lesson}: a clumsy one passes", fly(lesson, "clumsy")[0], unit, at_least=30),
        Figure(f"{lesson}: an idle one passes", fly(lesson, "idle")[0], unit, at_most=0),
    ]


def measure() -> list[Figure]:
    return [figure for lesson in LESSONS for figure in lesson_figures(lesson)]
