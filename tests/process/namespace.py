"""A network of this process's own, with nothing but loopback.

A menu can host a match on every address and a fixed port, or dial whatever was typed. In here,
neither reaches beyond the test.
"""

import ctypes
import fcntl
import functools
import os
import socket
import struct
from pathlib import Path

CLONE_NEWUSER = 0x10000000
CLONE_NEWNET = 0x40000000
SIOCSIFFLAGS = 0x8914
IFF_UP = 1


def unshare(flags: int) -> None:
    if ctypes.CDLL(None, use_errno=True).unshare(flags) != 0:
        reason = os.strerror(ctypes.get_errno())
        raise OSError(f"tests of the game need a network namespace, which was refused: {reason}")


def gain_the_right() -> None:
    """Anybody may make a network inside a user namespace. Files keep their owner."""
    user, group = os.geteuid(), os.getegid()
    unshare(CLONE_NEWUSER)
    Path("/proc/self/setgroups").write_text("deny")
    Path("/proc/self/uid_map").write_text(f"{user} {user} 1")
    Path("/proc/self/gid_map").write_text(f"{group} {group} 1")


@functools.cache
def leave_the_network() -> None:
    """For good, and with every program started from now on. Call it before opening a socket."""
    if os.geteuid() != 0:
        gain_the_right()
    unshare(CLONE_NEWNET)
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sock:
        fcntl.ioctl(sock, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
