"""furball-server list, on a LAN and from a directory."""

import os
import select
import socket
import threading
import unittest

import postcards
from meeting import (
    DIRECTORY,
    Internet,
    directory_on,
    drone_on,
    list_on,
    server_on,
    started,
    wait_to_log,
)
from networks import Lab
from support import LOOPBACK, result_of, run, wait_until

ETH_P_ALL, ETH_P_IP = 0x0003, 0x0800


def names(servers):
    return [server["name"] for server in servers]


class Listing(unittest.TestCase):
    def setUp(self):
        self.net = Internet(self.enterContext(Lab()))
        self.asker = self.net.resident(self.net.home())

    def serve(self, machine, name, *flags):
        return self.enterContext(server_on(machine, "--name", name, *flags))

    def run_list(self, *flags):
        with self.asker.inside():
            return run("furball-server", "list", *flags)

    def from_directory(self, *flags):
        return list_on(self.asker, "--directory", DIRECTORY, *flags)

    def open_socket(self, machine, port=0):
        with machine.inside():
            sock = self.enterContext(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
        sock.bind(("", port))
        sock.settimeout(30)
        return sock


class OnALan(Listing):
    def test_all_servers_appear_but_those_that_are_unlisted_or_bound_to_loopback(self):
        twins, single = self.net.machine(), self.net.machine()
        self.serve(twins, "Attic")
        self.serve(twins, "Zoë's", "--port", 0, "--password", "x", "--mode", "ctf")
        cellar = self.serve(single, "Cellar", "--bind", single.ip, "--map", "islands")
        self.serve(single, "Unlisted", "--port", 0, "--listed", "off")
        self.enterContext(started(self.net.centre, "invite", "furball-server", "--bind", LOOPBACK))
        self.enterContext(drone_on(self.net.centre, single.ip))
        wait_to_log(cellar, "joined: ")

        wait_until(lambda: len(list_on(self.net.centre)) >= 3, "three are found")
        found = list_on(self.net.centre, "--sort", "name", "--reverse")
        self.assertEqual(names(found), ["Zoë's", "Cellar", "Attic"])
        self.assertEqual([server["password"] for server in found], [True, False, False])
        self.assertEqual(found[1]["join"], f"{single.ip}:27460")
        self.assertEqual((found[1]["humans"], found[1]["map"]), (1, "islands"))
        self.assertEqual(names(list_on(self.net.centre, "--hide-empty")), ["Cellar"])
        self.assertEqual(names(list_on(twins, "--find", "ZOË ctf")), ["Zoë's"])

        with twins.inside():
            table = run("furball-server", "list").stdout.splitlines()
        self.assertRegex(table[0], "^NAME +MODE +MAP +PEOPLE +BOTS +PING +PASSWORD +JOIN BY$")
        self.assertRegex(table[1], rf"^Cellar +\w+ +islands +1/12 +0 +\d+ +no +{single.ip}:27460$")

    def test_a_server_with_no_directory_sends_nothing_unasked(self):
        machine = self.net.machine()
        with machine.inside():
            tap = socket.socket(socket.AF_PACKET, socket.SOCK_DGRAM, socket.htons(ETH_P_ALL))
        self.enterContext(tap)
        with server_on(machine, "--seconds", 2, "--idle", "play") as server:
            self.assertEqual(server.wait().returncode, 0)

        def protocols_sent():
            while select.select([tap], [], [], 0)[0]:
                _, protocol, direction, *_ = tap.recvfrom(2000)[1]
                if direction == socket.PACKET_OUTGOING:
                    yield protocol

        self.assertNotIn(ETH_P_IP, list(protocols_sent()))
        list_on(machine)
        self.assertIn(ETH_P_IP, list(protocols_sent()))


class FromADirectory(Listing):
    def test_a_server_is_listed_joined_by_its_entry_and_gone_when_it_stops(self):
        self.enterContext(directory_on(self.net.centre))
        self.serve(self.net.machine(), "Open", "--directory", DIRECTORY)
        self.serve(self.net.machine(), "Unlisted", "--directory", DIRECTORY, "--listed", "off")
        homely = self.serve(self.net.resident(self.net.home()), "Homely", "--directory", DIRECTORY)

        found = self.from_directory("--sort", "name")
        self.assertEqual(names(found), ["Homely", "Open"])
        self.assertEqual([server["ping_is_estimate"] for server in found], [True, False])
        with drone_on(self.asker, found[0]["join"]) as friend:
            wait_until(lambda: self.from_directory()[0]["humans"] == 1, "the friend is counted")
            self.assertEqual(result_of(friend.stop())["joined"], 1)

        homely.stop()
        self.assertEqual(names(self.from_directory()), ["Open"])

    def test_an_address_gets_only_so_many_entries_and_the_next_server_is_told(self):
        self.enterContext(directory_on(self.net.centre, "--per-address", 2))
        machine = self.net.machine()
        servers = [
            self.serve(machine, name, "--port", 0, "--directory", DIRECTORY) for name in "ABC"
        ]
        self.assertEqual(names(self.from_directory("--sort", "name")), ["A", "B"])
        self.assertIn("takes no more servers from here", servers[2].stderr)

    def test_a_long_list_comes_whole_from_servers_that_follow_the_documented_protocol(self):
        self.enterContext(directory_on(self.net.centre, "--per-address", 100))
        machine = self.net.machine()
        for number in range(60):
            sock = self.open_socket(machine)
            server = postcards.StandInServer(f"Server {number}", people=number % 13)
            for expected in (postcards.COOKIE, postcards.RECEIPT):
                sock.sendto(server.heartbeat(), (DIRECTORY, 27450))
                card = postcards.Card.read(sock.recv(2000))
                self.assertEqual(card.kind, expected)
                server.hear(card)

        found = self.from_directory()
        self.assertEqual(sorted(names(found)), sorted(f"Server {n}" for n in range(60)))
        self.assertEqual((found[0]["humans"], found[-1]["humans"]), (12, 0))

    def test_a_directory_that_is_down_or_unknown_is_said_to_be(self):
        host = self.serve(self.net.machine(), "Lonely", "--directory", DIRECTORY)
        self.assertIn("The directory does not answer.", host.stderr)
        host = self.serve(self.net.machine(), "Lost", "--directory", "nowhere.invalid")
        self.assertIn("No host has the directory's name", host.stderr)

        down = self.run_list("--directory", DIRECTORY)
        self.assertEqual((down.returncode, down.stdout), (1, "No server was found.\n"))
        self.assertIn("The directory at 198.51.100.1:27450 does not answer.", down.stderr)
        with self.net.centre.inside():
            unknown = run("furball-server", "list", "--directory", "nowhere.invalid")
        self.assertIn("No host named nowhere.invalid was found", unknown.stderr)

    def test_the_health_check_tells_whether_one_runs(self):
        with self.net.centre.inside():
            self.assertEqual(run("furball-server", "directory", "--check").returncode, 1)
            with directory_on(self.net.centre):
                self.assertEqual(run("furball-server", "directory", "--check").returncode, 0)

    def test_a_directory_that_sends_rubbish_or_pages_without_end_cannot_hold_the_client(self):
        sock = self.open_socket(self.net.centre, 27450)
        sock.settimeout(0.1)
        is_over = threading.Event()

        def misbehave():
            for _ in range(20000):
                if is_over.is_set():
                    return
                try:
                    datagram, asker = sock.recvfrom(2000)
                except TimeoutError:
                    continue
                card = postcards.Card.read(datagram)
                card.kind = postcards.PAGE
                for card.rest in (b"\xff" * 1100, b"", b"\x01" + bytes(30)):
                    sock.sendto(card.to_bytes(), asker)
                sock.sendto(os.urandom(3000), asker)

        thread = threading.Thread(target=misbehave)
        thread.start()
        try:
            finished = self.run_list("--directory", DIRECTORY, "--seconds", 3)
        finally:
            is_over.set()
            thread.join()
        self.assertEqual(finished.stdout, "No server was found.\n")
