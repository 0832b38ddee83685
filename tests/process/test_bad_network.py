"""Bad packets are dropped, and a connection that fails says why."""

import json
import random
import re
import subprocess
import unittest

from relay import Relay
from support import (
    LOOPBACK,
    PATIENCE_S,
    Process,
    Server,
    address_of,
    program,
    result_of,
    run,
    udp_socket,
    wait_until,
)

STATUS_REQUEST = b"\xff\xff\xff\xffask?12345678".ljust(512, b"\0")

# ENet's header and one unsequenced command on channel 1, which is how inputs and snapshots go.
FAST_HEAD = re.compile(rb"..\x49\x01......", re.DOTALL)


def junk(chance):
    return chance.randbytes(chance.choice([0, 1, 4, 52, 512, 1200, 1201, 4097, 20000]))


def with_damaged_copies(seed, scrambled):
    """Sends each datagram after a truncated, a random and an oversized one. Of every tenth input
    or snapshot only ENet's part is kept, so that noise reaches the seal."""
    chance = random.Random(seed)

    def tamper(datagram):
        head = FAST_HEAD.match(datagram)
        if head and chance.random() < 0.1:
            scrambled.add(seed)
            return [head[0] + chance.randbytes(len(datagram) - head.end())]
        cut = datagram[: chance.randrange(len(datagram))]
        return [cut, junk(chance), datagram + bytes(1200), datagram]

    return tamper


def isolated(*words):
    """Runs a command with no network at all, so that no name is asked of a real DNS server."""
    command = ["unshare", "--map-root-user", "--net", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_S, check=False)


class BadPackets(unittest.TestCase):
    def test_the_match_goes_on_under_junk_from_a_stranger(self):
        chance = random.Random(1)
        with Server() as server, udp_socket() as stranger:
            with Process("furball-drone", server.address, "--json") as flight:
                wait_until(lambda: "joined" in flight.stderr, "it has joined")
                for _ in range(30):
                    for _ in range(50):
                        stranger.sendto(junk(chance), (LOOPBACK, server.port))
                    self.assertEqual(server.status()["humans"], 1)
                self.assertEqual(result_of(flight.stop())["dropped"], 0)
            self.assertEqual(server.stop().returncode, 0)

    def test_damaged_packets_within_a_connection_are_dropped_at_both_ends(self):
        scrambled = set()
        up, down = with_damaged_copies(1, scrambled), with_damaged_copies(2, scrambled)
        with Server() as server:
            with Relay(server.port, up, down) as relay:
                flown = result_of(run("furball-drone", relay.address, "--seconds", 5, "--json"))
            self.assertEqual((flown["joined"], flown["dropped"]), (1, 0))
            self.assertEqual(server.stop().returncode, 0)
        self.assertEqual(scrambled, {1, 2})

    def test_only_a_status_request_of_full_length_is_answered_and_with_less(self):
        with Server() as server, udp_socket() as asker:
            asker.settimeout(PATIENCE_S)
            short = STATUS_REQUEST.replace(b"12345678", b"tooshort")[:-1]
            for request in (short, STATUS_REQUEST):
                asker.sendto(request, (LOOPBACK, server.port))
            answer = asker.recv(4096)

        self.assertEqual(answer[:16], b"\xff\xff\xff\xffans!12345678")
        self.assertEqual(json.loads(answer[16:])["slots"], 12)
        self.assertLess(len(answer), len(STATUS_REQUEST))


class Failures(unittest.TestCase):
    def assert_fails(self, finished, pattern):
        self.assertEqual(finished.returncode, 1)
        self.assertRegex(finished.stderr, pattern)

    def test_a_silent_server_is_named_once_however_many_drones_try(self):
        with udp_socket() as silent:
            address = address_of(silent)
            finished = run("furball-drone", address, "--count", 3, "--seconds", 600, "--json")
        self.assert_fails(finished, rf"\Aerror: Could not join {address}: no answer.*\n\Z")
        self.assertEqual(json.loads(finished.stdout)["joined"], 0)

    def test_status_of_a_silent_server_fails_with_nothing_on_its_output(self):
        with udp_socket() as silent:
            finished = run("furball-server", "status", address_of(silent))
            self.assert_fails(finished, f"no answer .* {address_of(silent)} in 2 s")
        self.assertEqual(finished.stdout, "")

    def test_something_that_answers_nonsense_is_not_taken_for_a_server(self):
        chance = random.Random(1)
        with Server() as server, Relay(server.port, down=lambda _: [junk(chance)]) as relay:
            self.assert_fails(run("furball-server", "status", relay.address), "no answer")
            self.assert_fails(run("furball-drone", relay.address, "--seconds", 600), "no answer")

    def test_a_server_that_dies_is_a_lost_connection(self):
        with Server() as server, Process("furball-drone", server.address, "--json") as flight:
            wait_until(lambda: "joined" in flight.stderr, "it has joined")
            server.popen.kill()
            finished = flight.wait()
        self.assert_fails(finished, f"Lost the connection to {server.address}")
        self.assertEqual(json.loads(finished.stdout)["dropped"], 1)

    def test_a_server_that_is_stopped_tells_its_players(self):
        with Server() as server, Process("furball-drone", server.address) as flight:
            wait_until(lambda: "joined" in flight.stderr, "it has joined")
            self.assertEqual(server.stop().returncode, 0)
            self.assert_fails(flight.wait(), "Disconnected from .*: the server has stopped")

    def test_an_unknown_host_is_named(self):
        if isolated("true").returncode != 0:
            self.skipTest("this user may not make a network namespace")

        unknown = "no host named absent.invalid"
        self.assert_fails(isolated(program("furball-drone"), "absent.invalid"), unknown)
        self.assert_fails(isolated(program("furball-server"), "status", "absent.invalid"), unknown)
