"""Which part may include which. A part's CMakeLists.txt says what it uses, and the rules here hold
whatever it says."""

import re
import unittest

from support import ROOT

SIDES = ("common", "proto", "server", "client")

# They get time, packets and seeds as arguments, so that a test can run them in virtual time.
CORES = {
    *(f"common/{name}" for name in ("flight", "combat", "world", "pilot")),
    *(f"server/{name}" for name in ("sim", "bot", "match", "coach", "school", "host", "learn")),
    *("proto/wire", "server/directory", "client/scene", "client/session"),
}
THE_OUTSIDE = r"common/sys/(clock|files|log|child|worker|lookup)\.h|proto/link/link\.h"
THE_SYSTEM = r"(time|unistd|fcntl|pthread|signal)\.h|sys/|enet/"

# A file that only its own part includes.
PRIVATE = r"_parts\.h|/hall\.h"


def read_parts():
    """The folders that each part's folder says that it uses."""
    folders, uses = {}, {}
    for recipe in (path for side in SIDES for path in ROOT.glob(f"{side}/*/CMakeLists.txt")):
        words = re.search(r"furball_part\((.*?)(PACKAGES.*?)?\)", recipe.read_text(), re.S)[
            1
        ].split()
        folder = str(recipe.parent.relative_to(ROOT))
        folders[words[0]] = folder
        uses[folder] = words[2:]
    return {part: {folders[n] for n in names if n in folders} for part, names in uses.items()}


PARTS = read_parts()


def reach_of(part):
    """What it uses, and what those use."""
    reach, waiting = set(), list(PARTS[part])
    while waiting:
        used = waiting.pop()
        if used not in reach:
            reach.add(used)
            waiting += PARTS[used]
    return reach


def faults_of(part, header):
    owner = "/".join(header.split("/")[:2])
    if part in CORES and (re.match(THE_OUTSIDE, header) or re.match(THE_SYSTEM, header)):
        yield "touches a clock, a file or a socket"
    if owner != part and header.startswith((*SIDES, "tests")):
        if owner not in reach_of(part):
            yield "is of a part that its CMakeLists.txt does not use"
        if re.search(PRIVATE, header):
            yield "is private to its part"


class Layers(unittest.TestCase):
    def test_a_file_includes_only_what_its_part_may(self):
        faults = [
            f"{source.relative_to(ROOT)}: {header} {fault}"
            for part in PARTS
            for source in (ROOT / part).glob("*.[ch]")
            for header in re.findall(r'^#include [<"](.*?)[>"]', source.read_text(), re.MULTILINE)
            for fault in faults_of(part, header)
        ]
        self.assertEqual(faults, [])

    def test_each_kind_of_trespass_is_noticed(self):
        for part, header in [
            ("server/bot", "server/sim/world.h"),
            ("client/session", "server/host/host.h"),
            ("server/host", "common/sys/clock.h"),
            ("server/sim", "time.h"),
            ("server/app", "server/host/hall.h"),
            ("common/world", "tests/support/testing.h"),
        ]:
            self.assertTrue(list(faults_of(part, header)), header)

    def test_parts_use_only_what_lies_below_them(self):
        below = {"common": {"common"}, "proto": {"common", "proto"}}
        for part in PARTS:
            side = part.split("/")[0]
            allowed = below.get(side, {"common", "proto", side})
            self.assertLessEqual({used.split("/")[0] for used in reach_of(part)}, allowed, part)
            self.assertNotIn(part, reach_of(part))

    def test_bots_and_the_coach_cannot_reach_the_world(self):
        self.assertNotIn("server/sim", reach_of("server/bot") | reach_of("server/coach"))

    def test_the_architecture_names_every_part(self):
        manual = (ROOT / "docs/architecture.md").read_text()
        self.assertEqual([part for part in PARTS if f"`{part}`" not in manual], [])
