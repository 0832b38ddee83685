"""Whether adaptive bots give stand-ins of every strength a close fight, at a steady level."""

from figure import Figure
from support import Process, result_of

SEED = 20261227  # never used for tuning
STAND_INS = ("beginner", "cadet+0.5", "rookie", "regular", "veteran")
ALONE = ("--mode", "duel", "--slots", 2)
TOGETHER = ("--mode", "ffa", "--slots", 6)
PATIENCE_S = 1800


def stint_figures(where: str, names: tuple[str, ...], flags: tuple[object, ...]) -> list[Figure]:
    with Process("furball-lab", "adaptive", *names, *flags, "--seed", SEED, "--json") as lab:
        result = result_of(lab.wait(PATIENCE_S))

    figures = []
    for name, tally in zip(names, result["stand_ins"]):
        title = f"{name}, {where}"
        bots_lose = 100 * (1 - tally["share_lost"])
        figures += [
            Figure(f"{title}: decided fights", tally["wins"] + tally["losses"], ""),
            Figure(f"{title}: the bots lose", bots_lose, "%", at_least=40, at_most=60),
            Figure(f"{title}: their mean level", tally["mean_level"], "steps"),
            Figure(f"{title}: its deviation", tally["level_deviation"], "steps", at_most=0.5),
        ]
    return figures


def measure() -> list[Figure]:
    alone = [figure for name in STAND_INS for figure in stint_figures("in duels", (name,), ALONE)]
    return alone + stint_figures("in one ffa", ("beginner", "veteran"), TOGETHER)
