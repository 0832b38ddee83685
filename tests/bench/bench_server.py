"""What a server costs while drones and bots fight on it."""

import time

from figure import Figure
from support import Process, Server, result_of, wait_until
from usage import cpu_ms_per_s, peak_memory_mib

DRONES = 4
BOTS = 8
SETTLING_S = 15  # the warm-up, and the flight to the first merge
MEASURED_S = 45
SPARE_S = 3


def measure() -> list[Figure]:
    seconds = SETTLING_S + MEASURED_S + SPARE_S
    with (
        Server("--slots", DRONES + BOTS, "--seed", 1, "--json") as server,
        Process(
            "furball-drone", server.address, "--count", DRONES, "--seconds", seconds, "--json"
        ) as drones,
    ):
        wait_until(lambda: server.status()["humans"] == DRONES, "the drones have joined")
        time.sleep(SETTLING_S)

        cpu = cpu_ms_per_s(server, MEASURED_S)
        memory_mib = peak_memory_mib(server)
        bots = server.status()["bots"]

        flown = result_of(drones.wait())
        served = result_of(server.stop())

    return [
        Figure("CPU", cpu, "ms/s", at_most=10),
        Figure("peak resident memory", memory_mib, "MiB", at_most=16),
        Figure("tick, 99th percentile", served["tick_p99_ms"], "ms"),
        Figure("snapshots to each drone", flown["snapshots_per_s"], "/s"),
        # An idle server is cheap, so the figures above count only if there was a fight.
        Figure("bots flying", bots, "", at_least=BOTS),
        Figure("kills", served["kills"], "", at_least=1),
    ]
