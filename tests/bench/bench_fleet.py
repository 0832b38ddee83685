"""What one server of a fleet costs, empty and full, beside a slow stand-in for Agones."""

import time
from contextlib import ExitStack
from pathlib import Path

from figure import Figure
from networks import Lab
from sidecar import Sidecar
from support import Process, result_of
from usage import cpu_s, peak_memory_mib

SERVER_IP = "198.51.100.10"
PLAYERS_IP = "198.51.100.20"
PEOPLE = 12
SIDECAR_DELAY_S = 2
EMPTY_S = 10
SETTLING_S = 15
MEASURED_S = 30
SPARE_S = 3


def traffic_kb(server: Process) -> tuple[float, float]:
    """In and out so far, with every header down to Ethernet's."""
    table = Path(f"/proc/{server.popen.pid}/net/dev").read_text()
    columns = table.partition("eth:")[2].split()
    return int(columns[0]) / 1000, int(columns[8]) / 1000


def rates(server: Process, seconds: float) -> list[float]:
    """CPU in ms, and traffic in and out in kB, each a second."""
    start_s, before = time.monotonic(), (cpu_s(server) * 1000, *traffic_kb(server))
    time.sleep(seconds)
    taken_s, after = time.monotonic() - start_s, (cpu_s(server) * 1000, *traffic_kb(server))
    return [(end - start) / taken_s for start, end in zip(before, after)]


def measure() -> list[Figure]:
    with ExitStack() as stack:
        lab = stack.enter_context(Lab())
        internet = lab.switch()
        with lab.machine(internet, f"{SERVER_IP}/24").inside():
            sidecar = stack.enter_context(Sidecar(SERVER_IP, delay_s=SIDECAR_DELAY_S))
            sidecar.start()
            flags = ("--slots", PEOPLE, "--seed", 1, "--json")
            server = stack.enter_context(Process("furball-server", *flags, env=sidecar.env))
        sidecar.wait_for("Ready")
        empty_cpu, _, _ = rates(server, EMPTY_S)

        with lab.machine(internet, f"{PLAYERS_IP}/24").inside():
            flight = ("--count", PEOPLE, "--seconds", SETTLING_S + MEASURED_S + SPARE_S, "--json")
            drones = stack.enter_context(Process("furball-drone", SERVER_IP, *flight))
        time.sleep(SETTLING_S)
        cpu, received, sent = rates(server, MEASURED_S)
        memory_mib = peak_memory_mib(server)

        flown = result_of(drones.wait())
        sidecar.wait_for("Shutdown")
        served = result_of(server.stop())

    return [
        Figure("CPU while ready and empty", empty_cpu, "ms/s"),
        Figure("CPU while full", cpu, "ms/s"),
        Figure("peak resident memory", memory_mib, "MiB"),
        Figure("sent", sent, "kB/s"),
        Figure("received", received, "kB/s"),
        Figure("late ticks", 100 * served["late_ticks"] / served["ticks"], "%", at_most=1),
        Figure("snapshots to each drone", flown["snapshots_per_s"], "/s", at_least=29),
        Figure("kills", served["kills"], "", at_least=1),
    ]
