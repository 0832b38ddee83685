"""Measures the figures of docs/performance.md. Exits 1 if one misses its target."""

import argparse
import dataclasses
import json
import os
import platform
import re
import sys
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

# To add figures, write a function that measures them and name it here.
BENCHMARKS: dict[str, Callable[[], list[Figure]]] = {
    "server": bench_server.measure,
    "bots": bench_scale.measure_bots,
    "drones": bench_scale.measure_drones,
    "vectors": bench_vectors.measure,
    "upkeep": bench_upkeep.measure,
    "fleet": bench_fleet.measure,
    "client": bench_client.measure,
    "browser": bench_browser.measure,
    "rest": bench_rest.measure,
    "maps": bench_maps.measure,
    "network": bench_network.measure,
    "directory": bench_directory.measure,
    "recording": bench_recording.measure,
    "coach": bench_coach.measure,
    "modes": bench_modes.measure,
    "minds": bench_minds.measure,
    "flight": bench_flight.measure,
    "aircraft": bench_aircraft.measure,
    "duels": bench_duels.measure,
    "baselines": bench_baselines.measure,
    "beginner": bench_beginner.measure,
    "adaptive": bench_adaptive.measure,
    "experience": bench_learning.measure_shipped,
    "training": bench_learning.measure_training,
    "learning": bench_learning.measure_recordings,
    "habits": bench_learning.measure_habits,
    "lessons": bench_lessons.measure,
}


def hardware() -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores"


def print_table(results: dict[str, list[Figure]]) -> None:
    print(hardware())
    width = max(len(figure.name) for figures in results.values() for figure in figures)
    for name, figures in results.items():
        print(f"\n{name}")
        for figure in figures:
            verdict = "" if figure.on_target else ": MISSED"
            measured = f"{figure.name:{width}} {figure.value:9.4g} {figure.unit:7}"
            print(f"  {measured} {figure.target}{verdict}".rstrip())


def print_json(results: dict[str, list[Figure]]) -> None:
    plain = {name: list(map(dataclasses.asdict, figures)) for name, figures in results.items()}
    print(json.dumps({"hardware": hardware(), **plain}))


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
        results[name] = BENCHMARKS[name]()

    (print_json if options.json else print_table)(results)
    return 0 if all(figure.on_target for figures in results.values() for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
