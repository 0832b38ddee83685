"""How the scripted pilots fare against the chaser."""

from figure import Figure
from support import result_of, run

FIGHTS = 400
SEED = 41
HOLDOUT_MIN_PERCENT = 65


def against_the_chaser(pilot: str) -> list[Figure]:
    flags = ("--fights", FIGHTS, "--seed", SEED, "--json")
    result = result_of(run("furball-lab", "duel", pilot, "chaser", *flags))
    crashes = Figure(f"{pilot} crashes in", 100 * result["crashes"][0] / FIGHTS, "%")
    if pilot == "evader":
        return [
            Figure("evader survives", 100 * (FIGHTS - result["wins"][1]) / FIGHTS, "%"),
            Figure("median time to kill the evader", result["median_kill_s"], "s"),
            crashes,
        ]

    name = f"{pilot} beats chaser, of {sum(result['wins'])} decided fights"
    least = HOLDOUT_MIN_PERCENT if pilot == "holdout" else None
    return [Figure(name, 100 * result["decided_share"], "%", at_least=least), crashes]


def measure() -> list[Figure]:
    pilots = ("evader", "quadrant", "holdout")
    return [figure for pilot in pilots for figure in against_the_chaser(pilot)]
