"""The peer that the server is compared with: Debian's openarena-server, with bots at 60 Hz."""

import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from namespace import leave_the_network
from support import BUILD, LOOPBACK, Process, wait_until
from usage import cpu_ms_per_s, peak_memory_mib

# Installing the first would start a service, so all are unpacked instead.
PACKAGES = [
    "openarena-server",
    "ioquake3-server",
    "openarena-data",
    "openarena-085-data",
    "openarena-088-data",
    *(f"openarena-081-{part}" for part in "maps misc players players-mature textures".split()),
]
HOME = BUILD / "tools/openarena"
NO_BUSY_WAIT = BUILD / "bench/tests/bench/libno_busy_wait.so"

SETTINGS = {
    "com_basegame": "baseoa",
    "fs_basepath": HOME / "usr/lib/openarena-server",
    "com_protocol": 71,
    "com_legacyprotocol": 71,
    "ttycon": 0,
    "dedicated": 1,
    "net_enabled": 1,
    "net_ip": LOOPBACK,
    "sv_maxclients": 64,
    "sv_fps": 60,
    "sv_pure": 0,
    "g_gametype": 0,
    "g_doWarmup": 0,
    "g_log": '""',
    "fraglimit": 0,
    "timelimit": 0,
    "bot_nochat": 1,
    "bot_minplayers": 0,
}
MAP = "oa_shouse"
CHARACTERS = "Sarge Major Grunt Gargoyle Kyonshi Merman Sergei Grism".split()
SKILL = 4
JOINING_S = 0.15  # bots that join faster overflow the commands of those before them
SETTLING_S = 3


@dataclass(frozen=True)
class Cost:
    cpu_ms_per_s: float
    memory_mib: float
    kills: int


def unpack() -> None:
    """Needs the network the first time, for 420 MB."""
    if HOME.exists():
        return
    HOME.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=HOME.parent) as folder:
        subprocess.run(["apt-get", "-q", "download", *PACKAGES], cwd=folder, stdout=2, check=True)
        for package in Path(folder).glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, Path(folder, "all")], check=True)
        os.rename(Path(folder, "all"), HOME)


def command(server: Process, line: str, answer: str, times: int) -> None:
    assert server.popen.stdin is not None
    server.popen.stdin.write(f"{line}\n".encode())
    server.popen.stdin.flush()
    wait_until(lambda: server.stderr.count(answer) >= times, f"OpenArena says '{answer}'")


def measure(bots: int, seconds: float) -> Cost:
    leave_the_network()
    flags = [word for name, value in SETTINGS.items() for word in ("+set", name, value)]
    engine = HOME / "usr/lib/ioquake3/ioq3ded"
    with tempfile.TemporaryDirectory() as home:
        env = {"HOME": home, "LD_PRELOAD": str(NO_BUSY_WAIT)}
        with Process(engine, *flags, env=env, typed=True) as server:
            command(server, f"map {MAP}", "AAS initialized", 1)
            for bot in range(bots):
                character = CHARACTERS[bot % len(CHARACTERS)]
                command(server, f"addbot {character} {SKILL} free 0 b{bot}", "ClientBegin", bot + 1)
                time.sleep(JOINING_S)
            time.sleep(SETTLING_S)

            kills_before = server.stderr.count("Kill: ")
            cpu = cpu_ms_per_s(server, seconds)
            if "ClientDisconnect" in server.stderr or "LD_PRELOAD" in server.stderr:
                raise AssertionError(f"OpenArena did not run as meant: {server.stderr}")
            return Cost(cpu, peak_memory_mib(server), server.stderr.count("Kill: ") - kills_before)
