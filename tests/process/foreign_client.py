"""A client that shares no code with the game: dissononce's Noise, and messages by docs/network.md."""

import struct

from dissononce.cipher.chachapoly import ChaChaPolyCipher
from dissononce.dh.x25519.x25519 import X25519DH
from dissononce.hash.sha256 import SHA256Hash
from dissononce.processing.handshakepatterns.interactive.XX import XXHandshakePattern
from dissononce.processing.impl.cipherstate import CipherState
from dissononce.processing.impl.handshakestate import HandshakeState
from dissononce.processing.impl.symmetricstate import SymmetricState

from bare_enet import FAST, RELIABLE, BareConnection
from support import ROOT

HELLO, GOODBYE, WELCOME, SNAPSHOT, LEAVE, SAYING, CHAT, LEADERBOARD = 0, 1, 2, 4, 17, 19, 20, 22
SERVERS_VOICE = 2
NAME_LENGTH_BITS, CHAT_LENGTH_BITS = 6, 8
AN_INPUT = bytes.fromhex((ROOT / "tests/data/protocol-1.txt").read_text().split()[4])


def new_keys():
    return X25519DH().generate_keypair()


def key_text(keys):
    return keys.public.data.hex()


def packed(*fields):
    """Each field is a value and its width in bits."""
    number = width = 0
    for value, bits in fields:
        number |= value << width
        width += bits
    return number.to_bytes((width + 7) // 8, "little")


def text_fields(text, length_bits):
    """Length and bytes travel less one, as none can be zero."""
    data = text.encode() if isinstance(text, str) else text
    return [(len(data) - 1, length_bits), *((byte - 1, 8) for byte in data)]


class ForeignClient:
    def __init__(self, port, keys=None, password="", versions=(1, 1)):
        self.link = BareConnection(port)
        self._counters = [0, 0]

        noise = HandshakeState(
            SymmetricState(CipherState(ChaChaPolyCipher()), SHA256Hash()), X25519DH()
        )
        noise.initialize(XXHandshakePattern(), True, b"Furball", s=keys or new_keys())
        offer, answer, proof = bytearray(), bytearray(), bytearray()
        noise.write_message(struct.pack("<HH", *versions).ljust(68, b"\0"), offer)
        self.link.send(RELIABLE, bytes(offer))

        noise.read_message(self.link.receive()[1], answer)
        self.server_key = noise.rs.data.hex()
        self.server_versions = struct.unpack("<HH", answer)

        self._sending, self._receiving = noise.write_message(
            password.encode().ljust(128, b"\0"), proof
        )
        self.link.send(RELIABLE, bytes(proof))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.link.close()

    def seal(self, channel, message):
        counter = self._counters[channel]
        self._counters[channel] += 1
        self._sending.set_nonce(channel << 32 | counter)
        return struct.pack("<I", counter) + self._sending.encrypt_with_ad(b"", message)

    def send(self, message):
        self.link.send(RELIABLE, self.seal(RELIABLE, message))

    def await_message(self, kind):
        """Snapshots are answered, so that the server does not find this client silent."""
        while True:
            channel, sealed = self.link.receive()
            self._receiving.set_nonce(channel << 32 | int.from_bytes(sealed[:4], "little"))
            message = self._receiving.decrypt_with_ad(b"", sealed[4:])
            if message[0] == kind:
                return message
            if message[0] == SNAPSHOT:
                self.link.send(FAST, self.seal(FAST, AN_INPUT))

    def spectate(self, name):
        self.send(packed((HELLO, 8), (0, 1), *text_fields(name, NAME_LENGTH_BITS), (0, 1), (1, 1)))
        self.await_message(WELCOME)

    @staticmethod
    def saying(text):
        return packed((SAYING, 8), (0, 1), *text_fields(text, CHAT_LENGTH_BITS))

    def say(self, text):
        self.send(self.saying(text))

    def await_servers_line(self):
        while (line := self.await_message(CHAT))[1] != SERVERS_VOICE:
            pass
        return bytes(byte + 1 for byte in line[3:]).decode()
