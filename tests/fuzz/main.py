"""Runs the fuzzing targets, and says how much of their parsers each has covered."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = ROOT / "build/fuzz/tests/fuzz"
WORK = ROOT / "build/fuzzing"

# The files whose lines count as each target's coverage.
PARSERS = {
    "assets": r"common/assets/(\w+_file|fields)|server/files/lesson_file|common/sys/json",
    "directory": r"server/directory/|proto/meeting/(postcard|registrar|pathfinder|pager)",
    "experience": r"server/files/experience_file|common/assets/lineage_file",
    "handshake": r"proto/secure/(noise|tunnel|cipher)",
    "host": r"proto/wire/(message|wire)|server/host/(admission|courier|hearing|inbox|talk|vote)",
    "invites": r"proto/meeting/invite|common/assets/rotation|common/sys/words|common/world/name",
    "link": r"proto/link/(caller|cookie|datagram|door|handshake|link)",
    "queries": r"proto/link/(datagram|envelope|status)",
    "recordings": r"proto/record/(block|contents|recording|row|sheet)",
    "session": r"proto/wire/|client/session/(session|sky|track)|client/connection/fetch",
    "settings": r"client/settings/preferences_json|client/input/bindings_file|common/sys/config"
    r"|common/assets/debrief_json|proto/pipe/answer",
}

BRIEF_RUNS = 1000
INPUT_BYTES_MAX = 65536
INPUT_SECONDS_MAX = 25


def coverage(target: str, profile: Path) -> str:
    merged = profile.with_suffix(".profdata")
    subprocess.run(["llvm-profdata", "merge", "-sparse", profile, "-o", merged], check=True)
    report = subprocess.run(
        ["llvm-cov", "export", "-summary-only", f"-instr-profile={merged}", program(target)],
        check=True,
        capture_output=True,
    )
    lines = [
        file["summary"]["lines"]
        for file in json.loads(report.stdout)["data"][0]["files"]
        if re.search(PARSERS[target], file["filename"]) and file["filename"].endswith(".c")
    ]
    count = sum(each["count"] for each in lines)
    return f"{sum(each['covered'] for each in lines) / count:.0%} of {count:,} lines"


def program(target: str) -> Path:
    return PROGRAMS / f"fuzz_{target}"


def fresh_folder(path: Path) -> Path:
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir(parents=True)
    return path


def fuzz(target: str, seconds: int | None) -> bool:
    work = WORK / target
    seeds = fresh_folder(work / "seeds")
    if seconds is None:
        corpus = fresh_folder(work / "brief")
        length = ["-seed=1", f"-runs={BRIEF_RUNS}"]
    else:
        corpus = work / "corpus"
        corpus.mkdir(exist_ok=True)
        length = [f"-max_total_time={seconds}"]

    log, profile = work / "log.txt", work / "coverage.profraw"
    limits = [f"-max_len={INPUT_BYTES_MAX}", f"-timeout={INPUT_SECONDS_MAX}"]
    with log.open("w") as output:
        status = subprocess.run(
            [program(target), *length, *limits, f"-artifact_prefix={work}/", corpus, seeds],
            env={**os.environ, "FUZZ_SEEDS": str(seeds), "LLVM_PROFILE_FILE": str(profile)},
            stdout=output,
            stderr=output,
        ).returncode

    text = log.read_text(errors="replace")
    if status != 0:
        print(f"{target}: FAILED; all of it is in {log}", text[-6000:], sep="\n", flush=True)
        return False
    runs = int(re.findall(r"^Done (\d+) runs", text, re.MULTILINE)[-1])
    print(f"{target:10} nothing found in {runs:,} inputs; {coverage(target, profile)}", flush=True)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run fuzz", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARSERS, default=list(PARSERS))
    parser.add_argument(
        "--seconds",
        type=int,
        help=f"for each, going on from earlier runs; default {BRIEF_RUNS} inputs on a fixed seed",
    )
    options = parser.parse_args()

    sources = {path.stem.removeprefix("fuzz_") for path in ROOT.glob("tests/fuzz/fuzz_*.c")}
    if sources != PARSERS.keys():
        sys.exit(f"PARSERS and the targets differ in: {', '.join(sources ^ PARSERS.keys())}")

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        verdicts = list(pool.map(lambda target: fuzz(target, options.seconds), options.only))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
