"""Runs the bots' look-ahead as it is built for each width of vector."""

from pathlib import Path
from typing import Any

from support import result_of, run


def at_every_width(test_build: Path, batches: int) -> dict[str, Any]:
    widths = ["scalar", "portable", "chosen"]
    if "avx2" in Path("/proc/cpuinfo").read_text().split():
        widths.insert(2, "avx2")
    programs = test_build / "tests/bench"
    return {width: result_of(run(programs / f"look_ahead_{width}", batches)) for width in widths}
