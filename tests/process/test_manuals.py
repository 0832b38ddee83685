"""The installed manual pages say all that the programs' own help does."""

import gzip
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import BUILD, Server, run

FLAG = r"--[a-z-]+"


def commands_of(program):
    """The words that may follow its name, as its help lists them."""
    listed = rf"^  (?:{program} )?([a-z]+) "
    return re.findall(listed, run(program, "--help").stdout, re.MULTILINE)


class Manuals(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.prefix = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        install = ["cmake", "--install", BUILD, "--prefix", cls.prefix]
        subprocess.run(install, check=True, stdout=subprocess.DEVNULL)
        cls.programs = [path.name for path in (cls.prefix / "bin").iterdir()]

    def page(self, program):
        packed = (self.prefix / f"share/man/man6/{program}.6.gz").read_bytes()
        return re.sub(r"\\f[BIRP]|\\&", "", gzip.decompress(packed).decode()).replace("\\-", "-")

    def assert_explains(self, text, *words):
        flags = set(re.findall(rf"^ +({FLAG})", run(*words, "--help").stdout, re.MULTILINE))
        entries = set(re.findall(rf"^\.TP\n({FLAG}).*\n\w", text, re.MULTILINE))
        self.assertEqual(flags - entries - {"--help", "--version"}, set())

    def test_each_page_explains_every_flag_of_its_program(self):
        self.assertIn("furball-server", self.programs)
        for program in self.programs:
            with self.subTest(program):
                self.assert_explains(self.page(program), program)

    def test_each_command_has_a_section_with_its_flags(self):
        for program in ("furball-server", "furball-lab"):
            page = self.page(program)
            sections = dict(re.findall(r"^\.SS (\w+)\n(.*?)(?=^\.S[SH])", page, re.M | re.S))
            self.assertCountEqual(sections, commands_of(program))
            for command, section in sections.items():
                with self.subTest(program=program, command=command):
                    self.assert_explains(section, program, command)

    def test_the_servers_page_lists_every_admin_command(self):
        data = self.enterContext(tempfile.TemporaryDirectory())
        with Server("--data", data):
            listing = run("furball-server", "admin", "--data", data, "help").stdout

        section = self.page("furball-server").split(".SH ADMINISTRATION")[1].split(".SH")[0]
        self.assertCountEqual(
            re.findall(r"^\.TP\n\.BI? (\w+)", section, re.MULTILINE),
            re.findall(r"^\w+", listing, re.MULTILINE),
        )
