"""Keys, passwords, chat, votes and rejoining, in the real game against a real server."""

import signal
import tempfile
import unittest
from pathlib import Path

from player import Player
from support import LOOPBACK, Server, result_of, run, wait_until


def logs(server, text):
    wait_until(lambda: text in server.stderr, f"the server logs '{text}'")


def key_of(server):
    logs(server, "its key is ")
    return server.stderr.split("its key is ")[1][:64]


class Keys(unittest.TestCase):
    def test_the_key_is_made_once_printed_with_no_window_and_read_from_a_flag(self):
        data = self.enterContext(tempfile.TemporaryDirectory())
        env = {"XDG_DATA_HOME": data, "DISPLAY": ""}
        key = run("furball", "--print-key", env=env).stdout
        self.assertRegex(key, r"^[0-9a-f]{64}\n$")
        self.assertEqual(run("furball", "--print-key", env=env).stdout, key)

        elsewhere = run("furball", "--print-key", "--key", f"{data}/furball/pilot.key")
        self.assertEqual(elsewhere.stdout, key)
        self.assertEqual(run("furball", "--print-key", "--key", f"{data}/absent").returncode, 1)

    def test_a_damaged_key_is_named_and_left_alone(self):
        player = Player(self, callsign="Tern")
        file = player.file.with_name("pilot.key")
        file.write_text('{"format": 1, "sec')
        player.start("Trouble")
        player.is_told(str(file))
        player.presses("Return", then="Home")
        self.assertEqual(file.read_text(), '{"format": 1, "sec')

    def test_a_changed_key_is_refused_until_it_is_trusted(self):
        player = Player(self, callsign="Tern")
        first = self.enterContext(Server("--fill", 0))
        player.start("", "--connect", first.address)
        [pin] = player.file.with_name("servers").iterdir()
        self.assertIn(key_of(first), pin.read_text())
        first.stop()
        player.sees("Trouble")

        second = self.enterContext(Server("--fill", 0, "--port", first.port))
        player.presses("Return Up Up Up Return", then="Key changed")  # by the address in the field
        player.presses("Return", then="Multiplayer")
        self.assertIn(key_of(first), pin.read_text())
        self.assertNotIn("Tern", second.stderr)

        player.presses("Up Up Up Return", then="Key changed")
        player.presses("Down Return", then="")
        self.assertIn(key_of(second), pin.read_text())


class Passwords(unittest.TestCase):
    def test_the_menu_asks_until_the_password_is_right(self):
        player = Player(self, callsign="Tern")
        server = self.enterContext(Server("--fill", 0, "--password", "otter"))
        player.start("Password", "--connect", server.address, "--password", "badger")
        self.assertIn("the password is wrong", player.game.stderr)
        player.types("otter", then="")
        self.assertEqual(server.status()["humans"], 1)

    def test_a_hosted_match_has_the_menus_password_and_none_of_the_players_variables(self):
        host = Player(self, callsign="Ibis", bots=1)
        host.start("Home", env={"FURBALL_PASSWORD": "stale", "FURBALL_HTTP_PORT": "nonsense"})
        host.presses("Down Return Down Return", then="Set a password")
        host.types("otter", then="Multiplayer")
        host.presses("Up Return", then="Lobby")

        def joins(password):
            return run("furball-drone", LOOPBACK, "--seconds", 0.1, "--password", password)

        self.assertIn("the password is wrong", joins("stale").stderr)
        self.assertEqual(joins("otter").returncode, 0)
        pid = host.game.popen.pid
        child = Path(f"/proc/{pid}/task/{pid}/children").read_text().strip()
        self.assertNotIn("otter", Path(f"/proc/{child}/cmdline").read_text())

        host.presses("y", then="Chat")
        host.types("hello", then="Lobby")


class Company(unittest.TestCase):
    def test_chat_reaches_the_server_and_none_of_its_keys_reach_the_jet(self):
        player = Player(self, callsign="Tern")
        server = self.enterContext(Server("--fill", 0, "--mode", "teams"))
        player.start("", "--connect", server.address, "--json")
        player.flies()
        player.presses("y", then="Chat")
        player.types("a b c d e f g h", then="")
        logs(server, "a b c d e f g h")

        player.presses("u", then="Chat")
        player.types("left", then="")
        logs(server, "team chat from Tern")
        player.presses("m 8")
        logs(server, "Good game.")
        self.assertEqual(result_of(player.game.stop())["rounds"], 0)

    def test_a_vote_is_called_from_the_menu_and_another_pilot_answers_by_key(self):
        caller, voter = Player(self, callsign="Tern"), Player(self, callsign="Wren")
        server = self.enterContext(Server("--fill", 0, "--map", "open"))
        voter.start("", "--connect", server.address)
        caller.start("", "--connect", server.address)
        caller.presses("Escape Down Down Return", then="Vote")
        caller.presses("Down Down Return")
        logs(server, "vote called by Tern")
        voter.presses("F1")
        logs(server, "vote passed: map canyons")

    def test_an_untouched_game_becomes_a_spectator_and_takes_a_seat_again(self):
        player = Player(self, callsign="Tern")
        server = self.enterContext(Server("--fill", 2, "--idle-limit", 2))
        player.start("", "--connect", server.address)
        logs(server, "idle, and now a spectator")

        def asks_and_is_seated():
            player.presses("j")
            return server.stderr.count("joined: Tern") > 1

        wait_until(asks_and_is_seated, "the pilot has a seat again")

    def test_a_silent_server_is_rejoined_or_given_up(self):
        player = Player(self, callsign="Tern")
        server = self.enterContext(Server("--fill", 0))
        player.start("", "--connect", server.address)
        server.popen.send_signal(signal.SIGSTOP)
        player.sees("Rejoining")
        server.popen.send_signal(signal.SIGCONT)
        player.sees("")

        server.popen.send_signal(signal.SIGSTOP)
        player.sees("Rejoining")
        player.presses("Right Return", then="Home")
