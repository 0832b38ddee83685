"""The limits for one address, which loopback is spared."""

import unittest

from namespace import add_address
from support import Server, result_of, run

HOME = "192.0.2.7"


class Household(unittest.TestCase):
    def setUp(self):
        add_address(HOME)

    def fly_eight(self, server, password):
        flags = ("--count", 8, "--password", password, "--seconds", 1, "--json")
        return run("furball-drone", f"{HOME}:{server.port}", *flags)

    def test_eight_get_in_together_after_each_has_mistyped_the_password(self):
        with Server("--bind", HOME, "--password", "right") as server:
            self.assertIn("the password is wrong", self.fly_eight(server, "wrong").stderr)
            self.assertEqual(result_of(self.fly_eight(server, "right"))["joined"], 8)

    def test_those_beyond_the_limit_are_told_why(self):
        with Server("--bind", HOME, "--per-address", 5) as server:
            finished = self.fly_eight(server, "any")
        self.assertIn('"joined":5', finished.stdout)
        self.assertIn("allows from your address", finished.stderr)
