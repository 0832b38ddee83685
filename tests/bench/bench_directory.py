"""A directory with 10,000 servers, its restart, and the way through its relay."""

import collections
import contextlib
import select
import socket
import struct
import threading
import time
from collections.abc import Iterator
from typing import Self

import postcards
from figure import Figure
from meeting import (
    DIRECTORY,
    Internet,
    directory_on,
    drone_on,
    figures_of,
    invite_of,
    list_on,
    server_on,
    wait_to_log,
)
from networks import Lab, Machine
from support import LOOPBACK, Process, result_of, run, wait_until
from usage import cpu_s, peak_memory_mib

SERVERS = 10_000
HEARTBEAT_INTERVAL_S = 15
RETRY_INTERVAL_S = 0.5
CROWD_LIFE_S = 300
MEASURED_S = 30
BROWSING_INTERVAL_S = 5
RELAYED_PILOTS = 8
RELAYED_S = 10
IP_PKTINFO = 8


class Crowd:
    """Stand-in servers, each at an address of its own on loopback, with their heartbeats spread."""

    def __init__(self, machine: Machine) -> None:
        with machine.inside():
            self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._socket.bind(("", 27460))
        self._servers = [postcards.StandInServer(f"Server {n}", n % 13) for n in range(SERVERS)]
        self._by_token = {server.token: n for n, server in enumerate(self._servers)}
        self._awaiting: set[int] = set()
        self._retries: collections.deque[tuple[float, int]] = collections.deque()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run)
        self.accepted: set[int] = set()

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._thread.join()
        self._socket.close()

    def _beat(self, number: int) -> None:
        source = bytes([127, 1, number // 250, number % 250 + 1])
        origin = (socket.IPPROTO_IP, IP_PKTINFO, struct.pack("i4s4x", 0, source))
        self._socket.sendmsg([self._servers[number].heartbeat()], [origin], 0, (LOOPBACK, 27450))
        self._awaiting.add(number)

    def _beat_and_retry(self, number: int) -> None:
        self._beat(number)
        self._retries.append((time.monotonic() + RETRY_INTERVAL_S, number))

    def _hear(self) -> None:
        datagram = self._socket.recv(2000)
        if not datagram.startswith(postcards.MARK):
            return
        card = postcards.Card.read(datagram)
        number = self._by_token[card.token]
        if card.kind == postcards.RECEIPT:
            self._awaiting.discard(number)
            self.accepted.add(number)
        if self._servers[number].hear(card):
            self._beat(number)

    def _run(self) -> None:
        start_s, sent = time.monotonic(), 0
        while not self._stop.is_set() and time.monotonic() - start_s < CROWD_LIFE_S:
            due_s = start_s + sent * HEARTBEAT_INTERVAL_S / SERVERS
            if select.select([self._socket], [], [], max(due_s - time.monotonic(), 0))[0]:
                self._hear()
            elif self._retries and self._retries[0][0] < time.monotonic():
                _, number = self._retries.popleft()
                if number in self._awaiting:
                    self._beat_and_retry(number)
            else:
                self._beat_and_retry(sent % SERVERS)
                sent += 1


def browse(machine: Machine) -> tuple[float, float]:
    """The wall times of a program that reads the first page, and of one that reads all."""
    start_s = time.monotonic()
    with machine.inside():
        assert run("furball-server", "directory", "--check").returncode == 0
    first_s = time.monotonic()
    assert len(list_on(machine, "--directory", LOOPBACK)) >= SERVERS
    return first_s - start_s, time.monotonic() - first_s


def measure_load(machine: Machine, directory: Process) -> list[Figure]:
    start_s, start_cpu_s = time.monotonic(), cpu_s(directory)
    times = []
    while time.monotonic() - start_s < MEASURED_S:
        times.append(browse(machine))
        time.sleep(max(BROWSING_INTERVAL_S - sum(times[-1]), 0))
    load = (cpu_s(directory) - start_cpu_s) / (time.monotonic() - start_s)
    return [
        Figure("CPU with 10,000 servers", 100 * load, "% core", at_most=5),
        Figure("peak resident memory", peak_memory_mib(directory), "MiB", at_most=64),
        Figure("first page, slowest", max(first for first, _ in times), "s", at_most=1),
        Figure("whole list with its pings, slowest", max(whole for _, whole in times), "s"),
    ]


@contextlib.contextmanager
def match_on(machine: Machine) -> Iterator[Process]:
    with server_on(machine, "--bind", LOOPBACK, "--port", 0, "--directory", LOOPBACK) as server:
        with drone_on(machine, invite_of(server)) as drone:
            wait_to_log(server, "joined: ")
            yield drone


def measure_crowd(machine: Machine) -> list[Figure]:
    with Crowd(machine) as crowd, contextlib.ExitStack() as stack:
        directory = stack.enter_context(directory_on(machine))
        wait_until(lambda: len(crowd.accepted) == SERVERS, "all have registered")
        time.sleep(1)  # for the list to be sorted
        figures = measure_load(machine, directory)

        drone = stack.enter_context(match_on(machine))
        directory.popen.kill()
        directory.popen.wait()
        killed_s = time.monotonic()
        stack.enter_context(directory_on(machine))
        crowd.accepted = set()
        wait_until(lambda: len(crowd.accepted) == SERVERS, "all are back")
        wait_until(lambda: len(list_on(machine, "--directory", LOOPBACK)) > SERVERS, "all show")
        refill_s = time.monotonic() - killed_s
        flown = result_of(drone.stop())

    return figures + [
        Figure("refill after a restart", refill_s, "s", at_most=60),
        Figure("snapshots in a match meanwhile", flown["snapshots_per_s"], "a second", at_least=29),
        Figure("rejoins in it", flown["rejoins"], "", at_most=0),
    ]


def measure_relay(net: Internet) -> list[Figure]:
    host, friend = (net.resident(net.home(scrambles=True)) for _ in range(2))
    with directory_on(net.centre, "--json") as directory:
        with server_on(host, "--directory", DIRECTORY, "--fill", 12) as server:
            start_s = time.monotonic()
            with drone_on(friend, invite_of(server), "--count", RELAYED_PILOTS) as drones:
                wait_to_log(server, "joined: ", RELAYED_PILOTS)
                joined_s, start_cpu_s = time.monotonic(), cpu_s(directory)
                time.sleep(RELAYED_S)
                used_ms = 1000 * (cpu_s(directory) - start_cpu_s)
                carried_kb = figures_of(directory)["relayed_bytes"] / 1000
                assert "through the relay" in drones.stderr

    pilot_s = RELAYED_PILOTS * RELAYED_S
    return [
        Figure("from invite to seat through the relay", joined_s - start_s, "s", at_most=10),
        Figure("relay's traffic for one pilot", carried_kb / pilot_s, "kB/s", at_most=25),
        Figure("relay's CPU for one pilot", used_ms / pilot_s, "ms/s"),
    ]


def measure() -> list[Figure]:
    with Lab() as lab:
        net = Internet(lab)
        return measure_crowd(net.machine()) + measure_relay(net)
