"""Machines, switches and home routers, each a network namespace that only this process holds.

    with Lab() as lab:
        internet = lab.switch()
        home = lab.home(internet, "198.51.100.10/24", "192.168.1.1/24")
        with lab.machine(home.lan, "192.168.1.20/24", gateway="192.168.1.1").inside():
            ...  # sockets opened and programs started here are that machine's
"""

import contextlib
import functools
import os
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from namespace import CLONE_NEWNET, CLONE_NEWUSER, call_libc, leave_the_network, unshare

OWN_NETWORK = "/proc/thread-self/ns/net"
TOOL_PATH = "/usr/sbin:/usr/bin:/sbin:/bin"

# As a home router has it: nothing gets in that was not asked for, nor does anything loop back.
FIREWALL = """
table ip home {{
    chain leaving {{
        type nat hook postrouting priority srcnat
        oifname "wan" masquerade {ports}
    }}
    chain arriving {{
        type filter hook input priority filter
        iifname "wan" ct state != {{ established, related }} drop
    }}
    chain passing {{
        type filter hook forward priority filter
        iifname "wan" ct status dnat accept
        iifname "wan" ct state != {{ established, related }} drop
    }}
}}
"""


@functools.cache
def become_root() -> None:
    """Of a user namespace, as `ip` and `nft` keep their rights only for root."""
    user, group = os.geteuid(), os.getegid()
    if user != 0:
        unshare(CLONE_NEWUSER)
        Path("/proc/self/setgroups").write_text("deny")
        Path("/proc/self/uid_map").write_text(f"0 {user} 1")
        Path("/proc/self/gid_map").write_text(f"0 {group} 1")


@contextlib.contextmanager
def coming_back() -> Iterator[None]:
    before = os.open(OWN_NETWORK, os.O_RDONLY)
    try:
        yield
    finally:
        call_libc("setns", before, CLONE_NEWNET)
        os.close(before)


class Machine:
    def __init__(self) -> None:
        with coming_back():
            unshare(CLONE_NEWNET)
            self.handle = os.open(OWN_NETWORK, os.O_RDONLY)
        self.ip = ""  # the first that it was given
        self._ports = 0
        self.configure("link set lo up")

    @contextlib.contextmanager
    def inside(self) -> Iterator[None]:
        with coming_back():
            call_libc("setns", self.handle, CLONE_NEWNET)
            yield

    def run(self, *command: str, text: str = "") -> str:
        with self.inside():
            done = subprocess.run(
                command, input=text, text=True, capture_output=True, env={"PATH": TOOL_PATH}
            )
        if done.returncode != 0:
            raise AssertionError(f"{' '.join(command)} failed: {done.stderr}")
        return done.stdout

    def configure(self, *lines: str) -> None:
        self.run("ip", "-batch", "-", text="\n".join(lines) + "\n")

    def plug(self, switch: "Machine", name: str, address: str, gateway: str = "") -> None:
        """Gives it an interface on the switch, with an address such as 10.0.0.2/24."""
        switch._ports += 1
        port = f"port{switch._ports}"
        here = f"/proc/{os.getpid()}/fd/{self.handle}"
        switch.configure(
            f"link add {port} type veth peer name {name} netns {here}",
            f"link set {port} master wires up",
        )
        self.configure(f"address add {address} broadcast + dev {name}", f"link set {name} up")
        if gateway:
            self.configure(f"route add default via {gateway}")
        self.ip = self.ip or address.split("/")[0]


@dataclass
class Home:
    router: Machine  # with interfaces "wan" and "lan"; its `ip` is the outer one
    lan: Machine  # a switch


class Lab:
    """Leaving its `with` block lets go of every namespace that no program still uses."""

    def __init__(self) -> None:
        become_root()
        leave_the_network()
        self._machines: list[Machine] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for machine in self._machines:
            os.close(machine.handle)

    def _add(self) -> Machine:
        self._machines.append(Machine())
        return self._machines[-1]

    def switch(self) -> Machine:
        switch = self._add()
        switch.configure("link add wires type bridge", "link set wires up")
        return switch

    def machine(self, switch: Machine, address: str, gateway: str = "") -> Machine:
        machine = self._add()
        machine.plug(switch, "eth", address, gateway)
        return machine

    def home(
        self, uplink: Machine, outer: str, inner: str, gateway: str = "", scrambles: bool = False
    ) -> Home:
        """A NAT. One that `scrambles` takes a random port for each destination."""
        home = Home(self._add(), self.switch())
        home.router.plug(uplink, "wan", outer, gateway)
        home.router.plug(home.lan, "lan", inner)
        with home.router.inside():
            Path("/proc/sys/net/ipv4/ip_forward").write_text("1")
        rules = FIREWALL.format(ports="fully-random" if scrambles else "")
        home.router.run("nft", "-f", "-", text=rules)
        return home
