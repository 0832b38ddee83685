"""Rows of docs/limits.md that only the real programs show, from just inside and just outside."""

import contextlib
import json
import select
import shutil
import socket
import tempfile
import threading
import time
import unittest
from pathlib import Path

import postcards
from bare_enet import KNOCK, STATUS_REQUEST, connect_datagram
from namespace import add_address, leave_the_network
from support import LOOPBACK, ROOT, Server, result_of, run, wait_until

HOME = "192.0.2.7"
DISCOVERY_PORT, DIRECTORY_PORT, HTTP_PORT = 27459, 27450, 8080
KIB = 1024


def setUpModule():
    leave_the_network()
    add_address(HOME)


class Edge(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def assert_limit(self, attempt, limit, complaint=None):
        inside, outside = attempt(limit), attempt(limit + 1)
        self.assertEqual(inside.returncode, 0, inside.stderr)
        self.assertNotEqual(outside.returncode, 0)
        self.assertIn(complaint or str(limit), outside.stderr)

    def udp(self, address, port=0):
        sock = self.enterContext(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024 * KIB)
        sock.bind((address, port))
        sock.settimeout(30)
        return sock

    @contextlib.contextmanager
    def answering(self, sock, answer):
        is_over = threading.Event()

        def serve():
            for _ in range(100000):
                if is_over.is_set():
                    return
                if select.select([sock], [], [], 0.1)[0]:
                    datagram, asker = sock.recvfrom(2000)
                    for reply in answer(datagram):
                        sock.sendto(reply, asker)

        thread = threading.Thread(target=serve)
        thread.start()
        try:
            yield
        finally:
            is_over.set()
            thread.join()


class Settings(Edge):
    def printed(self, *flags):
        return run("furball-server", "--print-config", *flags)

    def test_seats_and_spectators(self):
        self.assert_limit(lambda count: self.printed("--slots", count), 256)
        self.assert_limit(lambda count: self.printed("--spectators", count), 16)

    def test_administrators(self):
        def listing(count):
            return self.printed("--admins", ",".join(f"{n:064x}" for n in range(count)))

        self.assert_limit(listing, 32)

    def test_a_command(self):
        with Server(typed=True) as server:
            server.popen.stdin.write(b"say inside".ljust(1023) + b"\n")
            server.popen.stdin.write(b"say outside".ljust(1024) + b"\n")
            server.popen.stdin.flush()
            wait_until(lambda: "at most 1023" in server.stdout + server.stderr, "it is refused")
            self.assertEqual((server.stdout + server.stderr).count("at most 1023"), 1)

    def test_an_outside_pilots_answer(self):
        def duel(size):
            line = '{"aim": [1, 0, 0], "throttle": 1, "fire": false}'.ljust(size)
            (self.folder / "line").write_text(line + "\n")
            pilot = f"exec:while read -r view; do cat {self.folder}/line; done"
            return run("furball-lab", "duel", pilot, "evader", "--fights", 1, "--seconds", 1)

        self.assert_limit(duel, 4096)


class Assets(Edge):
    def fresh_assets(self):
        shutil.rmtree(self.folder)
        shutil.copytree(ROOT / "assets", self.folder)

    def serve(self):
        env = {"FURBALL_ASSETS": str(self.folder)}
        return run("furball-server", "--print-config", env=env)

    def with_copies(self, original, count):
        self.fresh_assets()
        source = self.folder / original
        for number in range(count - len(list(source.parent.glob("*.json")))):
            shutil.copy(source, source.with_stem(f"copy{number}"))
        return self.serve()

    def test_aircraft_and_maps(self):
        self.assert_limit(lambda count: self.with_copies("aircraft/f16.json", count), 16)
        self.assert_limit(lambda count: self.with_copies("maps/open.json", count), 16)

    def test_all_the_files_that_a_server_sends(self):
        def in_all(size):
            self.fresh_assets()
            files = [
                f for d in ("aircraft", "maps", "weapons") for f in (self.folder / d).iterdir()
            ]
            missing = size - sum(file.stat().st_size for file in files)
            for file in files:
                added = min(missing, 256 * KIB - file.stat().st_size)
                file.write_bytes(file.read_bytes() + b" " * added)
                missing -= added
            return self.serve()

        self.assert_limit(in_all, KIB * KIB)


class Connections(Edge):
    def test_new_ones_from_one_address(self):
        """Each is ended at once, so that only the rate can refuse the next."""

        def is_answered(server):
            sock = self.udp(HOME)
            sock.connect((HOME, server.port))
            sock.send(KNOCK)
            sock.send(connect_datagram(sock.recv(2000)[16:]))
            if not select.select([sock], [], [], 0.4)[0]:
                return False
            verify = sock.recv(2000)[4:]
            peer = int.from_bytes(verify[4:6]) | verify[7] << 12
            sock.send(peer.to_bytes(2) + bytes([0x44, 0xFF]) + bytes(6))
            return True

        with Server("--bind", HOME, "--per-address", 1, "--idle", "play") as server:
            began_s = time.monotonic()
            answered = next(count for count in range(1000) if not is_answered(server))
            earned = 2 * (time.monotonic() - began_s)
        self.assertIn(answered, range(10, 10 + int(earned) + 1))

    def http_is_served_beside(self, idle_addresses):
        def connect(address):
            return socket.create_connection((LOOPBACK, HTTP_PORT), 2, (address, 0))

        with Server("--http-port", HTTP_PORT), contextlib.ExitStack() as idlers:
            for address in idle_addresses:
                idlers.enter_context(connect(address))
            with connect("127.0.0.2") as sock, contextlib.suppress(OSError):
                sock.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
                return sock.recv(1000).startswith(b"HTTP/1.1 200")
        return False

    def test_http_from_one_address_and_from_all(self):
        for count, is_served in ((15, True), (16, False)):
            self.assertEqual(self.http_is_served_beside(["127.0.0.2"] * count), is_served)
        for count, is_served in ((63, True), (64, False)):
            others = [f"127.0.0.{3 + number % 4}" for number in range(count)]
            self.assertEqual(self.http_is_served_beside(others), is_served)

    def test_answers_to_the_lans_browsers(self):
        with Server("--bind", "0.0.0.0", "--idle", "play") as server:
            server.status()
            sock = self.udp(HOME)
            began_s = time.monotonic()
            answers = 0
            for _ in range(8):
                for _ in range(100):
                    sock.sendto(STATUS_REQUEST, (HOME, DISCOVERY_PORT))
                select.select([sock], [], [], 30)
                while select.select([sock], [], [], 0.02)[0]:
                    answers += bool(sock.recv(2000))
            earned = 200 * (time.monotonic() - began_s)
        self.assertIn(answers, range(200, 200 + int(earned) + 1))


def status_of(number):
    status = {"name": f"S{number}", "mode": "ffa", "map": "open", "slots": 2, "humans": 0}
    status |= {"bots": 0, "protocol": 1, "password": False, "rating": 1}
    return json.dumps({**status, "fingerprint": f"{number + 1:032x}"}).encode()


def page_of(numbers, is_last, ping_port):
    bits = postcards.Bits()
    bits.add(not is_last, 1)
    bits.add(0, 9)
    bits.add(numbers.stop, 128)
    bits.add(len(numbers), 5)
    for number in numbers:
        bits.add(int.from_bytes(socket.inet_aton(HOME), "little"), 32)
        bits.add(ping_port, 16)
        bits.add(ping_port != 0, 1)
        bits.add(0, 16)
        bits.add(number + 1, 128)
        for name in ("S", "m", "m"):
            bits.add_name(name)
        bits.add(0, 9)  # slots, so that people and bots take no bits
        bits.add(1, 16)
        bits.add(0, 15)
    return bits.to_bytes()


class Browser(Edge):
    def listed(self, *flags):
        return len(result_of(run("furball-server", "list", "--json", *flags))["servers"])

    def from_directory(self, count, ping_port=0):
        def answer(datagram):
            card = postcards.Card.read(datagram)
            first = int.from_bytes(card.rest, "little") >> 10 & 0xFFFFFFFF
            numbers = range(first, min(first + 24, count))
            card.kind, card.rest = postcards.PAGE, page_of(
                numbers, numbers.stop == count, ping_port
            )
            yield card.to_bytes()

        with self.udp(HOME, DIRECTORY_PORT) as sock, self.answering(sock, answer):
            return self.listed("--directory", HOME, "--seconds", 100)

    def test_servers_from_a_directory(self):
        self.assertEqual([self.from_directory(count) for count in (16384, 16385)], [16384] * 2)

    def test_pings_to_one_address(self):
        victim = self.udp(HOME)
        began_s = time.monotonic()
        self.from_directory(200, ping_port=victim.getsockname()[1])
        earned = 16 * (time.monotonic() - began_s)

        pings = 0
        while select.select([victim], [], [], 0)[0]:
            pings += bool(victim.recv(2000))
        self.assertIn(pings, range(32, 32 + int(earned) + 1))

    def test_servers_from_the_lan(self):
        def on_lan(count):
            def answer(query):
                for number in range(count):
                    yield query[:4] + b"ans!" + query[8:16] + status_of(number)

            with self.udp("", DISCOVERY_PORT) as sock, self.answering(sock, answer):
                return self.listed()

        self.assertEqual([on_lan(256), on_lan(257)], [256, 256])
