"""Servers, directories and pilots on the machines of a Lab."""

import contextlib
import json
import re
from collections.abc import Iterator
from typing import Any

from networks import Home, Lab, Machine
from support import Process, result_of, run, wait_until

DIRECTORY = "198.51.100.1"


def wait_to_log(process: Process, text: str, times: int = 1) -> None:
    def has_logged() -> bool:
        has_ended = process.popen.poll() is not None
        assert not has_ended or process.stderr.count(text) >= times, process.stderr
        return process.stderr.count(text) >= times

    wait_until(has_logged, f"it logs '{text}'")


@contextlib.contextmanager
def started(machine: Machine, sign: str, *words: object) -> Iterator[Process]:
    """A program on that machine, once it has logged the sign."""
    with machine.inside():
        process = Process(str(words[0]), *words[1:])
    with process:
        wait_to_log(process, sign)
        yield process


def directory_on(machine: Machine, *flags: object) -> contextlib.AbstractContextManager[Process]:
    return started(machine, "listens", "furball-server", "directory", *flags)


def server_on(machine: Machine, *flags: object) -> contextlib.AbstractContextManager[Process]:
    """It has said who can reach it, so any directory has answered or failed to."""
    return started(machine, "can reach the match", "furball-server", "--fill", 0, *flags)


def invite_of(server: Process) -> str:
    return str(re.findall(r"invite: (\S+)", server.stderr)[-1])


def drone_on(machine: Machine, where: str, *flags: object) -> Process:
    with machine.inside():
        return Process("furball-drone", where, "--json", *flags)


def list_on(machine: Machine, *flags: object) -> Any:
    with machine.inside():
        return result_of(run("furball-server", "list", "--json", *flags))["servers"]


def figures_of(process: Process) -> Any:
    return json.loads(process.stop().stdout)


class Internet:
    """A backbone with a directory's machine on it. Every home has the same inner addresses."""

    def __init__(self, lab: Lab) -> None:
        self.lab = lab
        self.backbone = lab.switch()
        self._count = 0
        self.centre = self.machine()

    def _next_address(self) -> str:
        self._count += 1
        return f"198.51.100.{self._count}/24"

    def machine(self) -> Machine:
        return self.lab.machine(self.backbone, self._next_address(), gateway="198.51.100.254")

    def home(self, scrambles: bool = False) -> Home:
        return self.lab.home(self.backbone, self._next_address(), "192.168.1.1/24", "", scrambles)

    def home_behind_carrier(self) -> Home:
        carrier = self.lab.home(self.backbone, self._next_address(), "100.64.0.1/24")
        return self.lab.home(carrier.lan, "100.64.0.2/24", "192.168.1.1/24", "100.64.0.1")

    def resident(self, home: Home, number: int = 20) -> Machine:
        return self.lab.machine(home.lan, f"192.168.1.{number}/24", gateway="192.168.1.1")
