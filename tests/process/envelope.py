"""The F-16's envelope as furball-lab flies it, and as the reference gives it."""

import csv
import functools

from support import ROOT, run

# A row's quantity, speed and unit. The speed is empty where the quantity has none.
Key = tuple[str, str, str]

REFERENCE_ALTITUDES_M = (1000, 5000, 9000)
REFERENCE_CSV = (ROOT / "tests/data/f16-reference.csv").read_text()


def values_at(altitude_m: int, table: str) -> dict[Key, float]:
    return {
        (row["quantity"], row["speed_m_s"], row["unit"]): float(row["value"])
        for row in csv.DictReader(table.splitlines())
        if row["altitude_m"] == str(altitude_m)
    }


@functools.cache
def flown_csv(altitude_m: int) -> str:
    finished = run("furball-lab", "envelope", "f16", "--altitude", altitude_m)
    finished.check_returncode()
    return finished.stdout


def flown(altitude_m: int) -> dict[Key, float]:
    return values_at(altitude_m, flown_csv(altitude_m))


def reference(altitude_m: int) -> dict[Key, float]:
    return values_at(altitude_m, REFERENCE_CSV)


def errors_percent() -> dict[tuple[int, Key], float]:
    """How far the model is from each row of the reference."""
    return {
        (altitude_m, key): 100 * abs(flown(altitude_m)[key] / value - 1)
        for altitude_m in REFERENCE_ALTITUDES_M
        for key, value in reference(altitude_m).items()
    }
