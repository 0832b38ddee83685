"""A network of this process's own, with nothing but loopback, and disks of its own.

A menu can host a match on every address and a fixed port, or dial whatever was typed. In here,
neither reaches beyond the test.
"""

import contextlib
import ctypes
import fcntl
import functools
import os
import socket
import struct
from collections.abc import Iterator
from pathlib import Path

CLONE_NEWNS = 0x00020000
CLONE_NEWUSER = 0x10000000
CLONE_NEWNET = 0x40000000
SIOCSIFFLAGS = 0x8914
SIOCSIFADDR = 0x8916
IFF_UP = 1
MS_REC, MS_PRIVATE = 0x4000, 0x40000


def call_libc(name: str, *arguments: object) -> None:
    if getattr(ctypes.CDLL(None, use_errno=True), name)(*arguments) != 0:
        reason = os.strerror(ctypes.get_errno())
        raise OSError(f"these tests need namespaces of their own, and {name} was refused: {reason}")


def unshare(flags: int) -> None:
    call_libc("unshare", flags)


@functools.cache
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


def add_address(address: str) -> None:
    """One that is not loopback's, in this process's own network."""
    leave_the_network()
    request = struct.pack("16sH2x4s16x", b"lo:1", socket.AF_INET, socket.inet_aton(address))
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sock:
        fcntl.ioctl(sock, SIOCSIFADDR, request)


@contextlib.contextmanager
def small_disk(folder: Path, kib: int, read_only: bool = False) -> Iterator[None]:
    """Mounted on the folder, for this process and its children only."""
    if os.geteuid() != 0:
        gain_the_right()
    unshare(CLONE_NEWNS)
    call_libc("mount", None, b"/", None, ctypes.c_ulong(MS_REC | MS_PRIVATE), None)

    options = f"size={kib}k".encode()
    call_libc("mount", b"small", bytes(folder), b"tmpfs", ctypes.c_ulong(read_only), options)
    try:
        yield
    finally:
        call_libc("umount", bytes(folder))
