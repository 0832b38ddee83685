"""Settings from a file, their order of precedence, and reloading them."""

import json
import signal
import tempfile
import unittest
from pathlib import Path

from support import Server, result_of, run

KEY = "AB" * 32


class Config(unittest.TestCase):
    def setUp(self):
        self.file = Path(self.enterContext(tempfile.TemporaryDirectory()), "server.json")

    def read(self, content, *flags, **options):
        self.file.write_bytes(
            content if isinstance(content, bytes) else json.dumps(content).encode()
        )
        return run(
            "furball-server",
            "--config",
            self.file,
            "--print-config",
            "--data",
            "d",
            *flags,
            **options,
        )

    def test_a_flag_wins_over_the_environment_and_that_over_the_file(self):
        content = {"slots": 3, "fill": 3, "spectators": 3}
        env = {"FURBALL_SLOTS": "4", "FURBALL_FILL": "4"}
        settings = result_of(self.read(content, "--slots", 5, env=env))
        self.assertEqual([settings[key] for key in content], [5, 4, 3])

    def test_what_is_printed_reads_back_the_same(self):
        content = {"name": 'Zoë "100%"', "mode": ["ctf", "ffa"], "admins": [KEY], "votes": False}
        printed = result_of(self.read({**content, "seed": str(2**64 - 1), "password": "1234"}))
        self.assertEqual(
            (printed["mode"], printed["admins"], printed["votes"]), ("ctf,ffa", KEY.lower(), "off")
        )
        self.assertEqual(result_of(self.read(printed)), printed)
        self.assertIsNone(result_of(self.read({}))["seed"])

    def test_a_byte_order_mark_crlf_and_capitals_make_no_difference(self):
        typed = (
            b'\xef\xbb\xbf{\r\n  "MODE": "Teams",\r\n  "Map": "ISLANDS",\r\n  "slots": "8"\r\n}\r\n'
        )
        clean = {"mode": "teams", "map": "islands", "slots": 8}
        self.assertEqual(result_of(self.read(typed)), result_of(self.read(clean)))

    def test_each_fault_is_named_with_what_is_allowed(self):
        for content, message in [
            (b'{\n  "slots": 8,\n  "mode": ffa\n}', "line 3, column 11"),
            ({"slot": 8}, "slot is an unknown key.* slots,"),
            (b'{"slots": 8, "Slots": 9}', "slots is given twice"),
            ({"slots": 257}, "slots is '257'.* 2 to 256"),
            ({"slots": 2.5}, "slots is '2.5'"),
            ({"name": {}}, "name is an object"),
            ({"name": True}, "name is true"),
            ({"motd": "two\nlines"}, "motd is .* no control characters"),
            ({"seed": 2**60}, "seed is .* double quotes"),
            ({"admins": [KEY[1:]]}, "admins is .* 64 hexadecimal"),
            ({"password": "hush\n"}, "password must be 1 to 127"),
            ({"format": 2}, "format is 2"),
            ([], "must be an object"),
        ]:
            with self.subTest(message=message):
                finished = self.read(content)
                self.assertEqual((finished.returncode, finished.stdout), (2, ""))
                self.assertRegex(finished.stderr, f"server.json: .*{message}")

    def test_sighup_reloads_names_what_it_cannot_and_a_bad_file_changes_nothing(self):
        self.file.write_text('{"name": "First"}')
        with Server("--config", self.file) as server:

            def reload(text, outcome):
                self.file.write_text(text)
                server.popen.send_signal(signal.SIGHUP)
                server.wait_to_log(outcome)
                status = server.status()
                return status["name"], status["mode"], status["slots"], status["password"]

            good = '{"name": "Second", "mode": "ctf", "slots": 4, "password": "x"}'
            second = ("Second", "ctf", 12, True)
            self.assertEqual(reload(good, "it takes a restart to change slots"), second)
            self.assertEqual(
                reload('{"name": "Third", "map": "moon"}', "the old settings stay"), second
            )
            self.assertEqual(reload('{"name": "Fourth"', "line 1"), second)
            self.assertEqual(server.stop().returncode, 0)
