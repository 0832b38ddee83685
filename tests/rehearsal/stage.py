"""What the rehearsals share: a bare Debian 12, the guides' commands, and a match to play."""

import re
import subprocess
from pathlib import Path

from support import ROOT, result_of, wait_until

FOLDER = ROOT / "build/rehearsal"

# The shortest match that the rules allow, with few bots so that a slow machine keeps up.
SHORT_MATCH = {"time-limit": 10, "slots": 4, "mode": "ffa", "map": "open"}


def output_of(*words, **options):
    return subprocess.check_output(list(map(str, words)), text=True, **options)


def base_archive():
    archive = FOLDER / "base.tar"
    if not archive.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        draft = archive.with_name("draft.tar")
        output_of("mmdebstrap", "--variant=apt", "bookworm", draft)
        draft.rename(archive)
    return archive


def commands_under(heading, guide):
    """The first block of commands in that section of a page of docs/."""
    section = (ROOT / "docs" / guide).read_text().split(f"\n## {heading}\n")[1]
    return re.search(r"```sh\n(.*?)```", section, re.DOTALL)[1]


def only_child_of(process):
    children = Path(f"/proc/{process}/task/{process}/children")
    wait_until(children.read_text, "the program starts")
    return int(children.read_text())


def wait_for_a_result(log):
    """`log` gives the server's log so far."""
    wait_until(lambda: re.search(r"match (won|drawn)", log()), "a match is over")


def key_in(log):
    started = re.search(r"its key is (\w+)", log)
    assert started, f"the server did not start: {log}"
    return started[1]


def assert_flew(test, drones, count):
    figures = result_of(drones)
    test.assertEqual([figures["joined"], figures["dropped"]], [count, 0])
    test.assertGreater(figures["snapshots_per_s"], 0)
