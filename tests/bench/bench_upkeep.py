"""A server that is left to itself: idle, stopped, flooded and killed."""

import itertools
import random
import socket
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from bare_enet import KNOCK, STATUS_REQUEST, connect_datagram
from crashes import torment_many
from figure import Figure
from support import LOOPBACK, PATIENCE_S, Process, Server, result_of, run, udp_socket, wait_until
from usage import cpu_s, peak_memory_mib

IDLE_S = 20
DRONES = 8
FLOOD_PER_S = 21_000  # with a margin for the gaps between rounds
FLOOD_S = 8  # a round; a cookie lasts that long
FLOOD_ROUNDS = 4
FLOOD_PORTS = 600
BATCH = 50

Datagram = tuple[socket.socket, bytes]


def drones_on(server: Server) -> Process:
    drones = Process("furball-drone", server.address, "--count", DRONES, "--json")
    wait_until(lambda: server.status()["humans"] == DRONES, "the drones have joined")
    return drones


def idle_and_stop() -> list[Figure]:
    with tempfile.TemporaryDirectory() as data, Server("--data", data) as server:
        began_s, began_cpu_s = time.monotonic(), cpu_s(server)
        time.sleep(IDLE_S)
        idle_ms = 1000 * (cpu_s(server) - began_cpu_s) / (time.monotonic() - began_s)

        with drones_on(server) as drones:
            time.sleep(12)
            asked_s = time.monotonic()
            status = server.stop().returncode
            stopping_s = time.monotonic() - asked_s
            was_told = "the server has stopped" in drones.wait().stderr

    return [
        Figure("idle: CPU", idle_ms, "ms/s", at_most=2),
        Figure("SIGTERM: time to exit", stopping_s, "s", at_most=2),
        Figure("SIGTERM: exit status", status, "", at_most=0, at_least=0),
        Figure("SIGTERM: players told", was_told, "", at_least=1),
    ]


def cookies_of(sockets: list[socket.socket], port: int) -> list[bytes]:
    cookies: list[bytes] = []
    while batch := sockets[len(cookies) :][: 2 * BATCH]:
        for sock in batch:
            sock.settimeout(PATIENCE_S)
            sock.sendto(KNOCK, (LOOPBACK, port))
        cookies += [sock.recv(len(KNOCK))[-4:] for sock in batch]
    return cookies


def ammunition(sockets: list[socket.socket], port: int, chance: random.Random) -> list[Datagram]:
    """Each port sends a fifth of each kind. No handshake is ever finished."""
    datagrams = []
    for sock, cookie in zip(sockets, cookies_of(sockets, port)):
        kinds = (
            chance.randbytes(chance.randrange(1, 1400)),
            KNOCK,
            STATUS_REQUEST,
            connect_datagram(chance.randbytes(4)),
            connect_datagram(cookie, chance.getrandbits(32)),
        )
        datagrams += [(sock, kind) for kind in kinds]
    chance.shuffle(datagrams)
    return datagrams


def flood(datagrams: list[Datagram], port: int) -> None:
    supply = itertools.cycle(datagrams)
    began_s = time.monotonic()
    for sent in range(0, FLOOD_PER_S * FLOOD_S, BATCH):
        time.sleep(max(began_s + sent / FLOOD_PER_S - time.monotonic(), 0))
        for sock, datagram in itertools.islice(supply, BATCH):
            sock.sendto(datagram, (LOOPBACK, port))


def flooded() -> list[Figure]:
    chance = random.Random(1)
    memory_mib, newcomers = [], 0
    with Server("--seed", 1, "--json") as server, ThreadPoolExecutor(1) as pool:
        with drones_on(server) as drones:
            began_s = time.monotonic()
            for _ in range(FLOOD_ROUNDS):
                with ExitStack() as stack:
                    sockets = [stack.enter_context(udp_socket()) for _ in range(FLOOD_PORTS)]
                    sent = pool.submit(flood, ammunition(sockets, server.port, chance), server.port)
                    time.sleep(FLOOD_S / 3)
                    newcomers += (
                        run("furball-drone", server.address, "--seconds", 1).returncode == 0
                    )
                    sent.result()
                memory_mib.append(peak_memory_mib(server))
            rate = FLOOD_ROUNDS * FLOOD_S * FLOOD_PER_S / (time.monotonic() - began_s)
            flown = result_of(drones.stop())
        served = result_of(server.stop())

    late_percent = 100 * served["late_inputs"] / served["inputs"]
    return [
        Figure("flood: datagrams", rate, "/s", at_least=20_000),
        Figure("flood: snapshots to each drone", flown["snapshots_per_s"], "/s", at_least=29),
        Figure("flood: late inputs", late_percent, "%", at_most=1),
        Figure(
            "flood: newcomers who joined", newcomers, f"of {FLOOD_ROUNDS}", at_least=FLOOD_ROUNDS
        ),
        Figure(
            "flood: growth of memory after the first round",
            memory_mib[-1] - memory_mib[0],
            "MiB",
            at_most=0.5,
        ),
    ]


def killed() -> list[Figure]:
    aftermath = torment_many(folders=20, kills_each=5)
    return [
        Figure("SIGKILL: times", aftermath.kills, "", at_least=100),
        Figure("SIGKILL: matches finished before one", aftermath.results, "", at_least=1),
        Figure("SIGKILL: faults found", len(aftermath.faults), "", at_most=0),
    ]


def measure() -> list[Figure]:
    return [*idle_and_stop(), *flooded(), *killed()]
