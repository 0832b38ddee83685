"""The directory's protocol, written from docs/directory.md and sharing no code with the game."""

import hashlib
import os
from dataclasses import dataclass, field

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

MARK = b"\xff\xff\xff\xffdir\x01"
REQUEST_BYTES_MIN = 64
HEARTBEAT, FAREWELL, CONSENT, PAGE_ASKED, CALL, COOKIE, RECEIPT, PROBE, VISITOR, PAGE = range(10)


class Bits:
    """Least significant first."""

    def __init__(self) -> None:
        self._value = 0
        self._count = 0

    def add(self, value: int, count: int) -> None:
        self._value |= value << self._count
        self._count += count

    def add_name(self, name: str) -> None:
        self.add(len(name.encode()) - 1, 6)
        for byte in name.encode():
            self.add(byte - 1, 8)

    def to_bytes(self) -> bytes:
        return self._value.to_bytes((self._count + 7) // 8, "little")


@dataclass
class Card:
    kind: int
    token: bytes
    cookie: bytes
    rest: bytes

    @classmethod
    def read(cls, datagram: bytes) -> "Card":
        assert datagram.startswith(MARK)
        return cls(datagram[8], datagram[9:17], datagram[17:21], datagram[21:])

    def to_bytes(self) -> bytes:
        return MARK + bytes([self.kind]) + self.token + self.cookie + self.rest


@dataclass
class StandInServer:
    """One that only registers."""

    name: str
    people: int = 0
    secret: X25519PrivateKey = field(default_factory=X25519PrivateKey.generate)
    token: bytes = field(default_factory=lambda: os.urandom(8))
    cookie: bytes = bytes(4)
    proof: int = 0
    signet: bytes = bytes(32)

    def __post_init__(self) -> None:
        self.key = self.secret.public_key().public_bytes(Encoding.Raw, PublicFormat.Raw)

    def heartbeat(self) -> bytes:
        bits = Bits()
        bits.add(1, 1)  # listed
        bits.add(0, 16)  # public port
        bits.add(self.proof, 32)
        bits.add(20, 16)  # ping
        for name in (self.name, "ffa", "open"):
            bits.add_name(name)
        bits.add(12, 9)  # slots, whose range then holds people and bots
        bits.add(self.people, 4)
        bits.add(12 - self.people, 4)
        bits.add(1, 16)  # protocol
        bits.add(1200, 14)  # rating
        bits.add(0, 1)  # password
        message = Card(HEARTBEAT, self.token, self.cookie, self.key + bits.to_bytes()).to_bytes()
        return message + hashlib.blake2b(message, key=self.signet, digest_size=16).digest()

    def hear(self, card: Card) -> bool:
        """Returns whether it calls for another heartbeat at once."""
        if card.kind == PROBE:
            self.proof = int.from_bytes(card.rest[:4], "little")
            return True

        self.cookie = card.cookie
        if card.kind == COOKIE:
            shared = self.secret.exchange(X25519PublicKey.from_public_bytes(card.rest[:32]))
            message = b"Furball directory 1" + b"".join(sorted([self.key, card.rest[:32]]))
            self.signet = hashlib.blake2b(message, key=shared, digest_size=32).digest()
        return card.kind == COOKIE
