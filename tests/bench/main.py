"""Measures the figures of docs/performance.md. Exits 1 if one misses its target."""

import argparse
import dataclasses
import json
import os
import platform
import re
import sys
import textwrap
from collections.abc import Callable
from pathlib import Path

import bench_adaptive
import bench_aircraft
import bench_baselines
import bench_beginner
import bench_browser
import bench_client
import bench_coach
import bench_directory
import bench_duels
import bench_fleet
import bench_flight
import bench_learning
import bench_lessons
import bench_maps
import bench_minds
import bench_modes
import bench_network
import bench_recording
import bench_rest
import bench_scale
import bench_server
import bench_upkeep
import bench_vectors
import openarena
from figure import Figure
from support import ROOT


@dataclasses.dataclass(frozen=True)
class Benchmark:
    measure: Callable[[], list[Figure]]
    page: str
    heading: str

    @property
    def method(self) -> str:
        """The manual's own words: its section, less its tables and subsections."""
        manual = (ROOT / f"docs/{self.page}.md").read_text()
        section = manual.split(f"\n## {self.heading}\n")[1].split("\n##")[0]
        return "\n".join(line for line in section.splitlines() if line and line[0] not in "|!")


# To add figures, write a function that measures them and a section that says how.
BENCHMARKS = {
    "server": Benchmark(bench_server.measure, "performance", "Server"),
    "bots": Benchmark(bench_scale.measure_bots, "performance", "Large matches"),
    "drones": Benchmark(bench_scale.measure_drones, "performance", "Large matches"),
    "vectors": Benchmark(bench_vectors.measure, "performance", "Vector lanes"),
    "upkeep": Benchmark(bench_upkeep.measure, "performance", "A server left to itself"),
    "fleet": Benchmark(bench_fleet.measure, "performance", "A server of a fleet"),
    "client": Benchmark(bench_client.measure, "performance", "Client"),
    "browser": Benchmark(bench_browser.measure, "performance", "Directory"),
    "rest": Benchmark(bench_rest.measure, "performance", "The client at rest"),
    "maps": Benchmark(bench_maps.measure, "performance", "Maps"),
    "network": Benchmark(bench_network.measure, "performance", "Network"),
    "missiles": Benchmark(bench_network.measure_missiles, "performance", "Missiles"),
    "directory": Benchmark(bench_directory.measure, "performance", "Directory"),
    "recording": Benchmark(bench_recording.measure, "performance", "Recordings"),
    "coach": Benchmark(bench_coach.measure, "coach", "Is the advice right?"),
    "modes": Benchmark(bench_modes.measure, "performance", "Modes"),
    "minds": Benchmark(bench_minds.measure, "bots", "Results in matches"),
    "flight": Benchmark(bench_flight.measure, "performance", "Flight model"),
    "aircraft": Benchmark(bench_aircraft.measure, "performance", "Aircraft"),
    "duels": Benchmark(bench_duels.measure, "bots", "Results in duels"),
    "baselines": Benchmark(bench_baselines.measure, "performance", "Scripted pilots"),
    "beginner": Benchmark(bench_beginner.measure, "bots", "Results for a beginner"),
    "adaptive": Benchmark(bench_adaptive.measure, "bots", "Results of adapting"),
    "experience": Benchmark(bench_learning.measure_shipped, "bots", "Results of learning"),
    "training": Benchmark(bench_learning.measure_training, "bots", "Results of learning"),
    "learning": Benchmark(bench_learning.measure_recordings, "bots", "Results of learning"),
    "habits": Benchmark(bench_learning.measure_habits, "bots", "Results of habits"),
    "lessons": Benchmark(bench_lessons.measure, "performance", "Lessons"),
}


def hardware() -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores"


def print_table(results: dict[str, list[Figure]]) -> None:
    print(hardware())
    width = max(len(figure.name) for figures in results.values() for figure in figures)
    for name, figures in results.items():
        benchmark = BENCHMARKS[name]
        print(f"\n{name}, by the method of docs/{benchmark.page}.md:")
        print(textwrap.indent(benchmark.method, "  > "))
        for figure in figures:
            verdict = "" if figure.on_target else ": MISSED"
            measured = f"{figure.name:{width}} {figure.value:9.4g} {figure.unit:7}"
            print(f"  {measured} {figure.target}{verdict}".rstrip())


def print_json(results: dict[str, list[Figure]]) -> None:
    plain = {name: list(map(dataclasses.asdict, figures)) for name, figures in results.items()}
    methods = {name: BENCHMARKS[name].method for name in results}
    print(json.dumps({"hardware": hardware(), "methods": methods, **plain}))


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=BENCHMARKS, default=list(BENCHMARKS))
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args()

    # Before any benchmark has left the network.
    if "bots" in options.only:
        openarena.unpack()

    results = {}
    for name in options.only:
        print(f"measuring: {name}", file=sys.stderr)
        results[name] = BENCHMARKS[name].measure()

    (print_json if options.json else print_table)(results)
    return 0 if all(figure.on_target for figures in results.values() for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
