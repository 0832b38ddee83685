"""Drones play on a real server."""

import json
import random
import signal
import unittest

from relay import Relay
from support import Process, Server, result_of, run, wait_until

# The warm-up, the closing of the gap and a first fight.
FIGHT_S = 40


def seats(server):
    status = server.status()
    return status["humans"], status["bots"]


def wait_for_seats(server, humans, bots):
    wait_until(lambda: seats(server) == (humans, bots), f"{humans} people and {bots} bots fly")


def drones(address, *args):
    return Process("furball-drone", address, "--json", *args)


class Match(unittest.TestCase):
    def test_drones_join_replace_bots_score_hits_and_leave_and_the_bots_return(self):
        with Server("--seed", 1, "--json") as server:
            self.assertEqual(seats(server), (0, 12))
            with drones(server.address, "--count", 6, "--seconds", FIGHT_S) as flight:
                wait_for_seats(server, 6, 6)
                flown = result_of(flight.wait())
            wait_for_seats(server, 0, 12)
            served = result_of(server.stop())
            log = server.stderr

        self.assertEqual((flown["joined"], flown["dropped"]), (6, 0))
        self.assertGreater(flown["hits"], 0)
        self.assertGreater(flown["rounds"], flown["hits"])
        self.assertGreaterEqual(served["kills"], flown["kills"])
        self.assertTrue(0 < flown["snapshots_per_s"] < 31, flown)
        self.assertRegex(log, r"(?s)joined: Drone 6, .*left: Drone 6\n")

    def test_drones_join_and_stay_where_datagrams_are_lost(self):
        chance = random.Random(1)

        def lossy(datagram):
            return [] if chance.random() < 0.05 else [datagram]

        with Server() as server, Relay(server.port, lossy, lossy) as relay:
            with drones(relay.address, "--count", 4, "--seconds", 3) as flight:
                self.assertEqual(result_of(flight.wait())["joined"], 4)
            wait_for_seats(server, 0, 12)

    def test_a_bot_takes_over_from_a_drone_that_vanishes(self):
        with Server("--slots", 4) as server, drones(server.address) as flight:
            wait_for_seats(server, 1, 3)
            flight.popen.kill()
            wait_for_seats(server, 0, 4)

    def test_bots_fill_only_the_seats_asked_for(self):
        with Server("--slots", 8, "--fill", 3) as server:
            self.assertEqual(seats(server), (0, 3))
            with drones(server.address, "--count", 2):
                wait_for_seats(server, 2, 1)
                with drones(server.address, "--count", 2):
                    wait_for_seats(server, 4, 0)

    def test_an_interrupted_drone_leaves_and_still_reports(self):
        with Server() as server, drones(server.address) as flight:
            wait_until(lambda: "joined" in flight.stderr, "it has joined")
            flight.popen.send_signal(signal.SIGINT)
            flown = result_of(flight.wait())
            wait_for_seats(server, 0, 12)

        keys = "joined dropped rejoins rounds hits kills deaths snapshots_per_s correction_p99_m"
        self.assertEqual(list(flown), keys.split())

    def test_a_long_name_is_shortened_by_whole_letters_to_fit_its_number(self):
        with Server() as server:
            name = "é" * 23
            flags = ("--count", 2, "--name", name, "--seconds", 0.1)
            flown = run("furball-drone", server.address, *flags)
            self.assertRegex(flown.stdout, r"joined +2\n")
            self.assertIn(f"joined: {name[:-1]} 2, ", server.stderr)

    def test_a_full_server_says_so_and_those_who_got_in_fly_on(self):
        with Server("--slots", 2) as server:
            finished = run("furball-drone", server.address, "--count", 3, "--seconds", 1, "--json")

        self.assertEqual(finished.returncode, 1)
        self.assertRegex(finished.stderr, f"Could not join {server.address}: .*full")
        flown = json.loads(finished.stdout)
        self.assertEqual((flown["joined"], flown["dropped"]), (2, 0))
