"""As much of the cookie exchange and of ENet as docs/network.md says that a client needs."""

import socket
import struct
from collections import deque

from support import LOOPBACK, PATIENCE_S, udp_socket

KNOCK = b"\xff\xff\xff\xffmay?12345678\0\0\0\0"
STATUS_REQUEST = b"\xff\xff\xff\xffask?12345678".ljust(512, b"\0")

RELIABLE, FAST = 0, 1  # the channels
ACKNOWLEDGE, CONNECT, VERIFY, DISCONNECT, SEND_RELIABLE, SEND_UNSEQUENCED = 1, 2, 3, 4, 6, 9
COMMAND_BYTES = {1: 8, 3: 44, 4: 8, 5: 4, 6: 6, 9: 8, 10: 12, 11: 16}
WANTS_ACKNOWLEDGING, IS_UNSEQUENCED = 0x80, 0x40
HAS_TIME, NO_PEER = 0x8000, 0x0FFF


def connect_datagram(cookie: bytes, connect_id: int = 1) -> bytes:
    head = struct.pack(">HHBBH", HAS_TIME | NO_PEER, 0, CONNECT | WANTS_ACKNOWLEDGING, 0xFF, 1)
    terms = struct.pack(">HBB9I", 0, 0xFF, 0xFF, 1200, 65536, 2, 0, 0, 5000, 2, 2, connect_id)
    return head + terms + cookie


def fetch_cookie(sock: socket.socket, port: int) -> bytes:
    sock.settimeout(PATIENCE_S)
    sock.sendto(KNOCK, (LOOPBACK, port))
    return sock.recv(4096)[16:]


class BareConnection:
    """It sends nothing again, so it needs a path that loses nothing."""

    def __init__(self, port: int) -> None:
        self._socket = udp_socket()
        self._server = (LOOPBACK, port)
        self._peer = NO_PEER
        self._sent = [0, 0]
        self._received = 0
        self._packets: deque[tuple[int, bytes]] = deque()

        self._socket.sendto(connect_datagram(fetch_cookie(self._socket, port)), self._server)
        while self._peer == NO_PEER:
            self._read_datagram()

    def close(self) -> None:
        self._socket.close()

    def send(self, channel: int, payload: bytes) -> None:
        self._sent[channel] += 1
        number, size = self._sent[channel], len(payload)
        if channel == RELIABLE:
            head = struct.pack(">BBHH", SEND_RELIABLE | WANTS_ACKNOWLEDGING, channel, number, size)
        else:
            head = struct.pack(
                ">BBHHH", SEND_UNSEQUENCED | IS_UNSEQUENCED, channel, 0, number, size
            )
        self._send_command(head + payload)

    def receive(self) -> tuple[int, bytes]:
        """The next packet's channel and bytes."""
        while not self._packets:
            self._read_datagram()
        return self._packets.popleft()

    def _send_command(self, command: bytes) -> None:
        self._socket.sendto(struct.pack(">HH", HAS_TIME | self._peer, 0) + command, self._server)

    def _read_datagram(self) -> None:
        datagram = self._socket.recv(4096)
        header_bytes = 4 if datagram[0] & HAS_TIME >> 8 else 2
        sent_time, rest = datagram[2:4], datagram[header_bytes:]
        while rest:
            kind = rest[0] & 0x0F
            head = rest[: COMMAND_BYTES[kind]]
            size = int.from_bytes(head[-2:]) if kind in (SEND_RELIABLE, SEND_UNSEQUENCED) else 0
            self._obey(kind, head, rest[len(head) :][:size])
            if head[0] & WANTS_ACKNOWLEDGING:
                self._send_command(bytes([ACKNOWLEDGE]) + head[1:4] + head[2:4] + sent_time)
            rest = rest[len(head) + size :]

    def _obey(self, kind: int, head: bytes, payload: bytes) -> None:
        if kind == VERIFY:
            self._peer = int.from_bytes(head[4:6]) | head[7] << 12
        elif kind == SEND_RELIABLE and int.from_bytes(head[2:4]) == self._received + 1:
            self._received += 1
            self._packets.append((RELIABLE, payload))
        elif kind == SEND_UNSEQUENCED:
            self._packets.append((FAST, payload))
        elif kind == DISCONNECT and not self._packets:
            raise ConnectionError("the server has hung up")
