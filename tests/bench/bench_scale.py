"""What the largest matches cost, beside OpenArena and beside ENet with no game."""

import json
import resource
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import openarena
from figure import Figure
from namespace import leave_the_network
from support import BUILD, Process, Server, result_of, run, wait_until
from usage import cpu_ms_per_s, peak_memory_mib

FLOOR = BUILD / "bench/tests/bench/floor"
SETTLING_S = 15  # the warm-up, and the flight to the first merge
MEASURED_S = 30
COUNTED_S = 10
SPARE_S = 3
ENDLESS = ("--skill", "veteran", "--score-limit", 999, "--seed", 1)

# IP, UDP, ENet's header and command, and the seal.
DATAGRAM_BYTES = 20 + 8 + 2 + 8 + 20
DOWN_KB_PER_S = {24: 7.6, 64: 14, 256: 26}
UP_KB_PER_S = 6


@dataclass(frozen=True)
class Load:
    cpu_ms_per_s: float
    memory_mib: float
    tick_p99_ms: float
    kills: int
    thrifty_share: float  # of the ticks, in which the bots' thinking was cut


@dataclass(frozen=True)
class Crowd:
    load: Load
    snapshots_per_s: float
    down_kb_per_s: list[float]  # by client
    up_kb_per_s: list[float]


def endless_match(seats: int, *flags: object) -> Server:
    return Server("--slots", seats, *ENDLESS, "--idle", "play", "--json", *flags)


def with_no_jets_ms_per_s() -> float:
    """What it costs only to wake for every tick."""
    with endless_match(24, "--fill", 0) as server:
        return cpu_ms_per_s(server, COUNTED_S)


def flat_out_ms_per_s(seats: int) -> float:
    """For each second of the same match, with no sleep in which the caches go cold."""
    before_s = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    seconds = SETTLING_S + MEASURED_S
    result_of(
        run("furball-lab", "match", "--slots", seats, *ENDLESS, "--seconds", seconds, "--json")
    )
    return 1000 * (resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before_s) / seconds


def load_at_end(server: Server, cpu: float) -> Load:
    memory_mib = peak_memory_mib(server)
    served = result_of(server.stop())
    thrifty_share = served["thrifty_ticks"] / served["ticks"]
    return Load(cpu, memory_mib, served["tick_p99_ms"], served["kills"], thrifty_share)


def with_bots(seats: int) -> Load:
    with endless_match(seats) as server:
        time.sleep(SETTLING_S)
        return load_at_end(server, cpu_ms_per_s(server, MEASURED_S))


def nft(*words: str) -> str:
    return subprocess.run(["nft", *words], check=True, capture_output=True, text=True).stdout


@contextmanager
def counting(port: int) -> Iterator[None]:
    """Each client's bytes, from the IP header on. Counting costs the sender some CPU."""
    counters = "{ type inet_service; flags dynamic; counter; }"
    nft(
        f"table ip bench {{ set down {counters}; set up {counters};"
        " chain out { type filter hook output priority 0;"
        f" udp sport {port} add @down {{ udp dport }}; udp dport {port} add @up {{ udp sport }}; }}; }}"
    )
    try:
        yield
    finally:
        nft("delete table ip bench")


def counted_kb(direction: str) -> list[float]:
    listing = json.loads(nft("--json", f"list set ip bench {direction}"))["nftables"][1]["set"]
    return [entry["elem"]["counter"]["bytes"] / 1000 for entry in listing["elem"]]


def traffic_kb_per_s(server: Server) -> list[list[float]]:
    """Down and up."""
    with counting(server.port):
        start_s = time.monotonic()
        time.sleep(COUNTED_S)
        return [
            [kb / (time.monotonic() - start_s) for kb in counted_kb(direction)]
            for direction in ("down", "up")
        ]


def with_drones(seats: int) -> Crowd:
    flags = ("--count", seats, "--seconds", SETTLING_S + MEASURED_S + COUNTED_S + SPARE_S, "--json")
    with endless_match(seats) as server, Process("furball-drone", server.address, *flags) as drones:
        wait_until(lambda: "joined in" in drones.stderr, "the drones have joined")
        time.sleep(SETTLING_S)
        cpu = cpu_ms_per_s(server, MEASURED_S)
        down, up = traffic_kb_per_s(server)
        flown = result_of(drones.wait())
        return Crowd(load_at_end(server, cpu), flown["snapshots_per_s"], down, up)


