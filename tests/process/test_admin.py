"""The one set of commands, through the socket, the terminal and chat."""

import json
import tempfile
import unittest
from pathlib import Path

from foreign_client import GOODBYE, ForeignClient, key_text, new_keys
from support import Process, Server, admin, run, wait_until

GOODBYE_BANNED = 11


class Commands(unittest.TestCase):
    def setUp(self):
        # Too long for a socket's path.
        self.data = Path(self.enterContext(tempfile.TemporaryDirectory()), "a long name " * 10)

    def do(self, *words):
        finished = admin(self.data, *words)
        self.assertEqual(finished.returncode, 0, finished.stderr)
        return finished.stdout

    def drone(self, server, name):
        flight = self.enterContext(Process("furball-drone", server.address, "--name", name))
        wait_until(lambda: "joined" in flight.stderr, "it has joined")
        return flight

    def test_people_are_listed_and_kicked_by_name_or_number_with_the_reason(self):
        with Server("--data", self.data) as server:
            first, second = self.drone(server, "Red Baron"), self.drone(server, "1")
            self.assertRegex(
                self.do("players"), r"\n1 +pilot .* 127.0.0.1 +[0-9a-f]{64} Red Baron\n2 "
            )
            self.assertEqual(
                self.do("kick", "red baron", "mind", "100%s"), "Sent away: Red Baron\n"
            )
            self.assertIn("you were kicked: mind 100%s", first.wait().stderr)
            self.do("kick", 2)
            self.assertIn("you were kicked", second.wait().stderr)
            self.assertEqual(self.do("players"), "Nobody is on.\n")

    def test_bans_of_a_key_and_of_an_address_outlast_a_restart_until_they_are_lifted(self):
        keys = new_keys()
        with Server("--data", self.data) as server:
            flight = self.drone(server, "Pest")
            self.do("ban", key_text(keys).upper())
            self.do("ban", "127.0.0.1", "the whole house")
            self.assertIn("banned from this server: the whole house", flight.wait().stderr)
            server.stop()

        with Server("--data", self.data) as server:
            self.assertIn("the whole house", run("furball-drone", server.address).stderr)
            self.do("unban", "127.0.0.1")
            self.assertEqual(self.do("bans").split(), [key_text(keys)])
            self.drone(server, "Pest")
            with ForeignClient(server.port, keys) as client:
                self.assertEqual(client.await_message(GOODBYE)[1], GOODBYE_BANNED)

    def test_the_terminal_changes_map_mode_and_bots_and_may_close(self):
        with Server("--data", self.data, typed=True) as server:
            server.popen.stdin.write(
                b"MAP canyons\r\n\n" + b"x" * 5000 + b"\nmode ctf\nbots ace\nbots 3"
            )
            server.popen.stdin.close()
            server.popen.stdin = None
            wait_until(lambda: "ctf on canyons, with 3 bots" in server.stdout, "it has replied")
            status = server.status()
            self.assertEqual((status["mode"], status["map"], status["bots"]), ("ctf", "canyons", 3))
            self.assertIn("at most 1023 bytes", server.stderr)
            self.assertIn("The bots are now ace", server.stdout)

    def test_a_listed_key_commands_in_chat_but_names_no_path(self):
        keys = new_keys()
        with Server("--data", self.data, "--admins", key_text(keys)) as server:
            with ForeignClient(server.port, keys) as boss, ForeignClient(server.port) as guest:
                guest.spectate("Guest")
                boss.spectate("Boss")
                guest.say("/map canyons")
                self.assertIn("Commands: /vote", guest.await_servers_line())
                boss.say("/say Last orders")
                self.assertEqual(guest.await_servers_line(), "Last orders")
                self.assertEqual(
                    [boss.await_servers_line() for _ in range(2)], ["Last orders", "Said."]
                )

                boss.say(f"/backup {self.data}/elsewhere")
                self.assertIn("No backup was made", boss.await_servers_line())
                boss.say("/backup tonight")
                self.assertIn("Backed up to", boss.await_servers_line())
            self.assertTrue((self.data / "backups/tonight").exists())
            self.assertEqual(server.status()["map"], "open")

    def test_drain_plays_the_match_out_and_exits_0(self):
        with Server("--data", self.data, "--time-limit", 10) as server:
            flight = self.drone(server, "Last")
            self.do("drain")
            self.assertIn("about to stop", run("furball-drone", server.address).stderr)
            finished = server.wait()
            self.assertEqual(finished.returncode, 0)
            self.assertRegex(finished.stderr, "(?s)match (won|drawn).*stopping")
            self.assertIn("the server has stopped", flight.wait().stderr)

    def test_a_wrong_command_says_what_is_allowed_and_a_missing_server_is_named(self):
        self.assertIn("no server answers", admin(self.data, "players").stderr)
        with Server("--data", self.data):
            for words, message in [
                (["dance"], "(?s)no command 'dance'.*backup"),
                (["kick"], r"kick WHO \[REASON\]"),
                (["drain", "now"], "Type: drain"),
                (["kick", "Nobody"], "nobody's number or name"),
                (["unban", "192.0.2.1"], "not banned"),
                (["map", "moon"], "moon.*islands"),
                (["bots", "many"], "rookie.*0 to 256"),
                (["say", "a\x1b[2J"], "no control characters"),
            ]:
                with self.subTest(words=words):
                    finished = admin(self.data, *words)
                    self.assertEqual((finished.returncode, finished.stdout), (1, ""))
                    self.assertRegex(finished.stderr, message)
            self.assertEqual((self.data / "admin.socket").stat().st_mode & 0o077, 0)

    def test_in_json_every_line_is_one_event_and_what_people_type_stays_text(self):
        name, chat = 'A"},{"b":\\ %n', '"}\\n{"event":"started"} %s'
        with Server("--log-format", "json") as server, ForeignClient(server.port) as client:
            client.spectate(name)
            client.say(b"two\nlines")
            client.say(b"\xff\xfe")
            client.say(chat)
            server.wait_to_log('"chat"')
            events = [json.loads(line) for line in server.stop().stderr.splitlines()]

        self.assertEqual(
            [event["event"] for event in events],
            ["started", "invite", "watching", "chat", "stopping", "left"],
        )
        self.assertEqual(
            (events[3]["name"], events[3]["message"]), (name, f"chat from {name}: {chat}")
        )
