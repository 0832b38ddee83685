"""A go-between on loopback that can lose, repeat or rewrite what clients and a server send."""

import selectors
import socket
import threading
from collections.abc import Callable, Iterable
from typing import Self

from support import LOOPBACK, address_of, udp_socket

# Gets a datagram, and returns those to send in its place.
Tamper = Callable[[bytes], Iterable[bytes]]
Sender = tuple[str, int]

DATAGRAM_BYTES_MAX = 65535


def unchanged(datagram: bytes) -> list[bytes]:
    return [datagram]


class Relay:
    """Clients connect to `address` while its `with` block lasts."""

    def __init__(self, server_port: int, up: Tamper = unchanged, down: Tamper = unchanged) -> None:
        self._server = (LOOPBACK, server_port)
        self._up = up
        self._down = down
        self._front = udp_socket()
        self._backs: dict[tuple[Sender, int], socket.socket] = {}  # one a client and move
        self._moves = 0
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._front, selectors.EVENT_READ)
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run)
        self.address = address_of(self._front)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._thread.join()
        self._selector.close()
        for sock in (self._front, *self._backs.values()):
            sock.close()

    def change_address(self) -> None:
        """As a home router may: the server sees every client at a new port from now on."""
        self._moves += 1

    def _run(self) -> None:
        while not self._stop.is_set():
            for key, _ in self._selector.select(0.05):
                if key.data is None:
                    self._carry_up()
                else:
                    self._carry_down(key.data)

    def _carry_up(self) -> None:
        received, client = self._front.recvfrom(DATAGRAM_BYTES_MAX)
        route = (client, self._moves)
        if route not in self._backs:
            self._backs[route] = udp_socket()
            self._selector.register(self._backs[route], selectors.EVENT_READ, route)
        for datagram in self._up(received):
            self._backs[route].sendto(datagram, self._server)

    def _carry_down(self, route: tuple[Sender, int]) -> None:
        received = self._backs[route].recv(DATAGRAM_BYTES_MAX)
        client, moves = route
        for datagram in self._down(received) if moves == self._moves else []:
            self._front.sendto(datagram, client)