def floor_ms_per_s(crowd: Crowd) -> float:
    """The same bytes, in one datagram for each snapshot and each input."""
    clients = len(crowd.down_kb_per_s)
    down = round(1000 * sum(crowd.down_kb_per_s) / clients / 30) - DATAGRAM_BYTES
    up = round(1000 * sum(crowd.up_kb_per_s) / clients / 60) - DATAGRAM_BYTES
    with Process(FLOOR, "serve", clients, down) as server, Process(FLOOR, "call", clients, up):
        wait_until(lambda: server.stdout, "the floor's clients have connected")
        return cpu_ms_per_s(server, MEASURED_S)


def growth(what: str, few: Load, many: Load) -> list[Figure]:
    name = f"from 24 to 240 {what}"
    return [
        Figure(f"{name}: CPU", many.cpu_ms_per_s / few.cpu_ms_per_s, "times", at_most=15),
        Figure(f"{name}: memory", many.memory_mib / few.memory_mib, "times", at_most=15),
    ]


def measure_bots() -> list[Figure]:
    leave_the_network()
    peer = openarena.measure(bots=24, seconds=MEASURED_S)
    few, many, most = with_bots(24), with_bots(240), with_bots(256)
    return [
        Figure("OpenArena, 24 bots: CPU", peer.cpu_ms_per_s, "ms/s"),
        Figure("OpenArena, 24 bots: memory", peer.memory_mib, "MiB"),
        Figure("24 bots: CPU", few.cpu_ms_per_s, "ms/s"),
        Figure("24 bots: of OpenArena's", few.cpu_ms_per_s / peer.cpu_ms_per_s, "", at_most=0.2),
        Figure("24 bots: CPU, flat out in the lab", flat_out_ms_per_s(24), "ms/s"),
        Figure("no jets: CPU", with_no_jets_ms_per_s(), "ms/s"),
        Figure("24 bots: memory", few.memory_mib, "MiB", at_most=32),
        Figure("256 bots: CPU", most.cpu_ms_per_s, "ms/s", at_most=150),
        Figure("256 bots: memory", most.memory_mib, "MiB"),
        Figure("256 bots: tick, 99th percentile", most.tick_p99_ms, "ms"),
        *growth("bots", few, many),
        # The figures count only for real fights, with the bots' whole thinking.
        Figure("fewest kills", min(peer.kills, few.kills, many.kills, most.kills), "", at_least=1),
        Figure("256 bots: ticks with less thinking", 100 * most.thrifty_share, "%", at_most=0),
    ]


def measure_drones() -> list[Figure]:
    leave_the_network()
    crowds = {seats: with_drones(seats) for seats in (24, 64, 240, 256)}
    full = crowds[256]
    floor = floor_ms_per_s(full)
    return [
        Figure("256 drones: CPU", full.load.cpu_ms_per_s, "ms/s", at_most=300),
        Figure("256 drones: the floor's CPU", floor, "ms/s"),
        Figure("256 drones: over the floor", full.load.cpu_ms_per_s / floor, "times"),
        Figure("256 drones: tick, 99th percentile", full.load.tick_p99_ms, "ms", at_most=8),
        Figure("256 drones: snapshots to each", full.snapshots_per_s, "/s", at_least=29),
        Figure("256 drones: memory", full.load.memory_mib, "MiB", at_most=128),
        *growth("drones", crowds[24].load, crowds[240].load),
        *(
            Figure(f"most down among {seats}", max(crowds[seats].down_kb_per_s), "kB/s", most)
            for seats, most in DOWN_KB_PER_S.items()
        ),
        Figure("most up", max(max(c.up_kb_per_s) for c in crowds.values()), "kB/s", UP_KB_PER_S),
        Figure("fewest kills", min(c.load.kills for c in crowds.values()), "", at_least=1),
    ]
