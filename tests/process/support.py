"""Runs the built programs for tests and benchmarks. Everything stays on loopback."""

import json
import os
import re
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Self

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("TEST_BUILD", ROOT / "build"))
LOOPBACK = "127.0.0.1"

# Only a broken program waits this long, however loaded the machine is.
PATIENCE_S = 120.0


def program(name: str) -> Path:
    return BUILD / "bin" / name


def wait_until(condition: Callable[[], object], what: str, timeout_s: float = PATIENCE_S) -> None:
    deadline = time.monotonic() + timeout_s
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting until {what}")
        time.sleep(0.05)


def udp_socket() -> socket.socket:
    """A socket on a free port. Left unread, it stands in for a silent server."""
    sock = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    sock.bind((LOOPBACK, 0))
    return sock


def address_of(sock: socket.socket) -> str:
    return f"{LOOPBACK}:{sock.getsockname()[1]}"


class Process:
    """A running program, by name or path. Leaving a `with` block ends it."""

    def __init__(
        self, name: str | Path, *args: object, env: Mapping[str, str] = {}, typed: bool = False
    ) -> None:
        self._folder = tempfile.TemporaryDirectory()
        self._out = Path(self._folder.name, "out")
        self._err = Path(self._folder.name, "err")
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("FURBALL_")}
        # The game must neither touch the settings of whoever runs this, nor sound their speakers.
        private = {"XDG_DATA_HOME": self._folder.name, "ALSOFT_DRIVERS": "null"}
        with self._out.open("wb") as out, self._err.open("wb") as err:
            self.popen = subprocess.Popen(
                [name if isinstance(name, Path) else program(name), *map(str, args)],
                stdin=subprocess.PIPE if typed else subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                cwd=self._folder.name,
                env={**inherited, **private, **env},
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.popen.kill()
        self.popen.communicate()
        self._folder.cleanup()

    @property
    def stdout(self) -> str:
        return self._out.read_text(errors="replace")

    @property
    def stderr(self) -> str:
        return self._err.read_text(errors="replace")

    def wait(self, timeout_s: float = PATIENCE_S) -> subprocess.CompletedProcess[str]:
        status = self.popen.wait(timeout_s)
        # A sanitizer exits 1, which would pass for an expected failure.
        if "Sanitizer" in self.stderr or "runtime error:" in self.stderr:
            raise AssertionError(self.stderr)
        return subprocess.CompletedProcess(self.popen.args, status, self.stdout, self.stderr)

    def stop(self) -> subprocess.CompletedProcess[str]:
        self.popen.terminate()
        return self.wait()


def run(
    name: str | Path, *args: object, env: Mapping[str, str] = {}
) -> subprocess.CompletedProcess[str]:
    with Process(name, *args, env=env) as process:
        return process.wait()


def result_of(finished: subprocess.CompletedProcess[str]) -> Any:
    """The JSON on the last line of a program that succeeded."""
    if finished.returncode != 0:
        raise AssertionError(f"exit status {finished.returncode}: {finished.stderr}")
    return json.loads(finished.stdout.splitlines()[-1])


class Server(Process):
    """A furball-server that is listening on a free port."""

    def __init__(
        self,
        *args: object,
        env: Mapping[str, str] = {},
        path: str | Path = "furball-server",
        typed: bool = False,
    ) -> None:
        flags = ("--bind", LOOPBACK, "--port", 0, "--print-port", *args)
        super().__init__(path, *flags, env=env, typed=typed)
        wait_until(lambda: "\n" in self.stdout or self.popen.poll() is not None, "it listens")
        if not self.stdout:
            raise AssertionError(f"the server did not start: {self.stderr}")
        self.port = int(self.stdout.splitlines()[0])
        self.address = f"{LOOPBACK}:{self.port}"

    def status(self) -> Any:
        return result_of(run("furball-server", "status", self.address))

    def wait_to_log(self, text: str, times: int = 1) -> None:
        wait_until(lambda: self.stderr.count(text) >= times, f"the server logs '{text}'")

    @property
    def key(self) -> str:
        return str(re.findall(r"its key is ([0-9a-f]{64})", self.stderr)[0])


def admin(data: Path, *words: object) -> subprocess.CompletedProcess[str]:
    return run("furball-server", "admin", "--data", data, *words)
