"""The handshake against another implementation, and what somebody on the path can see and do."""

import unittest

from bare_enet import FAST, KNOCK, RELIABLE, connect_datagram, fetch_cookie
from foreign_client import (
    AN_INPUT,
    GOODBYE,
    LEAVE,
    ForeignClient,
    key_text,
    new_keys,
    packed,
    text_fields,
)
from relay import Relay
from support import LOOPBACK, Process, Server, result_of, run, udp_socket, wait_until

GOODBYE_LEFT = 7


def port_of(relay):
    return int(relay.address.split(":")[1])


class Handshake(unittest.TestCase):
    def test_dissononce_joins_is_known_by_its_key_and_leaves(self):
        keys = new_keys()
        with Server("--password", "pä55", "--motd", "Welcome") as server:
            with ForeignClient(server.port, keys, "pä55") as client:
                client.spectate("Stranger")
                self.assertEqual(client.server_key, server.key)
                self.assertEqual(client.await_servers_line(), "Welcome")
                client.send(bytes([LEAVE]))
                self.assertEqual(client.await_message(GOODBYE)[1], GOODBYE_LEFT)
            self.assertRegex(server.stop().stderr, f"Stranger, from .* with key {key_text(keys)}")

    def test_a_later_client_is_served_only_if_it_still_speaks_this_version(self):
        with Server() as server:
            with ForeignClient(server.port, versions=(1, 9)) as client:
                client.spectate("Backwards")
            with ForeignClient(server.port, versions=(8, 9)) as client:
                self.assertEqual(client.server_versions, (1, 1))
                self.assertRaises(ConnectionError, client.spectate, "Forwards")

    def test_a_stranger_gets_no_more_than_it_sent_and_nothing_without_its_own_cookie(self):
        with Server() as server, udp_socket() as stranger, udp_socket() as other:
            address = (LOOPBACK, server.port)
            cookie = fetch_cookie(stranger, server.port)
            for unanswered in (KNOCK[:-1], connect_datagram(fetch_cookie(other, server.port))):
                stranger.sendto(unanswered, address)

            for request in (KNOCK.replace(b"1234", b"last"), connect_datagram(cookie)):
                stranger.sendto(request, address)
                reply = stranger.recv(4096)
                self.assertLessEqual(len(reply), len(request))
                self.assertEqual(b"last" in reply, b"last" in request)

    def test_a_password_is_asked_for_checked_and_slow_to_guess(self):
        with Server("--password", "right") as server:

            def join(*flags):
                return run("furball-drone", server.address, "--seconds", 0.1, *flags)

            self.assertTrue(server.status()["password"])
            self.assertIn("needs a password", join().stderr)
            self.assertEqual(join("--password", "right").returncode, 0)
            guessed = join("--password", "wrong", "--count", 30).stderr
            self.assertRegex(guessed, "(?s)password is wrong.*too many wrong passwords")
            self.assertNotRegex(server.stop().stderr, r"\bright\b")


class OnThePath(unittest.TestCase):
    def test_a_capture_of_a_match_holds_no_name_password_or_chat(self):
        capture = []

        def tap(datagram):
            capture.append(datagram)
            return [datagram]

        secrets = (
            "Amelia Earhart",
            "Bessie Coleman",
            "open sesame",
            "meet me at noon",
            "Private Den",
        )
        drone, watcher, password, chat, den = secrets
        with Server("--name", den, "--password", password) as server, Relay(
            server.port, tap, tap
        ) as relay:
            with ForeignClient(port_of(relay), password=password) as client:
                client.spectate(watcher)
                client.say(chat)
                flags = ("--name", drone, "--password", password, "--seconds", 2, "--json")
                self.assertEqual(
                    result_of(run("furball-drone", relay.address, *flags))["joined"], 1
                )
            server.wait_to_log(chat)

        # Unencrypted, a text would be packed from any bit on, each byte less one.
        captured = b"".join(capture)
        self.assertGreater(len(capture), 100)
        for secret in secrets:
            self.assertNotIn(secret.encode(), captured)
            for shift in range(1, 9):
                self.assertNotIn(packed(*text_fields(secret, shift + 4))[2:-1], captured)

    def test_altered_and_replayed_packets_are_dropped(self):
        with Server("--json") as server, ForeignClient(server.port) as client:
            client.spectate("Stranger")
            once = client.seal(RELIABLE, client.saying("once"))
            altered = once[:8] + bytes([once[8] ^ 1]) + once[9:]
            for packet in (altered, once, once):
                client.link.send(RELIABLE, packet)
            client.link.send(FAST, once)
            client.link.send(FAST, client.seal(FAST, AN_INPUT))
            client.say("end")
            server.wait_to_log("Stranger: end")
            self.assertEqual(server.stderr.count("chat from"), 2)

    def test_a_pilot_whose_address_changes_rejoins(self):
        with Server() as server, Relay(server.port) as relay:
            with Process("furball-drone", relay.address, "--json") as flight:
                wait_until(lambda: "joined" in flight.stderr, "it has joined")
                relay.change_address()
                server.wait_to_log("rejoined: Drone")
                wait_until(lambda: "Rejoined" in flight.stderr, "it flies again")
                self.assertEqual(server.status()["humans"], 1)
                flown = result_of(flight.stop())
            self.assertEqual((flown["dropped"], flown["rejoins"]), (0, 1))
            self.assertIn("left: Drone\n", server.stderr)
